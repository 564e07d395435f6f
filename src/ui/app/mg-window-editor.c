/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-drafts-page.h"
#include "mg-editor-page.h"
#include "mg-level-loader.h"
#include "mg-photo-dialog.h"
#include "mg-photo-loader.h"
#include "mg-play-page.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

#define PHOTO_DIALOG_WIDTH 900

static MgDraft *
get_draft (MgWindow *self)
{
  return mg_draft_list_get_draft (self->profile->drafts);
}

static gboolean
is_editing (MgWindow *self)
{
  return MG_IS_EDITOR_PAGE (gtk_stack_get_visible_child (self->pages));
}

static gboolean
is_testing (MgWindow *self)
{
  guint depth = self->trail->len;

  return depth >= 2 && MG_IS_EDITOR_PAGE (self->trail->pdata[depth - 2]) &&
         MG_IS_PLAY_PAGE (self->trail->pdata[depth - 1]);
}

MgLevel *
mg_window_get_edited_level (MgWindow *self)
{
  return is_editing (self) ? mg_draft_get_level (get_draft (self)) : NULL;
}

static void
update_actions (MgWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  gboolean editing = is_editing (self);
  gboolean playable = mg_window_get_edited_level (self) != NULL;

  mg_window_enable_action (self, "edit-copy", MG_IS_PLAY_PAGE (page));
  mg_window_enable_action (self, "clear-draft", editing || MG_IS_DRAFTS_PAGE (page));
  mg_window_enable_action (self, "show-drafts", editing);
  mg_window_enable_action (self, "import-image", editing);
  mg_window_enable_action (self, "save-draft-as", editing);
  mg_window_enable_action (self, "keep-draft", playable);
  mg_window_enable_action (self, "test-draft", playable);
  mg_window_enable_action (self, "end-test", is_testing (self));
}

/* Coming back would otherwise leave the focus on Back, where Enter leaves the editor. */
static void
page_changed_cb (MgWindow *self)
{
  update_actions (self);
  if (is_editing (self))
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

static gpointer
find_page (MgWindow *self, GType type)
{
  return gtk_stack_get_child_by_name (self->pages, g_type_name (type));
}

static void
show_editor (MgWindow *self)
{
  MgEditorPage *page = find_page (self, MG_TYPE_EDITOR_PAGE);

  mg_draft_list_resume (self->profile->drafts);
  if (page == NULL)
    {
      page = mg_window_get_page (self, MG_TYPE_EDITOR_PAGE);
      mg_editor_page_set_drafts (page, self->profile->drafts);
      mg_listen (self, get_draft (self), "changed", update_actions);
      mg_listen (self, get_draft (self), "changed", mg_window_update_share_actions);
    }

  /* There is one play page, and test play needs it to come after the editor. */
  g_ptr_array_remove (self->trail, find_page (self, MG_TYPE_PLAY_PAGE));
  g_cancellable_cancel (self->opening);
  mg_window_show_page (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

/* Takes @design. */
static void
start_draft (MgWindow *self, MgDesign *design)
{
  gboolean hides_drawing = is_editing (self) && !mg_draft_is_blank (get_draft (self));

  if (mg_draft_list_start (self->profile->drafts, design) && hides_drawing)
    mg_window_show_toast (self, _ ("Your last drawing is kept in Drafts"));
  show_editor (self);
}

static void
report (MgWindow *self, gpointer file, const GError *error)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_window_report_failure (self, heading, mg_file_describe_failure (error));
}

static void
create_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_editor (window);
}

static void
show_drafts_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  MgDraftsPage *page = find_page (self, MG_TYPE_DRAFTS_PAGE);

  if (page == NULL)
    {
      page = mg_window_get_page (self, MG_TYPE_DRAFTS_PAGE);
      mg_drafts_page_set_drafts (page, self->profile->drafts);
    }
  mg_window_show_page (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
open_draft_action (GSimpleAction *action, GVariant *id, gpointer window)
{
  MgDraftList *drafts = MG_WINDOW (window)->profile->drafts;
  MgDraftEntry *entry = mg_draft_list_find (drafts, g_variant_get_string (id, NULL));

  if (entry == NULL)
    return;

  mg_draft_list_open (drafts, entry);
  show_editor (window);
}

static void
edit_copy (MgWindow *self, MgSession *session)
{
  start_draft (self,
               mg_design_new_from_spec (mg_game_get_level (mg_session_get_game (session))->spec));
}

static void
spoil_cb (GtkWindow *window, gpointer session)
{
  mg_session_count_as_helped (session);
  edit_copy (MG_WINDOW (window), session);
}

/* Only test play has no entry, and there this just goes back. */
static void
edit_copy_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  MgEntry *entry = mg_session_get_entry (self->session);

  if (entry == NULL)
    show_editor (self);
  else if (mg_entry_get_info (entry)->state == MG_ENTRY_SOLVED)
    edit_copy (self, self->session);
  else
    mg_compat_confirm (window, _ ("Show the Solution?"),
                       _ ("The editor shows where every piece belongs. You have not solved this "
                          "level yet, so your attempt will count as helped."),
                       _ ("_Edit a Copy"), spoil_cb, self->session);
}

static void
clear_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start_draft (window, mg_draft_new_blank_design ());
}

static void
test_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const MgReview *review = mg_draft_get_review (get_draft (window));
  g_autoptr (MgSession) session = mg_session_new (mg_window_get_edited_level (window),
                                                  review != NULL ? review->grade : MG_GRADE_NONE);

  mg_window_play (window, session);
}

static void
photo_accepted_cb (MgWindow *self, const MgDesign *picture)
{
  if (mg_draft_fill_blank (get_draft (self), picture))
    show_editor (self);
  else
    start_draft (self, mg_design_copy (picture));
}

static void
photo_loaded_cb (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) image = mg_photo_load_finish (result, &error);

  if (image == NULL)
    {
      report (window, file, error);
      return;
    }

  GtkWidget *content = mg_photo_dialog_new (image);

  show_editor (window);
  mg_listen (window, content, "accepted", photo_accepted_cb);
  mg_compat_show_dialog (window, _ ("Import Image"), content, PHOTO_DIALOG_WIDTH);
}

static void
import_image (GtkWindow *window, GFile *file)
{
  mg_photo_load_async (file, mg_renew_cancellable (&MG_WINDOW (window)->opening), photo_loaded_cb,
                       window);
}

static void
import_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Images"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  mg_compat_choose_file (window, _ ("Import Image"), filter, import_image);
}

static void
level_loaded_cb (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgDesign) design = mg_design_load_finish (result, &warnings, &error);

  if (design == NULL)
    {
      report (window, file, error);
      return;
    }

  for (guint i = 0; i < warnings->len; i++)
    mg_window_show_toast (window, warnings->pdata[i]);
  start_draft (window, g_steal_pointer (&design));
}

gboolean
mg_window_import_if_image (MgWindow *self, GFile *file)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (!g_str_has_prefix (type, "image/"))
    return FALSE;

  import_image (GTK_WINDOW (self), file);
  return TRUE;
}

gboolean
mg_window_edit_file (MgWindow *self, GFile *file)
{
  if (!is_editing (self) || g_file_has_uri_scheme (file, MG_SHARE_SCHEME))
    return FALSE;

  if (!mg_window_import_if_image (self, file))
    mg_design_load_async (file, mg_renew_cancellable (&self->opening), level_loaded_cb, self);

  return TRUE;
}

void
mg_window_add_editor_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "clear-draft", clear_action },       { "create", create_action },
    { "edit-copy", edit_copy_action },     { "end-test", create_action },
    { "import-image", import_action },     { "open-draft", open_draft_action, "s" },
    { "show-drafts", show_drafts_action }, { "test-draft", test_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mg_window_add_editor_save_actions (self);
  mg_listen (self, self->pages, "notify::visible-child", page_changed_cb);
  update_actions (self);
}
