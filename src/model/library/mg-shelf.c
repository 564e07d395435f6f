/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-shelf-private.h"

#include <glib/gi18n.h>

#include "mg-gather.h"
#include "mg-stored.h"

struct _MgShelf
{
  GObject parent_instance;

  MgStore *store;
  char *id;
  MgOrigin origin;
  GListStore *entries;
  GFile *file; /* NULL for a chapter */

  /* If it is built in. */
  char *title;
  char *summary;
  MgShelf *finale;

  /* If it is not. */
  MgPack *pack;
  GCancellable *survey;
  gboolean surveyed;
};

G_DEFINE_FINAL_TYPE (MgShelf, mg_shelf, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_survey (MgShelf *self)
{
  g_cancellable_cancel (self->survey);
  g_clear_object (&self->survey);
}

static void
mg_shelf_finalize (GObject *object)
{
  MgShelf *self = MG_SHELF (object);

  stop_survey (self);
  g_clear_pointer (&self->pack, mg_pack_unref);
  g_clear_object (&self->finale);
  g_free (self->summary);
  g_free (self->title);
  g_clear_object (&self->file);
  g_object_unref (self->entries);
  g_free (self->id);
  g_object_unref (self->store);

  G_OBJECT_CLASS (mg_shelf_parent_class)->finalize (object);
}

static void
mg_shelf_class_init (MgShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_shelf_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_shelf_init (MgShelf *self)
{
  self->entries = g_list_store_new (MG_TYPE_ENTRY);
}

MgShelf *
mg_shelf_new_built_in (MgStore *store, const MgBuiltIn *built_in)
{
  MgShelf *self = g_object_new (MG_TYPE_SHELF, NULL);

  self->store = g_object_ref (store);
  self->id = g_strdup (built_in->id);
  self->origin = MG_ORIGIN_BUILT_IN;
  self->title = g_strdup (built_in->title);
  self->summary = g_strdup (built_in->summary);
  g_set_object (&self->file, built_in->mural);
  g_set_object (&self->finale, built_in->finale);
  g_list_store_splice (self->entries, 0, 0, built_in->entries->pdata, built_in->entries->len);

  return self;
}

MgShelf *
mg_shelf_new_for_file (MgStore *store, GFile *file)
{
  MgShelf *self = g_object_new (MG_TYPE_SHELF, NULL);
  g_autofree char *name = g_file_get_basename (file);

  self->store = g_object_ref (store);
  self->id = g_uri_escape_string (name, NULL, FALSE);
  self->origin = mg_stored_get_origin (file);
  self->file = g_object_ref (file);

  return self;
}

const char *
mg_shelf_get_id (MgShelf *self)
{
  return self->id;
}

MgOrigin
mg_shelf_get_origin (MgShelf *self)
{
  return self->origin;
}

const char *
mg_shelf_get_title (MgShelf *self)
{
  const char *title = self->pack != NULL ? self->pack->title : self->title;

  return title != NULL && *title != '\0' ? title : _ ("Untitled");
}

const char *
mg_shelf_get_summary (MgShelf *self)
{
  return self->pack != NULL ? self->pack->description : self->summary;
}

gboolean
mg_shelf_is_mural (MgShelf *self)
{
  return self->pack != NULL ? self->pack->mural : self->file != NULL;
}

MgShelf *
mg_shelf_get_finale (MgShelf *self)
{
  return self->finale;
}

GListModel *
mg_shelf_get_entries (MgShelf *self)
{
  return G_LIST_MODEL (self->entries);
}

gboolean
mg_shelf_find (MgShelf *self, MgEntry *entry, guint *position)
{
  return entry != NULL && g_list_store_find (self->entries, entry, position);
}

gboolean
mg_shelf_get_loaded (MgShelf *self)
{
  return self->pack != NULL ? self->surveyed : mg_store_get_loaded (self->store);
}

/* The list keeps it alive. */
static MgEntry *
peek (GListStore *entries, guint position)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (G_LIST_MODEL (entries), position);

  return entry;
}

guint
mg_shelf_count_solved (MgShelf *self)
{
  guint n_solved = 0;
  MgEntry *entry;

  for (guint i = 0; (entry = peek (self->entries, i)) != NULL; i++)
    n_solved += mg_entry_get_info (entry)->state == MG_ENTRY_SOLVED;

  return n_solved;
}

MgEntry *
mg_entries_find_next (GListStore *entries, MgEntry *entry)
{
  guint n_entries = g_list_model_get_n_items (G_LIST_MODEL (entries));
  guint position;
  guint start = 0;

  if (entry != NULL && g_list_store_find (entries, entry, &position))
    start = position + 1;

  for (guint i = 0; i < n_entries; i++)
    {
      MgEntry *next = peek (entries, (start + i) % n_entries);

      if (next != entry && mg_entry_get_info (next)->state != MG_ENTRY_SOLVED)
        return next;
    }

  return NULL;
}

MgEntry *
mg_shelf_find_next (MgShelf *self, MgEntry *entry)
{
  return mg_entries_find_next (self->entries, entry);
}

MgPack *
mg_shelf_get_pack (MgShelf *self)
{
  return self->pack;
}

static void
read_mural_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MgShelf *self = source;
  GError *error = NULL;
  g_autoptr (MgPack) read = mg_stored_read_pack (self->file, &error);

  if (read == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  MgPackSpec spec = mg_pack_get_spec (read);

  spec.title = self->title;
  spec.description = self->summary;
  g_task_return_pointer (task, mg_pack_new (&spec, NULL), (GDestroyNotify) mg_pack_unref);
}

static void
gathered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  MgPack *pack = mg_gather_finish (result, &error);

  if (pack != NULL)
    g_task_return_pointer (task, pack, (GDestroyNotify) mg_pack_unref);
  else
    g_task_return_error (task, error);
}

void
mg_shelf_load_async (MgShelf *self,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, mg_shelf_load_async);
  if (self->pack != NULL)
    g_task_return_pointer (task, mg_pack_ref (self->pack), (GDestroyNotify) mg_pack_unref);
  else if (self->file != NULL)
    g_task_run_in_thread (task, read_mural_in_thread);
  else
    mg_gather_async (G_LIST_MODEL (self->entries), self->title, self->summary, cancellable,
                     gathered_cb, g_object_ref (task));
}

MgPack *
mg_shelf_load_finish (MgShelf *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
surveyed_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  MgShelf *self = user_data;

  if (!mg_store_survey_finish (MG_STORE (store), result, NULL))
    return;

  self->surveyed = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

/* Only the stretch that differs is replaced, so that a view keeps its place. */
static void
show_entries (MgShelf *self, GPtrArray *entries)
{
  guint start = 0;
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  guint end = entries->len;

  while (start < end && peek (self->entries, start) == entries->pdata[start])
    start++;
  for (; start < MIN (end, old_end); end--, old_end--)
    if (peek (self->entries, old_end - 1) != entries->pdata[end - 1])
      break;

  g_list_store_splice (self->entries, start, old_end - start,
                       start < end ? entries->pdata + start : NULL, end - start);
}

void
mg_shelf_show_pack (MgShelf *self, MgPack *pack)
{
  g_autoptr (MgPack) earlier = g_steal_pointer (&self->pack);

  self->pack = mg_pack_ref (pack);

  g_autoptr (GPtrArray) entries =
      mg_store_shelve (self->store, self->id, pack, G_LIST_MODEL (self->entries));

  show_entries (self, entries);
  stop_survey (self);
  self->survey = g_cancellable_new ();
  self->surveyed = FALSE;
  mg_store_survey_async (self->store, entries, self->survey, surveyed_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

void
mg_shelf_set_pack (MgShelf *self, MgPack *pack)
{
  g_return_if_fail (self->origin != MG_ORIGIN_BUILT_IN);

  mg_disk_write_pack (mg_store_get_disk (self->store), self->file, pack);
  mg_shelf_show_pack (self, pack);
}

void
mg_shelf_delete (MgShelf *self)
{
  stop_survey (self);
  mg_disk_write_pack (mg_store_get_disk (self->store), self->file, NULL);
  g_ptr_array_unref (mg_store_shelve (self->store, self->id, NULL, G_LIST_MODEL (self->entries)));
  g_list_store_remove_all (self->entries);
}
