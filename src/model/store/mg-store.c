/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include "mg-level-loader.h"
#include "mg-scan.h"
#include "mg-session-private.h"
#include "mg-watch.h"

#define RETRY_SECONDS 10

struct _MgStore
{
  GObject parent_instance;

  MgDisk *disk;
  GHashTable *items; /* id → MgStoreItem */
  GListStore *entries;
  GListStore *own_entries;
  guint changed_source;
  guint retry_source;

  GCancellable *scan;
  MgWatch *watch;
  GHashTable *removed; /* ids that the scan may still come up with */
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (MgStore, mg_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint problem_signal;

static void
item_free (gpointer data)
{
  MgStoreItem *item = data;

  g_clear_weak_pointer (&item->session);
  g_object_unref (item->entry);
  g_free (item);
}

MgStoreItem *
mg_store_lookup (MgStore *self, const char *id)
{
  return g_hash_table_lookup (self->items, id);
}

static MgStoreItem *
get_item (MgStore *self, MgEntry *entry)
{
  return mg_store_lookup (self, mg_entry_get_id (entry));
}

static void
emit_changed (MgStore *self)
{
  g_clear_handle_id (&self->changed_source, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

static void
changed_idle_cb (gpointer data)
{
  emit_changed (data);
}

static void
queue_changed (MgStore *self)
{
  if (self->changed_source == 0)
    self->changed_source = g_idle_add_once (changed_idle_cb, self);
}

static void
remove_from (GListStore *list, MgEntry *entry)
{
  guint position;

  if (g_list_store_find (list, entry, &position))
    g_list_store_remove (list, position);
}

static void
entry_changed_cb (MgStore *self, MgEntry *entry)
{
  MgStoreItem *item = get_item (self, entry);
  gint64 played_at = mg_entry_get_info (entry)->played_at;

  queue_changed (self);
  if (!item->own || item->session == NULL || played_at == item->rank)
    return;

  g_autoptr (MgEntry) first = g_list_model_get_item (G_LIST_MODEL (self->own_entries), 0);

  item->rank = played_at;
  if (first != entry)
    {
      remove_from (self->own_entries, entry);
      g_list_store_insert (self->own_entries, 0, entry);
    }
}

/* The caller puts the entry in the lists, once it is described. */
static MgStoreItem *
add_item (MgStore *self, const char *id, const char *title)
{
  MgStoreItem *item = g_new0 (MgStoreItem, 1);

  item->entry = mg_entry_new (self->disk, id, title);
  g_hash_table_insert (self->items, g_strdup (id), item);
  g_signal_connect_object (item->entry, "changed", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return item;
}

/* The file that @finding is about. A daily level's result counts even if its file is gone. */
static GFile *
dup_file (MgStore *self, const MgFinding *finding)
{
  if (finding->file != NULL)
    return g_object_ref (finding->file);
  if (finding->progress != NULL && finding->progress->record.daily_day != 0)
    return mg_disk_locate (self->disk, MG_SHELF_DAILY, finding->id);
  return NULL;
}

static const char *
choose_title (const MgFinding *finding, const char *file_name)
{
  const char *title = finding->level != NULL ? finding->level->spec->title : NULL;

  if (title != NULL)
    return title;
  if (finding->progress != NULL)
    return finding->progress->title;
  return finding->level != NULL ? NULL : file_name;
}

/* Adds to @added and @own the entries that are new to either list. */
static void
take_finding (MgStore *self, const MgFinding *finding, GPtrArray *added, GPtrArray *own)
{
  MgStoreItem *item = mg_store_lookup (self, finding->id);
  g_autoptr (GFile) file = dup_file (self, finding);
  g_autofree char *name = file != NULL ? mg_level_dup_file_name (file) : NULL;
  const char *title = choose_title (finding, name);
  gboolean is_new = item == NULL;

  if (is_new && file == NULL)
    return;
  if (is_new)
    {
      item = add_item (self, finding->id, title);
      g_ptr_array_add (added, item->entry);
    }

  const MgEntryInfo *info = mg_entry_get_info (item->entry);

  if (file != NULL && !item->built_in)
    mg_entry_add_file (item->entry, file);
  if (finding->level != NULL && info->state == MG_ENTRY_BROKEN && !item->built_in)
    mg_entry_describe_level (item->entry, file, finding->level, finding->grade, title);
  if (finding->progress != NULL && mg_entry_get_revision (item->entry) == 0)
    mg_entry_show_progress (item->entry, finding->progress);
  if (!is_new)
    mg_entry_emit_changed (item->entry);

  if (finding->shelf == MG_SHELF_LEVELS && !item->built_in && !item->own)
    {
      item->own = TRUE;
      item->rank = info->played_at != 0 ? info->played_at : finding->modified_at;
      g_ptr_array_add (own, item->entry);
    }
}

static int
compare_rank (gconstpointer a, gconstpointer b, gpointer self)
{
  gint64 first = get_item (self, (MgEntry *) a)->rank;
  gint64 second = get_item (self, (MgEntry *) b)->rank;

  return (first < second) - (first > second);
}

static int
compare_rank_at (gconstpointer a, gconstpointer b, gpointer self)
{
  return compare_rank (*(MgEntry *const *) a, *(MgEntry *const *) b, self);
}

/* The scan goes by the dates of files, so nearly all of @own belong at the end, in one change. */
static void
list_own (MgStore *self, GPtrArray *own)
{
  GListModel *list = G_LIST_MODEL (self->own_entries);
  g_autoptr (MgEntry) last = g_list_model_get_item (list, g_list_model_get_n_items (list) - 1);
  guint n_early = 0;

  g_ptr_array_sort_with_data (own, compare_rank_at, self);
  while (last != NULL && n_early < own->len && compare_rank (own->pdata[n_early], last, self) < 0)
    g_list_store_insert_sorted (self->own_entries, own->pdata[n_early++], compare_rank, self);

  if (n_early < own->len)
    g_list_store_splice (self->own_entries, g_list_model_get_n_items (list), 0,
                         own->pdata + n_early, own->len - n_early);
}

static void
take_findings (MgStore *self, GPtrArray *findings)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GPtrArray) own = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      const MgFinding *finding = findings->pdata[i];

      if (!g_hash_table_contains (self->removed, finding->id))
        take_finding (self, finding, added, own);
    }

  g_list_store_splice (self->entries, g_list_model_get_n_items (G_LIST_MODEL (self->entries)), 0,
                       added->pdata, added->len);
  list_own (self, own);
}

static void
rescanned_cb (GPtrArray *findings, gboolean last, gpointer user_data)
{
  take_findings (user_data, findings);
  queue_changed (user_data);
}

static void
files_arrived_cb (GPtrArray *files, gpointer user_data)
{
  MgStore *self = user_data;

  mg_scan_levels (self->disk, files, self->scan, rescanned_cb, self);
}

static void
scanned_cb (GPtrArray *findings, gboolean last, gpointer user_data)
{
  g_autoptr (MgStore) self = g_object_ref (user_data);

  /* By the first batch the folder exists. */
  if (self->watch == NULL)
    self->watch =
        mg_watch_new (mg_disk_get_shelf (self->disk, MG_SHELF_LEVELS), files_arrived_cb, self);

  take_findings (self, findings);
  self->loaded = last;
  emit_changed (self);
  if (last)
    g_hash_table_remove_all (self->removed);
}

static gboolean
retry_cb (gpointer data)
{
  MgStore *self = data;

  if (mg_disk_retry (self->disk))
    return G_SOURCE_CONTINUE;

  self->retry_source = 0;
  return G_SOURCE_REMOVE;
}

static void
problem_cb (MgStore *self, const char *message)
{
  if (self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);
  g_signal_emit (self, problem_signal, 0, message);
}

static void
mg_store_finalize (GObject *object)
{
  MgStore *self = MG_STORE (object);

  g_cancellable_cancel (self->scan);
  g_object_unref (self->scan);
  g_clear_handle_id (&self->changed_source, g_source_remove);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_pointer (&self->watch, mg_watch_free);
  g_object_unref (self->own_entries);
  g_object_unref (self->entries);
  g_hash_table_unref (self->removed);
  g_hash_table_unref (self->items);
  g_object_unref (self->disk);

  G_OBJECT_CLASS (mg_store_parent_class)->finalize (object);
}

static void
mg_store_class_init (MgStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_store_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", MG_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mg_store_init (MgStore *self)
{
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, item_free);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->entries = g_list_store_new (MG_TYPE_ENTRY);
  self->own_entries = g_list_store_new (MG_TYPE_ENTRY);
  self->scan = g_cancellable_new ();
}

MgStore *
mg_store_new (const char *folder)
{
  MgStore *self = g_object_new (MG_TYPE_STORE, NULL);

  self->disk = mg_disk_new (folder);
  g_signal_connect_object (mg_disk_get_reporter (self->disk), "problem", G_CALLBACK (problem_cb),
                           self, G_CONNECT_SWAPPED);
  mg_scan_start (self->disk, self->scan, scanned_cb, self);

  return self;
}

gboolean
mg_store_get_loaded (MgStore *self)
{
  return self->loaded;
}

MgDisk *
mg_store_get_disk (MgStore *self)
{
  return self->disk;
}

void
mg_store_flush (MgStore *self)
{
  g_return_if_fail (MG_IS_STORE (self));

  GHashTableIter iter;
  MgStoreItem *item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    if (item->session != NULL)
      mg_session_save_time (item->session);

  mg_disk_flush (self->disk);
}

MgEntry *
mg_store_add_built_in (MgStore *self, const char *id, GFile *file, const MgEntryInfo *info)
{
  g_return_val_if_fail (MG_IS_STORE (self), NULL);

  MgStoreItem *item = mg_store_lookup (self, id);

  if (item != NULL)
    return item->entry;

  item = add_item (self, id, info->title);
  item->built_in = TRUE;
  mg_entry_describe (item->entry, file, info);
  g_list_store_append (self->entries, item->entry);
  queue_changed (self);

  return item->entry;
}

MgStoreItem *
mg_store_keep_level (MgStore *self, MgLevel *level, MgGrade grade, MgShelf shelf)
{
  MgStoreItem *item = mg_store_lookup (self, level->id);
  gboolean is_new = item == NULL;

  if (is_new)
    item = add_item (self, level->id, NULL);
  if (item->built_in)
    return item;

  g_autoptr (GFile) file = mg_disk_locate (self->disk, shelf, level->id);

  mg_disk_write_level (self->disk, file, level);
  mg_entry_describe_level (item->entry, file, level, grade, level->spec->title);
  if (is_new)
    g_list_store_append (self->entries, item->entry);
  if (shelf == MG_SHELF_LEVELS && !item->own)
    {
      item->own = TRUE;
      g_list_store_insert (self->own_entries, 0, item->entry);
    }

  return item;
}

GListModel *
mg_store_get_entries (MgStore *self)
{
  return G_LIST_MODEL (self->entries);
}

GListModel *
mg_store_get_own_entries (MgStore *self)
{
  return G_LIST_MODEL (self->own_entries);
}

char *
mg_store_dup_key (const MgLevel *level)
{
  return g_strdup (level->id);
}

MgEntry *
mg_store_find (MgStore *self, const char *id)
{
  MgStoreItem *item = mg_store_lookup (self, id);

  return item != NULL ? item->entry : NULL;
}

MgEntry *
mg_store_get_latest (MgStore *self)
{
  g_return_val_if_fail (MG_IS_STORE (self), NULL);

  MgEntry *latest = NULL;
  GHashTableIter iter;
  MgStoreItem *item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    {
      const MgEntryInfo *info = mg_entry_get_info (item->entry);

      if (info->in_progress && info->state != MG_ENTRY_BROKEN &&
          (latest == NULL || info->played_at > mg_entry_get_info (latest)->played_at))
        latest = item->entry;
    }

  return latest;
}

void
mg_store_remove (MgStore *self, MgEntry *entry)
{
  g_return_if_fail (MG_IS_STORE (self));
  g_return_if_fail (MG_IS_ENTRY (entry));

  MgStoreItem *item = get_item (self, entry);

  if (item == NULL || item->entry != entry)
    return;
  g_return_if_fail (item->own);

  item->own = FALSE;
  remove_from (self->own_entries, entry);
  queue_changed (self);
  if (mg_entry_get_info (entry)->daily_day != 0)
    {
      g_autoptr (GFile) file = mg_disk_locate (self->disk, MG_SHELF_DAILY, mg_entry_get_id (entry));

      mg_entry_delete_other_files (entry, file);
      return;
    }

  g_signal_handlers_disconnect_by_func (entry, entry_changed_cb, self);
  mg_entry_delete (entry);
  remove_from (self->entries, entry);
  if (!self->loaded)
    g_hash_table_add (self->removed, g_strdup (mg_entry_get_id (entry)));
  g_hash_table_remove (self->items, mg_entry_get_id (entry));
}
