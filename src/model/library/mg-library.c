/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-library.h"

#include "mg-save-file.h"
#include "mg-shelf-private.h"
#include "mg-stored.h"

struct _MgLibrary
{
  GObject parent_instance;

  MgStore *store;
  MgCampaign *campaign;
  GListStore *shelves;
  GCancellable *scan;
  gboolean loaded;
};

G_DEFINE_FINAL_TYPE (MgLibrary, mg_library, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  GFile *file;
  MgPack *pack;
} Found;

static void
found_clear (gpointer data)
{
  Found *found = data;

  g_object_unref (found->file);
  mg_pack_unref (found->pack);
}

static void
read_pack (MgDisk *disk, const char *name, GArray *all)
{
  g_autoptr (GFile) file = g_file_get_child (mg_disk_get_drawer (disk, MG_DRAWER_PACKS), name);
  g_autoptr (GError) fault = NULL;
  Found found = { file, mg_stored_read_pack (file, &fault) };

  if (found.pack != NULL)
    {
      g_object_ref (file);
      g_array_append_val (all, found);
    }
  else if (!mg_save_file_is_missing (fault) &&
           !(mg_stored_is_damage (fault) && mg_disk_set_aside (disk, file, NULL)))
    {
      mg_reporter_tell_unreadable (mg_disk_get_reporter (disk), fault);
    }
}

static void
scan_in_thread (GTask *task, gpointer disk, gpointer data, GCancellable *cancellable)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Found));
  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) infos =
      mg_save_file_list (mg_disk_get_drawer (disk, MG_DRAWER_PACKS), &fault);

  g_array_set_clear_func (all, found_clear);
  if (infos == NULL)
    mg_reporter_tell_unreadable (mg_disk_get_reporter (disk), fault);

  for (guint i = 0; infos != NULL && i < infos->len && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      const char *name = g_file_info_get_name (infos->pdata[i]);

      if (g_str_has_suffix (name, mg_drawer_get_suffix (MG_DRAWER_PACKS)))
        read_pack (disk, name, all);
    }

  g_task_return_pointer (task, all, (GDestroyNotify) g_array_unref);
}

static void
scanned_cb (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GArray) all = g_task_propagate_pointer (G_TASK (result), NULL);
  MgLibrary *self = user_data;

  if (all == NULL)
    return;

  for (guint i = 0; i < all->len; i++)
    {
      const Found *found = &g_array_index (all, Found, i);
      g_autoptr (MgShelf) shelf = mg_shelf_new_for_file (self->store, found->file);

      /* It may have been added while the folder was read. */
      if (mg_library_lookup (self, mg_shelf_get_id (shelf)) != NULL)
        continue;

      mg_shelf_show_pack (shelf, found->pack);
      g_list_store_append (self->shelves, shelf);
    }

  self->loaded = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
mg_library_finalize (GObject *object)
{
  MgLibrary *self = MG_LIBRARY (object);

  g_cancellable_cancel (self->scan);
  g_object_unref (self->scan);
  g_object_unref (self->shelves);
  g_object_unref (self->store);

  G_OBJECT_CLASS (mg_library_parent_class)->finalize (object);
}

static void
mg_library_class_init (MgLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_library_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_library_init (MgLibrary *self)
{
  self->shelves = g_list_store_new (MG_TYPE_SHELF);
  self->scan = g_cancellable_new ();
}

MgLibrary *
mg_library_new (MgStore *store, MgCampaign *campaign)
{
  MgLibrary *self = g_object_new (MG_TYPE_LIBRARY, NULL);
  g_autoptr (GTask) task = g_task_new (mg_store_get_disk (store), self->scan, scanned_cb, self);

  self->store = g_object_ref (store);
  self->campaign = campaign;
  g_task_set_source_tag (task, mg_library_new);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, scan_in_thread);

  return self;
}

gboolean
mg_library_get_loaded (MgLibrary *self)
{
  return self->loaded;
}

GListModel *
mg_library_get_shelves (MgLibrary *self)
{
  return G_LIST_MODEL (self->shelves);
}

/* The list keeps it alive. */
static MgShelf *
peek (MgLibrary *self, guint position)
{
  g_autoptr (MgShelf) shelf = g_list_model_get_item (G_LIST_MODEL (self->shelves), position);

  return shelf;
}

MgShelf *
mg_library_lookup (MgLibrary *self, const char *shelf_id)
{
  MgShelf *shelf;

  for (guint i = 0; (shelf = peek (self, i)) != NULL; i++)
    if (g_str_equal (mg_shelf_get_id (shelf), shelf_id))
      return shelf;

  return mg_campaign_lookup (self->campaign, shelf_id);
}

MgShelf *
mg_library_find_shelf (MgLibrary *self, MgEntry *entry)
{
  const char *shelf_id = entry != NULL ? mg_entry_get_shelf_id (entry) : NULL;

  return shelf_id != NULL ? mg_library_lookup (self, shelf_id)
                          : mg_campaign_find_shelf (self->campaign, entry);
}

MgEntry *
mg_library_find_next (MgLibrary *self, MgEntry *entry)
{
  MgShelf *shelf = mg_library_find_shelf (self, entry);

  if (shelf != NULL && mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN)
    return mg_shelf_find_next (shelf, entry);
  return mg_campaign_find_next (self->campaign, entry);
}

static void
put_up (MgLibrary *self, MgShelf *shelf, MgPack *pack)
{
  mg_shelf_set_pack (shelf, pack);
  g_list_store_insert (self->shelves, 0, shelf);
  g_signal_emit (self, changed_signal, 0);
}

MgShelf *
mg_library_add (MgLibrary *self, MgPack *pack, MgOrigin origin)
{
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *stem = g_strconcat (uuid, mg_stored_get_mark (origin), NULL);
  g_autoptr (GFile) file = mg_disk_locate (mg_store_get_disk (self->store), MG_DRAWER_PACKS, stem);
  g_autoptr (MgShelf) shelf = mg_shelf_new_for_file (self->store, file);

  put_up (self, shelf, pack);
  return shelf;
}

gboolean
mg_packs_look_alike (const MgPack *a, const MgPack *b)
{
  if (g_strcmp0 (a->title, b->title) != 0 || g_strcmp0 (a->author, b->author) != 0 ||
      g_strcmp0 (a->description, b->description) != 0 || a->n_levels != b->n_levels)
    return FALSE;

  for (guint i = 0; i < a->n_levels; i++)
    {
      g_autofree char *first = mg_store_dup_key (a->levels[i]);
      g_autofree char *second = mg_store_dup_key (b->levels[i]);

      if (!g_str_equal (first, second))
        return FALSE;
    }

  return TRUE;
}

/* A name alone is not enough: strangers may each have a "Week 1". */
static gboolean
is_edition_of (const MgPack *a, const MgPack *b)
{
  if (!g_str_equal (a->id, b->id))
    return FALSE;

  for (guint i = 0; i < a->n_levels; i++)
    if (mg_pack_find (b, a->levels[i]->id, NULL))
      return TRUE;

  return a->author != NULL && *a->author != '\0';
}

MgShelf *
mg_library_find_edition (MgLibrary *self, const MgPack *pack)
{
  MgShelf *found = NULL;
  MgShelf *shelf;

  for (guint i = 0; (shelf = peek (self, i)) != NULL; i++)
    if (mg_packs_look_alike (mg_shelf_get_pack (shelf), pack))
      return shelf;
    else if (found == NULL && mg_shelf_get_origin (shelf) == MG_ORIGIN_OPENED &&
             is_edition_of (mg_shelf_get_pack (shelf), pack))
      found = shelf;

  return found;
}

void
mg_library_remove (MgLibrary *self, MgShelf *shelf)
{
  guint position;

  if (!g_list_store_find (self->shelves, shelf, &position))
    return;

  mg_shelf_delete (shelf);
  g_list_store_remove (self->shelves, position);
  g_signal_emit (self, changed_signal, 0);
}

void
mg_library_restore (MgLibrary *self, MgShelf *shelf)
{
  if (!g_list_store_find (self->shelves, shelf, NULL))
    put_up (self, shelf, mg_shelf_get_pack (shelf));
}
