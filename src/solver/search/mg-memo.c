/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-memo.h"

#include <stdatomic.h>
#include <string.h>

#define FIRST_N_ENTRIES 1024
#define MAX_BLOCKS 32
#define CACHE_LINE 64

/* Only the stores to one entry in this many are counted, so that threads seldom meet there. */
#define STORE_SAMPLE 64

/* Each key has one entry that it may use, and takes it from whichever key was there. @version is 0
 * until the entry is used, and odd while it is being written: a reader that sees the same even
 * version before and after has read one whole entry. */
typedef struct
{
  _Atomic guint64 version;
  _Atomic guint64 count;
  _Atomic guint64 key[];
} Entry;

/* The table doubles by gaining a block, so entries never move under a reader. With n entries in the
 * first block, block i holds those from n × 2^(i - 1) up to twice that. */
struct _MgMemo
{
  char *blocks[MAX_BLOCKS];
  gsize first_n_entries;
  gsize entry_size;
  guint n_key_words;
  _Atomic gsize n_entries; /* a power of two */
  _Atomic gsize max_entries;
  GMutex growing;
  char apart[CACHE_LINE];
  _Atomic gsize n_stores;
};

static inline guint
get_block (const MgMemo *self, gsize index)
{
  return g_bit_storage (index | (self->first_n_entries - 1)) -
         g_bit_storage (self->first_n_entries - 1);
}

MgMemo *
mg_memo_new (guint n_key_words, gsize max_bytes)
{
  MgMemo *self = g_new0 (MgMemo, 1);

  self->n_key_words = n_key_words;
  self->entry_size = sizeof (Entry) + n_key_words * sizeof (guint64);
  self->max_entries = MAX (max_bytes / self->entry_size, 2);
  self->first_n_entries = FIRST_N_ENTRIES;
  while (self->first_n_entries > self->max_entries)
    self->first_n_entries /= 2;
  self->n_entries = self->first_n_entries;
  self->blocks[0] = g_malloc0_n (self->first_n_entries, self->entry_size);
  g_mutex_init (&self->growing);

  return self;
}

void
mg_memo_free (MgMemo *self)
{
  g_mutex_clear (&self->growing);
  for (guint i = 0; i < MAX_BLOCKS; i++)
    g_free (self->blocks[i]);
  g_free (self);
}

static inline guint64
load (const _Atomic guint64 *word)
{
  return atomic_load_explicit (word, memory_order_relaxed);
}

static inline Entry *
get_entry (const MgMemo *self, gsize index)
{
  guint block = get_block (self, index);
  gsize first = block == 0 ? 0 : self->first_n_entries << (block - 1);

  return (Entry *) (self->blocks[block] + (index - first) * self->entry_size);
}

static inline gsize
get_index (const MgMemo *self, const guint64 *key, gsize n_entries)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->n_key_words; i++)
    {
      hash = (hash ^ key[i] ^ key[i] >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 32;
    }

  return hash & (n_entries - 1);
}

/* Whether what was read from @entry since it had @version is one whole entry. */
static inline gboolean
was_whole (const Entry *entry, guint64 version)
{
  atomic_thread_fence (memory_order_acquire);
  return version != 0 && version % 2 == 0 && load (&entry->version) == version;
}

void
mg_memo_prefetch (const MgMemo *self, const guint64 *key)
{
  __builtin_prefetch (get_entry (self, get_index (self, key, self->n_entries)));
}

gboolean
mg_memo_lookup (const MgMemo *self, const guint64 *key, guint64 *count)
{
  const Entry *entry = get_entry (self, get_index (self, key, self->n_entries));
  guint64 version = atomic_load_explicit (&entry->version, memory_order_acquire);
  guint64 difference = 0;

  for (guint i = 0; i < self->n_key_words; i++)
    difference |= load (&entry->key[i]) ^ key[i];
  if (difference != 0)
    return FALSE;

  guint64 found = load (&entry->count);

  if (!was_whole (entry, version))
    return FALSE;

  *count = found;
  return TRUE;
}

static void
write_entry (const MgMemo *self, Entry *entry, const guint64 *key, guint64 count)
{
  guint64 version = load (&entry->version);

  if (version % 2 != 0 || !atomic_compare_exchange_strong (&entry->version, &version, version + 1))
    return;

  atomic_thread_fence (memory_order_release);
  atomic_store_explicit (&entry->count, count, memory_order_relaxed);
  for (guint i = 0; i < self->n_key_words; i++)
    atomic_store_explicit (&entry->key[i], key[i], memory_order_relaxed);
  atomic_store_explicit (&entry->version, version + 2, memory_order_release);
}

/* Fills the upper half before other threads hear of it. The originals stay behind, harmlessly. */
static void
double_entries (MgMemo *self, gsize n_entries)
{
  g_autofree guint64 *key = g_new (guint64, self->n_key_words);
  char *block = g_try_malloc_n (n_entries, self->entry_size);

  /* A smaller memo only makes the count slower. */
  if (block == NULL)
    {
      self->max_entries = n_entries;
      return;
    }

  /* Not calloc(): a fresh page that is read before it is written faults twice. */
  memset (block, 0, n_entries * self->entry_size);
  self->blocks[get_block (self, n_entries)] = block;

  for (gsize index = 0; index < n_entries; index++)
    {
      const Entry *entry = get_entry (self, index);
      guint64 version = atomic_load_explicit (&entry->version, memory_order_acquire);
      guint64 count = load (&entry->count);

      for (guint i = 0; i < self->n_key_words; i++)
        key[i] = load (&entry->key[i]);
      if (was_whole (entry, version) && get_index (self, key, 2 * n_entries) == index + n_entries)
        write_entry (self, get_entry (self, index + n_entries), key, count);
    }

  self->n_entries = 2 * n_entries;
}

void
mg_memo_store (MgMemo *self, const guint64 *key, guint64 count)
{
  gsize n_entries = self->n_entries;
  gsize index = get_index (self, key, n_entries);

  write_entry (self, get_entry (self, index), key, count);

  if (index % STORE_SAMPLE == 0 && 2 * n_entries <= self->max_entries &&
      atomic_fetch_add (&self->n_stores, STORE_SAMPLE) > n_entries &&
      g_mutex_trylock (&self->growing))
    {
      if (self->n_entries == n_entries)
        double_entries (self, n_entries);
      g_mutex_unlock (&self->growing);
    }
}
