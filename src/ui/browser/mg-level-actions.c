/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-actions.h"

#include <glib/gi18n.h>

#include "mg-edition.h"
#include "mg-editor-actions.h"
#include "mg-gather.h"
#include "mg-level-loader.h"
#include "mg-line.h"
#include "mg-output-file.h"
#include "mg-pack-dialog.h"
#include "mg-save-as.h"

#define MAX_MENU_LENGTH 32
#define PACK_KEY "mg-pack-to-export"

/* What is to become of levels once they have been read. */
typedef struct
{
  MgNavigator *navigator;
  MgPackFunc func; /* or else they are added to: */
  MgShelf *shelf;
} Use;

static void
add_to_shelf (MgNavigator *navigator, MgShelf *shelf, const MgPack *more)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPack) pack = mg_edition_add (shelf, more, &error);

  if (pack == NULL)
    {
      mg_navigator_report_failure (navigator, _ ("Could Not Add the Levels"), error->message);
      return;
    }

  guint n_added = pack->n_levels - mg_shelf_get_pack (shelf)->n_levels;
  const char *title = mg_shelf_get_title (shelf);
  g_autofree char *text = n_added == 0
                              ? g_strdup_printf (_ ("Already in “%s”"), title)
                              : g_strdup_printf (ngettext ("%u level added to “%s”",
                                                           "%u levels added to “%s”", n_added),
                                                 n_added, title);

  mg_shelf_set_pack (shelf, pack);
  mg_navigator_show_toast (navigator, text);
}

static void
gathered_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Use *use = user_data;
  g_autoptr (MgShelf) shelf = use->shelf;
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPack) pack = mg_gather_finish (result, &error);

  if (pack != NULL && shelf != NULL)
    add_to_shelf (use->navigator, shelf, pack);
  else if (pack != NULL)
    use->func (use->navigator, pack);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (use->navigator, _ ("Could Not Read the Levels"), error->message);
}

static void
gather (GListModel *entries, const char *title, Use use)
{
  mg_gather_async (entries, title, NULL, mg_navigator_get_lifetime (use.navigator), gathered_cb,
                   g_memdup2 (&use, sizeof use));
}

void
mg_levels_use (MgNavigator *navigator, GListModel *entries, const char *title, MgPackFunc func)
{
  gather (entries, title, (Use){ navigator, func });
}

void
mg_levels_add_to_pack (MgNavigator *navigator, GListModel *entries, const char *shelf_id)
{
  MgShelf *shelf = mg_library_lookup (mg_navigator_get_profile (navigator)->library, shelf_id);

  gather (entries, NULL,
          (Use){ navigator, mg_pack_dialog_create, shelf != NULL ? g_object_ref (shelf) : NULL });
}

static void
append_pack (GMenu *menu, const char *label, const char *shelf_id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "levels.add", "s", shelf_id);
  g_menu_append_item (menu, item);
}

GMenuModel *
mg_levels_list_packs (MgNavigator *navigator, MgShelf *except)
{
  GListModel *shelves = mg_library_get_shelves (mg_navigator_get_profile (navigator)->library);
  GMenu *menu = g_menu_new ();

  append_pack (menu, _ ("_New Pack…"), "");
  for (guint i = 0; i < g_list_model_get_n_items (shelves); i++)
    {
      g_autoptr (MgShelf) shelf = g_list_model_get_item (shelves, i);
      g_autofree char *title = mg_line_fit (mg_shelf_get_title (shelf), MAX_MENU_LENGTH);
      g_autoptr (GString) label = g_string_new (title);

      g_string_replace (label, "_", "__", 0);
      if (mg_edition_is_possible (shelf) && shelf != except)
        append_pack (menu, label->str, mg_shelf_get_id (shelf));
    }

  return G_MENU_MODEL (menu);
}

static void
export_in_thread (GTask *task, gpointer file, gpointer pack, GCancellable *cancellable)
{
  GError *error = NULL;
  char *text = mg_pack_file_write (pack, &error);
  g_autoptr (GBytes) contents = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (contents != NULL && mg_output_file_write_pack (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
exported_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  MgNavigator *navigator = mg_save_end (user_data);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
  gboolean saved = g_task_propagate_boolean (G_TASK (result), &error);
  g_autofree char *text =
      g_strdup_printf (saved ? _ ("Saved “%s”") : _ ("Could Not Save “%s”"), name);

  if (navigator != NULL && saved)
    mg_navigator_show_toast (navigator, text);
  else if (navigator != NULL)
    mg_navigator_report_failure (navigator, text, error->message);
}

static void
chosen_cb (gpointer navigator, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, exported_cb, mg_save_begin (navigator));

  g_task_set_source_tag (task, mg_pack_export);
  g_task_set_task_data (task, mg_pack_ref (g_object_get_data (navigator, PACK_KEY)),
                        (GDestroyNotify) mg_pack_unref);
  g_task_run_in_thread (task, export_in_thread);
}

void
mg_pack_export (MgNavigator *navigator, MgPack *pack)
{
  g_object_set_data_full (G_OBJECT (navigator), PACK_KEY, mg_pack_ref (pack),
                          (GDestroyNotify) mg_pack_unref);
  mg_compat_save_file (mg_navigator_get_window (navigator), _ ("Export Pack"),
                       pack->title != NULL ? pack->title : _ ("Levels"), ".mosaic", chosen_cb,
                       navigator);
}

typedef struct
{
  MgNavigator *navigator;
  char *title;
} Renaming;

static void
loaded_to_rename_cb (GObject *entry, GAsyncResult *result, gpointer user_data)
{
  g_autofree Renaming *renaming = user_data;
  g_autofree char *title = renaming->title;
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = mg_entry_load_finish (MG_ENTRY (entry), result, NULL, &error);
  g_autoptr (MgLevel) renamed = level != NULL ? mg_level_new_retitled (level, title) : NULL;

  /* If it cannot be saved, the window's banner says so. */
  if (renamed != NULL)
    mg_store_keep_async (mg_navigator_get_profile (renaming->navigator)->store, renamed,
                         mg_entry_get_key (MG_ENTRY (entry)), NULL, NULL, NULL);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (renaming->navigator, _ ("Could Not Open the Level"),
                                 error->message);
}

static void
rename_cb (MgNavigator *navigator, MgUndoBar *undo, MgEntry *entry, const char *title)
{
  MgShelf *shelf = mg_library_find_shelf (mg_navigator_get_profile (navigator)->library, entry);

  if (shelf != NULL)
    {
      g_autoptr (MgPack) pack = mg_edition_retitle (shelf, entry, title);

      mg_undo_bar_push_edition (undo, g_strdup_printf (_ ("Renamed to “%s”"), title), shelf,
                                mg_shelf_get_pack (shelf));
      mg_shelf_set_pack (shelf, pack);
      return;
    }

  Renaming *renaming = g_new (Renaming, 1);

  *renaming = (Renaming){ navigator, g_strdup (title) };
  mg_entry_load_async (entry, mg_navigator_get_lifetime (navigator), loaded_to_rename_cb, renaming);
}

void
mg_level_rename (MgNavigator *navigator, MgUndoBar *undo, MgEntry *entry)
{
  mg_pack_dialog_rename_level (navigator, undo, entry, rename_cb);
}

static void
opened_to_edit_cb (GObject *store, GAsyncResult *result, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, &error);

  if (session != NULL)
    mg_editor_edit_session (navigator, session);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (navigator, _ ("Could Not Open the Level"), error->message);
}

void
mg_level_edit (MgNavigator *navigator, MgEntry *entry)
{
  MgProfile *profile = mg_navigator_get_profile (navigator);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (profile->drafts)); i++)
    {
      g_autoptr (MgDraftEntry) draft = g_list_model_get_item (G_LIST_MODEL (profile->drafts), i);

      if (g_strcmp0 (mg_draft_entry_get_made (draft), mg_entry_get_key (entry)) == 0)
        {
          g_action_group_activate_action (G_ACTION_GROUP (mg_navigator_get_window (navigator)),
                                          "open-draft",
                                          g_variant_new_string (mg_draft_entry_get_id (draft)));
          return;
        }
    }

  mg_store_open_entry_async (profile->store, entry, mg_navigator_begin_opening (navigator),
                             opened_to_edit_cb, navigator);
}
