/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include "mg-session-private.h"
#include "mg-stored.h"

#define RETRY_SECONDS 10

G_DEFINE_FINAL_TYPE (MgStore, mg_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint failure_changed_signal;
static guint problem_signal;

static void
item_free (gpointer data)
{
  MgStoreItem *item = data;

  g_clear_weak_pointer (&item->session);
  g_ptr_array_unref (item->entries);
  g_free (item);
}

MgStoreItem *
mg_store_lookup (MgStore *self, const char *id)
{
  return g_hash_table_lookup (self->items, id);
}

void
mg_store_emit_changed (MgStore *self)
{
  g_clear_handle_id (&self->changed_source, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

static void
changed_idle_cb (gpointer data)
{
  mg_store_emit_changed (data);
}

void
mg_store_queue_changed (MgStore *self)
{
  if (self->changed_source == 0 && !self->quiet)
    self->changed_source = g_idle_add_once (changed_idle_cb, self);
}

static void
entry_changed_cb (MgStore *self, MgEntry *entry)
{
  MgStoreItem *item = mg_store_lookup (self, mg_entry_get_id (entry));

  mg_store_queue_changed (self);
  if (item->session == NULL || entry != item->entries->pdata[0] || self->quiet)
    return;

  for (guint i = 1; i < item->entries->len; i++)
    {
      mg_entry_show_progress_of (item->entries->pdata[i], entry);
      mg_entry_emit_changed (item->entries->pdata[i]);
    }
  if (mg_own_list_contains (self->own, entry))
    mg_own_list_put_first (self->own, entry, mg_entry_get_info (entry)->played_at);
}

MgEntry *
mg_store_add_entry (MgStore *self, const char *id, const char *title)
{
  MgStoreItem *item = mg_store_lookup (self, id);
  MgEntry *entry = mg_entry_new (self->disk, id, title);

  if (item != NULL)
    {
      mg_entry_show_progress_of (entry, item->entries->pdata[0]);
    }
  else
    {
      item = g_new0 (MgStoreItem, 1);
      item->entries = g_ptr_array_new_with_free_func (g_object_unref);
      g_hash_table_insert (self->items, g_strdup (id), item);
    }

  g_ptr_array_add (item->entries, entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return entry;
}

static gboolean
has_key (gconstpointer entry, gconstpointer key)
{
  return g_str_equal (mg_entry_get_key ((MgEntry *) entry), key);
}

static gboolean
has_file (gconstpointer entry, gconstpointer file)
{
  return mg_entry_has_file ((MgEntry *) entry, (GFile *) file);
}

static gboolean
is_in_no_pack (gconstpointer entry, gconstpointer unused)
{
  return mg_entry_get_shelf_id ((MgEntry *) entry) == NULL;
}

static MgEntry *
find_entry (const MgStoreItem *item, GEqualFunc func, gconstpointer data)
{
  guint index;

  return g_ptr_array_find_with_equal_func (item->entries, data, func, &index)
             ? item->entries->pdata[index]
             : NULL;
}

MgEntry *
mg_store_item_choose (const MgStoreItem *item, const MgLevel *level, GFile *file)
{
  if (item == NULL)
    return NULL;
  if (item->built_in || level == NULL)
    return find_entry (item, is_in_no_pack, NULL);

  g_autofree char *key = mg_stored_dup_key (level);
  MgEntry *entry = find_entry (item, has_key, key);

  /* Its file may have been edited, or have been broken until now. */
  if (entry == NULL)
    entry = find_entry (item, has_file, file);
  return entry != NULL ? entry : find_entry (item, has_key, level->id);
}

void
mg_store_item_prefer (MgStoreItem *item, MgEntry *entry)
{
  guint index;

  if (g_ptr_array_find (item->entries, entry, &index))
    g_ptr_array_insert (item->entries, 0, g_ptr_array_steal_index (item->entries, index));
  if (item->session != NULL)
    mg_session_set_entry (item->session, entry);
}

guint
mg_store_item_get_revision (const MgStoreItem *item)
{
  guint revision = 0;

  for (guint i = 0; item != NULL && i < item->entries->len; i++)
    revision += mg_entry_get_revision (item->entries->pdata[i]);

  return revision;
}

gboolean
mg_store_drop (MgStore *self, const char *key)
{
  MgEntry *entry = mg_store_find (self, key);

  if (entry != NULL)
    mg_store_remove (self, entry);
  return entry != NULL;
}

static gboolean
drop_if_due (gpointer key, gpointer due, gpointer self)
{
  if (due)
    mg_store_drop (self, key);
  return due != NULL;
}

void
mg_store_drop_replaced (MgStore *self)
{
  g_autofree char *failure = mg_store_dup_failure (self);

  if (self->loaded && failure == NULL)
    g_hash_table_foreach_remove (self->replaced, drop_if_due, self);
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
failure_changed_cb (MgStore *self)
{
  if (self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);
  mg_store_drop_replaced (self);
  g_signal_emit (self, failure_changed_signal, 0);
}

static void
problem_cb (MgStore *self, const char *message)
{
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
  mg_own_list_free (self->own);
  g_hash_table_unref (self->replaced);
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
  failure_changed_signal = g_signal_new ("failure-changed", MG_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", MG_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mg_store_init (MgStore *self)
{
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, item_free);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->entries = g_list_store_new (MG_TYPE_ENTRY);
  self->own = mg_own_list_new ();
  self->replaced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->scan = g_cancellable_new ();
}

MgStore *
mg_store_new_empty (const char *folder)
{
  MgStore *self = g_object_new (MG_TYPE_STORE, NULL);

  self->disk = mg_disk_new (folder);
  g_signal_connect_object (mg_disk_get_reporter (self->disk), "problem", G_CALLBACK (problem_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mg_disk_get_reporter (self->disk), "failure-changed",
                           G_CALLBACK (failure_changed_cb), self, G_CONNECT_SWAPPED);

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

char *
mg_store_dup_failure (MgStore *self)
{
  return mg_reporter_dup_failure (mg_disk_get_reporter (self->disk));
}

gboolean
mg_store_flush (MgStore *self)
{
  g_return_val_if_fail (MG_IS_STORE (self), FALSE);

  GHashTableIter iter;
  MgStoreItem *item;

  g_hash_table_iter_init (&iter, self->items);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &item))
    if (item->session != NULL)
      mg_session_save_time (item->session);

  if (!mg_disk_flush (self->disk))
    return FALSE;

  mg_store_drop_replaced (self);
  return mg_disk_flush (self->disk);
}

MgEntry *
mg_store_add_built_in (MgStore *self,
                       const char *id,
                       GFile *file,
                       gboolean panel,
                       const MgEntryInfo *info)
{
  g_return_val_if_fail (MG_IS_STORE (self), NULL);

  MgStoreItem *item = mg_store_lookup (self, id);

  if (item != NULL)
    return item->entries->pdata[0];

  MgEntry *entry = mg_store_add_entry (self, id, info->title);

  mg_store_lookup (self, id)->built_in = TRUE;
  mg_entry_set_panel (entry, panel);
  mg_entry_describe (entry, file, info);
  g_list_store_append (self->entries, entry);
  mg_store_queue_changed (self);

  return entry;
}

GListModel *
mg_store_get_entries (MgStore *self)
{
  return G_LIST_MODEL (self->entries);
}

GListModel *
mg_store_get_own_entries (MgStore *self)
{
  return mg_own_list_get_model (self->own);
}

char *
mg_store_dup_key (const MgLevel *level)
{
  return mg_stored_dup_key (level);
}

MgEntry *
mg_store_find (MgStore *self, const char *key)
{
  g_autofree char *id = g_strndup (key, MG_LEVEL_ID_LENGTH);
  MgStoreItem *item = mg_store_lookup (self, id);

  if (item == NULL)
    return NULL;
  return g_str_equal (key, id) ? item->entries->pdata[0] : find_entry (item, has_key, key);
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
      MgEntry *entry = item->entries->pdata[0];
      const MgEntryInfo *info = mg_entry_get_info (entry);

      if (info->in_progress && info->state != MG_ENTRY_BROKEN &&
          (latest == NULL || info->played_at > mg_entry_get_info (latest)->played_at))
        latest = entry;
    }

  return latest;
}

gboolean
mg_store_take_out (MgStore *self, MgEntry *entry)
{
  g_autofree char *id = g_strdup (mg_entry_get_id (entry));
  MgStoreItem *item = mg_store_lookup (self, id);

  g_signal_handlers_disconnect_by_func (entry, entry_changed_cb, self);
  g_ptr_array_remove (item->entries, entry);
  if (item->entries->len == 0)
    return g_hash_table_remove (self->items, id);

  mg_store_item_prefer (item, item->entries->pdata[0]);
  return FALSE;
}

static void
delete_entry (MgStore *self, MgEntry *entry)
{
  g_autoptr (MgEntry) held = g_object_ref (entry);
  guint position;

  mg_entry_delete (entry);
  if (g_list_store_find (self->entries, entry, &position))
    g_list_store_remove (self->entries, position);
  if (self->n_scans > 0)
    g_hash_table_add (self->removed, g_strdup (mg_entry_get_key (entry)));
  if (mg_store_take_out (self, entry))
    mg_disk_remove_progress (self->disk, mg_entry_get_id (entry));
}

void
mg_store_remove (MgStore *self, MgEntry *entry)
{
  g_return_if_fail (MG_IS_STORE (self));
  g_return_if_fail (MG_IS_ENTRY (entry));

  if (!mg_own_list_contains (self->own, entry))
    return;

  MgStoreItem *item = mg_store_lookup (self, mg_entry_get_id (entry));
  g_autoptr (GFile) daily = mg_disk_locate (self->disk, MG_DRAWER_DAILY, mg_entry_get_id (entry));

  mg_own_list_remove (self->own, entry);
  mg_store_queue_changed (self);
  if (mg_entry_get_info (entry)->daily_day != 0 &&
      (item->entries->len == 1 || mg_entry_has_file (entry, daily)))
    mg_entry_delete_other_files (entry, daily);
  else
    delete_entry (self, entry);
}

gboolean
mg_store_would_lose_progress (MgStore *self, MgEntry *entry)
{
  return mg_entry_is_played (entry) && mg_entry_get_info (entry)->daily_day == 0 &&
         mg_store_lookup (self, mg_entry_get_id (entry))->entries->len == 1;
}

MgEntry *
mg_store_find_unsolved (MgStore *self, const MgDesign *design)
{
  MgLevelSpec *spec = mg_design_to_spec (design);
  g_autoptr (MgLevel) level = spec != NULL ? mg_level_new (spec, NULL) : NULL;
  MgEntry *entry = level != NULL ? mg_store_find (self, level->id) : NULL;

  return entry != NULL && mg_entry_get_info (entry)->stars == 0 ? entry : NULL;
}
