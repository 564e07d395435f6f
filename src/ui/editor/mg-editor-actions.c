/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-editor-actions.h"

#include <glib/gi18n.h>

#include "mg-drafts-page.h"
#include "mg-editor-page.h"
#include "mg-editor-save.h"
#include "mg-level-loader.h"
#include "mg-photo-dialog.h"
#include "mg-photo-open.h"
#include "mg-play-open.h"
#include "mg-play-page.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"

static MgDraft *
get_draft (MgNavigator *navigator)
{
  return mg_draft_list_get_draft (mg_navigator_get_profile (navigator)->drafts);
}

static gboolean
is_editing (MgNavigator *navigator)
{
  return MG_IS_EDITOR_PAGE (mg_navigator_get_visible (navigator));
}

static gboolean
is_playable (MgNavigator *navigator)
{
  return is_editing (navigator) && mg_draft_get_level (get_draft (navigator)) != NULL;
}

static gboolean
can_clear (MgNavigator *navigator)
{
  return is_editing (navigator) || MG_IS_DRAFTS_PAGE (mg_navigator_get_visible (navigator));
}

static gboolean
is_playing (MgNavigator *navigator)
{
  return MG_IS_PLAY_PAGE (mg_navigator_get_visible (navigator));
}

static gboolean
is_testing (MgNavigator *navigator)
{
  return is_playing (navigator) && MG_IS_EDITOR_PAGE (mg_navigator_get_previous (navigator));
}

static void
show_editor (MgNavigator *navigator)
{
  mg_draft_list_resume (mg_navigator_get_profile (navigator)->drafts);

  /* There is one play page, and test play needs it to come after the editor. */
  mg_navigator_forget (navigator, MG_TYPE_PLAY_PAGE);
  mg_navigator_cancel_opening (navigator);
  mg_navigator_show (navigator, MG_TYPE_EDITOR_PAGE);
}

/* Takes @design. */
static void
start_draft (MgNavigator *navigator, MgDesign *design)
{
  gboolean hides_drawing = is_editing (navigator) && !mg_draft_is_blank (get_draft (navigator));

  if (mg_draft_list_start (mg_navigator_get_profile (navigator)->drafts, design) && hides_drawing)
    mg_navigator_show_toast (navigator, _ ("Your last drawing is kept in Drafts"));
  show_editor (navigator);
}

static void
report (MgNavigator *navigator, gpointer file, const GError *error)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (navigator, heading, mg_file_describe_failure (error));
}

static void
create_action (MgNavigator *navigator, GVariant *parameter)
{
  show_editor (navigator);
}

static void
show_drafts_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_navigator_show (navigator, MG_TYPE_DRAFTS_PAGE);
}

static void
open_draft_action (MgNavigator *navigator, GVariant *id)
{
  MgDraftList *drafts = mg_navigator_get_profile (navigator)->drafts;
  MgDraftEntry *entry = mg_draft_list_find (drafts, g_variant_get_string (id, NULL));

  if (entry == NULL)
    return;

  mg_draft_list_open (drafts, entry);
  show_editor (navigator);
}

static void
edit_copy (MgNavigator *navigator, MgSession *session)
{
  start_draft (navigator,
               mg_design_new_from_spec (mg_game_get_level (mg_session_get_game (session))->spec));
}

static void
spoil_cb (GtkWindow *window, gpointer session)
{
  mg_session_count_as_helped (session);
  edit_copy (mg_navigator_from_widget (window), session);
}

static void
ask_to_spoil (MgNavigator *navigator, MgConfirmedFunc func, gpointer object)
{
  mg_compat_confirm (mg_navigator_get_window (navigator), _ ("Show the Solution?"),
                     _ ("The editor shows where every piece belongs. You have not solved this "
                        "level yet, so your attempt will count as helped."),
                     _ ("_Edit a Copy"), func, object);
}

/* Only test play has no entry, and there this just goes back. */
void
mg_editor_edit_session (MgNavigator *navigator, MgSession *session)
{
  if (mg_entry_get_info (mg_session_get_entry (session))->state == MG_ENTRY_SOLVED)
    edit_copy (navigator, session);
  else
    ask_to_spoil (navigator, spoil_cb, session);
}

static void
edit_copy_action (MgNavigator *navigator, GVariant *parameter)
{
  MgSession *session = mg_play_page_get_session (mg_navigator_get_visible (navigator));
  MgEntry *entry = mg_session_get_entry (session);

  if (entry == NULL)
    show_editor (navigator);
  else
    mg_editor_edit_session (navigator, session);
}

static void
clear_action (MgNavigator *navigator, GVariant *parameter)
{
  start_draft (navigator, mg_draft_new_blank_design ());
}

static void
test_action (MgNavigator *navigator, GVariant *parameter)
{
  const MgReview *review = mg_draft_get_review (get_draft (navigator));
  g_autoptr (MgSession) session = mg_session_new (mg_draft_get_level (get_draft (navigator)),
                                                  review != NULL ? review->grade : MG_GRADE_NONE);

  mg_play_open_session (navigator, session);
}

static void
photo_accepted_cb (MgNavigator *navigator, const MgDesign *picture)
{
  if (mg_draft_fill_blank (get_draft (navigator), picture))
    show_editor (navigator);
  else
    start_draft (navigator, mg_design_copy (picture));
}

void
mg_editor_import (MgNavigator *navigator, GdkPixbuf *image, const char *title)
{
  show_editor (navigator);
  mg_photo_dialog_show (navigator, image, title, photo_accepted_cb);
}

static void
image_chosen_cb (gpointer navigator, GFile *file)
{
  mg_photo_open_file (navigator, file, mg_editor_import);
}

static void
import_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_photo_choose_file (navigator, _ ("Import Image"), image_chosen_cb);
}

static void
spoiled_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, NULL);

  if (session != NULL)
    mg_session_count_as_helped (session);
}

static void
spoil_file_cb (GtkWindow *window, gpointer drawing)
{
  MgNavigator *navigator = mg_navigator_from_widget (window);
  MgStore *store = mg_navigator_get_profile (navigator)->store;
  const MgDesign *design = mg_draft_entry_get_design (drawing);
  MgEntry *entry = mg_store_find_unsolved (store, design);

  if (entry != NULL)
    mg_store_open_entry_async (store, entry, NULL, spoiled_cb, NULL);
  start_draft (navigator, mg_design_copy (design));
}

static void
level_loaded_cb (GObject *file, GAsyncResult *result, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgDesign) design = mg_design_load_finish (result, &warnings, &error);

  if (design == NULL)
    {
      report (navigator, file, error);
      return;
    }

  for (guint i = 0; i < warnings->len; i++)
    mg_navigator_show_toast (navigator, warnings->pdata[i]);
  if (mg_store_find_unsolved (mg_navigator_get_profile (navigator)->store, design) == NULL)
    {
      start_draft (navigator, g_steal_pointer (&design));
      return;
    }

  g_autoptr (MgDraftEntry) drawing = mg_draft_entry_new (NULL, g_steal_pointer (&design));

  ask_to_spoil (navigator, spoil_file_cb, drawing);
}

void
mg_editor_edit_file (MgNavigator *navigator, GFile *file)
{
  mg_design_load_async (file, mg_navigator_begin_opening (navigator), level_loaded_cb, navigator);
}

gboolean
mg_editor_open_file (MgNavigator *navigator, GFile *file)
{
  if (!is_editing (navigator) || g_file_has_uri_scheme (file, MG_SHARE_SCHEME))
    return FALSE;

  if (mg_file_is_image (file))
    mg_photo_open_file (navigator, file, mg_editor_import);
  else
    mg_editor_edit_file (navigator, file);

  return TRUE;
}

static void
keep_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_editor_keep (navigator);
}

static void
save_as_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_editor_save_as (navigator, FALSE);
}

void
mg_editor_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "clear-draft", clear_action, NULL, can_clear },
    { "create", create_action },
    { "edit-copy", edit_copy_action, NULL, is_playing },
    { "end-test", create_action, NULL, is_testing },
    { "import-image", import_action, NULL, is_editing },
    { "keep-draft", keep_action, NULL, is_editing },
    { "open-draft", open_draft_action, "s" },
    { "save-draft-as", save_as_action, NULL, is_editing },
    { "show-drafts", show_drafts_action, NULL, is_editing },
    { "test-draft", test_action, NULL, is_playable },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
