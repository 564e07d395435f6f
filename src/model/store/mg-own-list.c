/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-own-list.h"

struct _MgOwnList
{
  GListStore *entries;
  GHashTable *ranks; /* MgEntry → gint64 */
  GPtrArray *added;  /* since the last commit */
};

MgOwnList *
mg_own_list_new (void)
{
  MgOwnList *self = g_new (MgOwnList, 1);

  self->entries = g_list_store_new (MG_TYPE_ENTRY);
  self->ranks = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->added = g_ptr_array_new ();

  return self;
}

void
mg_own_list_free (MgOwnList *self)
{
  g_object_unref (self->entries);
  g_hash_table_unref (self->ranks);
  g_ptr_array_unref (self->added);
  g_free (self);
}

GListModel *
mg_own_list_get_model (MgOwnList *self)
{
  return G_LIST_MODEL (self->entries);
}

gboolean
mg_own_list_contains (MgOwnList *self, MgEntry *entry)
{
  return g_hash_table_contains (self->ranks, entry);
}

static void
set_rank (MgOwnList *self, MgEntry *entry, gint64 rank)
{
  g_hash_table_insert (self->ranks, entry, g_memdup2 (&rank, sizeof rank));
}

void
mg_own_list_add (MgOwnList *self, MgEntry *entry, gint64 rank)
{
  if (mg_own_list_contains (self, entry))
    return;

  set_rank (self, entry, rank);
  g_ptr_array_add (self->added, entry);
}

static int
compare_rank (gconstpointer a, gconstpointer b, gpointer ranks)
{
  const gint64 *first = g_hash_table_lookup (ranks, a);
  const gint64 *second = g_hash_table_lookup (ranks, b);

  return (*first < *second) - (*first > *second);
}

static int
compare_rank_at (gconstpointer a, gconstpointer b, gpointer ranks)
{
  return compare_rank (*(MgEntry *const *) a, *(MgEntry *const *) b, ranks);
}

/* The scan goes by the dates of files, so nearly all belong at the end, in one change. */
void
mg_own_list_commit (MgOwnList *self)
{
  GListModel *list = G_LIST_MODEL (self->entries);
  GPtrArray *added = self->added;
  g_autoptr (MgEntry) last = g_list_model_get_item (list, g_list_model_get_n_items (list) - 1);
  guint n_early = 0;

  g_ptr_array_sort_with_data (added, compare_rank_at, self->ranks);
  while (last != NULL && n_early < added->len &&
         compare_rank (added->pdata[n_early], last, self->ranks) < 0)
    g_list_store_insert_sorted (self->entries, added->pdata[n_early++], compare_rank, self->ranks);

  if (n_early < added->len)
    g_list_store_splice (self->entries, g_list_model_get_n_items (list), 0, added->pdata + n_early,
                         added->len - n_early);
  g_ptr_array_set_size (added, 0);
}

void
mg_own_list_put_first (MgOwnList *self, MgEntry *entry, gint64 rank)
{
  const gint64 *before = g_hash_table_lookup (self->ranks, entry);
  g_autoptr (MgEntry) first = g_list_model_get_item (G_LIST_MODEL (self->entries), 0);

  if (before != NULL && *before == rank)
    return;

  if (first != entry)
    mg_own_list_remove (self, entry);
  set_rank (self, entry, rank);
  if (first != entry)
    g_list_store_insert (self->entries, 0, entry);
}

void
mg_own_list_remove (MgOwnList *self, MgEntry *entry)
{
  guint position;

  if (g_hash_table_remove (self->ranks, entry) &&
      g_list_store_find (self->entries, entry, &position))
    g_list_store_remove (self->entries, position);
}
