/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-list.h"

#include <glib/gi18n.h>

#include "mg-draft-file.h"
#include "mg-draft-scan.h"

struct _MgDraftList
{
  GObject parent_instance;

  MgStore *store;
  GListStore *entries;
  GCancellable *scan;
  gboolean loaded;
  gboolean resuming;

  MgDraft *draft;
  MgDraftEntry *open; /* not listed while it is blank */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MgDraftList,
                               mg_draft_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint problem_signal;

static GType
get_item_type (GListModel *model)
{
  return MG_TYPE_DRAFT_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (MG_DRAFT_LIST (model)->entries));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (MG_DRAFT_LIST (model)->entries), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

/* NULL past the end. */
static MgDraftEntry *
peek (MgDraftList *self, guint position)
{
  g_autoptr (MgDraftEntry) entry = get_item (G_LIST_MODEL (self), position);

  return entry;
}

static gboolean
holds (MgDraftEntry *entry, const MgDesign *design)
{
  const MgDesign *held = mg_draft_entry_get_design (entry);

  if (held->width != design->width || held->height != design->height)
    return FALSE;

  g_autofree char *first = mg_draft_file_write (held, NULL);
  g_autofree char *second = mg_draft_file_write (design, NULL);

  return g_str_equal (first, second);
}

static gboolean
is_blank (MgDraftEntry *entry)
{
  g_autoptr (MgDesign) blank = mg_draft_new_blank_design ();

  return holds (entry, blank);
}

static void
write_entry (MgDraftList *self, MgDraftEntry *entry)
{
  g_autofree char *text =
      mg_draft_file_write (mg_draft_entry_get_design (entry), mg_draft_entry_get_made (entry));

  mg_disk_write_draft (mg_store_get_disk (self->store), mg_draft_entry_get_id (entry), text);
}

/* Brings the list and the disk up to date with the open draft. */
static void
save_open (MgDraftList *self)
{
  gboolean blank = is_blank (self->open);
  guint position;

  if (g_list_store_find (self->entries, self->open, &position))
    {
      g_list_store_remove (self->entries, position);
      if (blank)
        mg_disk_remove_draft (mg_store_get_disk (self->store), mg_draft_entry_get_id (self->open));
    }

  if (!blank)
    {
      g_list_store_insert (self->entries, 0, self->open);
      write_entry (self, self->open);
    }
}

static void
edited_cb (MgDraftList *self)
{
  const MgDesign *design = mg_draft_get_design (self->draft);

  if (self->open == NULL)
    self->open = mg_draft_entry_new (NULL, mg_draft_new_blank_design ());
  if (holds (self->open, design))
    return;

  mg_draft_entry_set_design (self->open, design);
  save_open (self);
}

static void
scanned_cb (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) found = mg_draft_scan_finish (result, &fault);
  MgDraftList *self = user_data;

  if (found == NULL)
    return;

  for (guint i = found->len; i-- > 0;)
    if (is_blank (found->pdata[i]) ||
        mg_draft_list_find (self, mg_draft_entry_get_id (found->pdata[i])) != NULL)
      g_ptr_array_remove_index (found, i);

  self->loaded = TRUE;
  g_list_store_splice (self->entries, get_n_items (G_LIST_MODEL (self)), 0, found->pdata,
                       found->len);
  if (self->resuming)
    mg_draft_list_resume (self);

  if (fault != NULL)
    {
      g_autofree char *message = g_strdup_printf (
          _ ("A draft could not be read, and was left as it is: %s"), fault->message);

      g_signal_emit (self, problem_signal, 0, message);
    }
}

static void
mg_draft_list_finalize (GObject *object)
{
  MgDraftList *self = MG_DRAFT_LIST (object);

  g_cancellable_cancel (self->scan);
  g_object_unref (self->scan);
  g_clear_object (&self->open);
  g_object_unref (self->draft);
  g_object_unref (self->entries);
  g_object_unref (self->store);

  G_OBJECT_CLASS (mg_draft_list_parent_class)->finalize (object);
}

static void
mg_draft_list_class_init (MgDraftListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_draft_list_finalize;

  problem_signal = g_signal_new ("problem", MG_TYPE_DRAFT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mg_draft_list_init (MgDraftList *self)
{
  self->entries = g_list_store_new (MG_TYPE_DRAFT_ENTRY);
  self->scan = g_cancellable_new ();
  self->draft = mg_draft_new ();
  g_signal_connect_object (self->entries, "items-changed", G_CALLBACK (g_list_model_items_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->draft, "edited", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
}

MgDraftList *
mg_draft_list_new (MgStore *store)
{
  MgDraftList *self = g_object_new (MG_TYPE_DRAFT_LIST, NULL);

  self->store = g_object_ref (store);
  mg_draft_scan_async (mg_store_get_disk (store), self->scan, scanned_cb, self);

  return self;
}

gboolean
mg_draft_list_get_loaded (MgDraftList *self)
{
  return self->loaded;
}

MgDraft *
mg_draft_list_get_draft (MgDraftList *self)
{
  return self->draft;
}

MgDraftEntry *
mg_draft_list_find (MgDraftList *self, const char *id)
{
  MgDraftEntry *entry;

  for (guint i = 0; (entry = peek (self, i)) != NULL; i++)
    if (g_str_equal (mg_draft_entry_get_id (entry), id))
      break;

  return entry;
}

MgDraftEntry *
mg_draft_list_get_open (MgDraftList *self)
{
  return self->open;
}

void
mg_draft_list_open (MgDraftList *self, MgDraftEntry *entry)
{
  if (g_set_object (&self->open, entry))
    mg_draft_reset (self->draft, mg_design_copy (mg_draft_entry_get_design (entry)));
}

void
mg_draft_list_resume (MgDraftList *self)
{
  self->resuming = !self->loaded;
  if (self->open == NULL && peek (self, 0) != NULL)
    mg_draft_list_open (self, peek (self, 0));
}

static MgDraftEntry *
find_twin (MgDraftList *self, const MgDesign *design)
{
  MgDraftEntry *entry;

  for (guint i = 0; (entry = peek (self, i)) != NULL; i++)
    if (mg_draft_entry_get_made (entry) == NULL && holds (entry, design))
      break;

  return entry;
}

gboolean
mg_draft_list_start (MgDraftList *self, MgDesign *design)
{
  g_autoptr (MgDraftEntry) entry = mg_draft_entry_new (NULL, design);
  MgDraftEntry *twin = find_twin (self, design);

  if (twin != NULL && twin == self->open)
    return FALSE;

  mg_draft_list_open (self, twin != NULL ? twin : entry);
  save_open (self);

  return TRUE;
}

guint
mg_draft_list_remove (MgDraftList *self, MgDraftEntry *entry)
{
  guint position;

  if (!g_list_store_find (self->entries, entry, &position))
    g_return_val_if_reached (0);

  if (entry == self->open)
    mg_draft_list_start (self, mg_draft_new_blank_design ());
  mg_disk_remove_draft (mg_store_get_disk (self->store), mg_draft_entry_get_id (entry));
  g_list_store_remove (self->entries, position);

  return position;
}

void
mg_draft_list_restore (MgDraftList *self, MgDraftEntry *entry, guint position)
{
  g_list_store_insert (self->entries, MIN (position, get_n_items (G_LIST_MODEL (self))), entry);
  write_entry (self, entry);
}

gboolean
mg_draft_list_would_lose_progress (MgDraftList *self)
{
  const char *made = mg_draft_entry_get_made (self->open);

  /* Progress goes by the rules alone. */
  if (made == NULL || g_str_has_prefix (made, mg_draft_get_level (self->draft)->id))
    return FALSE;

  MgEntry *entry = mg_store_find (self->store, made);

  return entry != NULL && mg_store_would_lose_progress (self->store, entry);
}

typedef struct
{
  MgDraftEntry *entry;
  char *made_before;
} Keeping;

static void
keeping_free (gpointer data)
{
  Keeping *keeping = data;

  g_object_unref (keeping->entry);
  g_free (keeping->made_before);
  g_free (keeping);
}

static void
set_made (MgDraftList *self, MgDraftEntry *entry, const char *key)
{
  mg_draft_entry_set_made (entry, key);
  if (g_list_store_find (self->entries, entry, NULL))
    write_entry (self, entry);
}

/* A level that could not be written stays queued, and so is still the draft's. */
static void
kept_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  const Keeping *keeping = g_task_get_task_data (task);
  GError *error = NULL;

  if (mg_store_keep_finish (MG_STORE (store), result, &error))
    {
      g_task_return_boolean (task, TRUE);
      return;
    }

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    set_made (g_task_get_source_object (task), keeping->entry, keeping->made_before);
  g_task_return_error (task, error);
}

void
mg_draft_list_keep_async (MgDraftList *self,
                          gboolean replace,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  MgLevel *level = mg_draft_get_level (self->draft);

  g_return_if_fail (level != NULL);

  GTask *task = g_task_new (self, NULL, callback, user_data);
  Keeping *keeping = g_new (Keeping, 1);
  g_autofree char *key = mg_store_dup_key (level);

  *keeping =
      (Keeping){ g_object_ref (self->open), g_strdup (mg_draft_entry_get_made (self->open)) };
  g_task_set_source_tag (task, mg_draft_list_keep_async);
  g_task_set_task_data (task, keeping, keeping_free);

  /* A level that is there already, such as the original of a copy, is not this draft's to replace.
   */
  if (g_strcmp0 (key, keeping->made_before) != 0)
    set_made (self, self->open, mg_store_find (self->store, key) == NULL ? key : NULL);

  /* Until the store is read, nobody knows whether the earlier level has been played. */
  replace = replace && mg_store_get_loaded (self->store);
  mg_store_keep_async (self->store, level, replace ? keeping->made_before : NULL, NULL, kept_cb,
                       task);
}

gboolean
mg_draft_list_keep_finish (MgDraftList *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
