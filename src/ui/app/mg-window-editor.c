/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-editor-page.h"
#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-photo-dialog.h"
#include "mg-photo-loader.h"
#include "mg-play-page.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

#define PHOTO_DIALOG_WIDTH 900

static MgEditorPage *
get_page (MgWindow *self)
{
  return mg_window_get_page (self, MG_TYPE_EDITOR_PAGE);
}

/* The editor must have been shown, which enables the actions that need this. */
static MgDraft *
get_draft (MgWindow *self)
{
  return mg_editor_page_get_draft (get_page (self));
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
  gboolean editing = is_editing (self);
  gboolean playable = mg_window_get_edited_level (self) != NULL;

  mg_window_enable_action (self, "edit-copy",
                           MG_IS_PLAY_PAGE (gtk_stack_get_visible_child (self->pages)));
  mg_window_enable_action (self, "clear-draft", editing);
  mg_window_enable_action (self, "import-image", editing);
  mg_window_enable_action (self, "save-draft-as", editing);
  mg_window_enable_action (self, "keep-draft", playable);
  mg_window_enable_action (self, "test-draft", playable);
  mg_window_enable_action (self, "end-test", is_testing (self));
}

static void
show_editor (MgWindow *self)
{
  MgEditorPage *page = get_page (self);

  if (mg_editor_page_get_draft (page) == NULL)
    {
      g_autofree char *path = g_build_filename (self->profile->folder, "draft.json", NULL);
      g_autoptr (MgDraft) draft = mg_draft_new (path);

      mg_editor_page_set_draft (page, draft);
      mg_listen (self, draft, "changed", update_actions);
      mg_listen (self, draft, "changed", mg_window_update_share_actions);
      mg_listen (self, draft, "problem", mg_window_show_toast);
    }

  /* There is one play page, and test play needs it to come after the editor. */
  g_ptr_array_remove (self->trail,
                      gtk_stack_get_child_by_name (self->pages, g_type_name (MG_TYPE_PLAY_PAGE)));
  g_cancellable_cancel (self->opening);
  mg_window_show_page (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

/* Takes @design. */
static void
replace_draft (MgWindow *self, MgDesign *design)
{
  gboolean was_blank = mg_draft_is_blank (get_draft (self));

  if (mg_draft_change (get_draft (self), design, NULL) && !was_blank)
    mg_window_show_toast (self, _ ("Undo brings back the last draft"));
}

static void
report (MgWindow *self, gpointer file, gboolean saving, const GError *error)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *heading =
      g_strdup_printf (saving ? _ ("Could Not Save “%s”") : _ ("Could Not Open “%s”"), name);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_compat_show_alert (GTK_WINDOW (self), heading,
                          saving ? error->message : mg_file_describe_failure (error));
}

static void
create_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_editor (window);
}

/* During test play this just goes back. */
static void
edit_copy_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  MgLevel *level = mg_game_get_level (mg_session_get_game (self->session));

  show_editor (self);
  if (level != mg_window_get_edited_level (self))
    replace_draft (self, mg_design_new_from_spec (level->spec));
}

static void
clear_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  replace_draft (window, mg_draft_new_blank_design ());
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
kept_cb (GObject *store, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, &error);
  MgWindow *self = window;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (session == NULL)
    mg_window_show_toast (self, error->message);
  else if (mg_campaign_find_chapter (self->profile->campaign, mg_session_get_entry (session)) !=
           NULL)
    mg_window_show_toast (self,
                          _ ("This level comes with the game. Change it first, or use Save As."));
  else
    mg_window_show_toast (self, _ ("Saved to My Levels"));
}

static void
keep_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  mg_store_open_level_async (self->profile->store, mg_window_get_edited_level (self), 0,
                             self->lifetime, kept_cb, self);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (!saved)
    report (self, file, TRUE, error);
  else if (mg_draft_get_state (get_draft (self)) == MG_DRAFT_UNCUT)
    mg_window_show_toast (self, _ ("Saved the picture only, since it is not all cut into pieces"));
  else
    mg_window_show_toast (self, _ ("Level saved"));
}

static void
save_chosen_cb (GtkWindow *window, GFile *file)
{
  const MgDesign *design = mg_draft_get_design (get_draft (MG_WINDOW (window)));
  g_autoptr (MgLevelSpec) spec = mg_design_to_spec (design);

  if (spec == NULL)
    spec = mg_design_to_picture (design);

  char *text = mg_level_file_write (spec);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL, saved_cb,
                                       g_object_ref (window));
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *title = mg_draft_get_design (get_draft (window))->spec->title;

  mg_compat_save_file (window, _ ("Save Level"),
                       title != NULL && *title != '\0' ? title : _ ("Untitled"), ".mosaic",
                       save_chosen_cb);
}

/* An image takes the place of the picture and the cut, and leaves the texts. */
static void
photo_accepted_cb (MgWindow *self, const MgDesign *picture)
{
  const MgLevelSpec *before = mg_draft_get_design (get_draft (self))->spec;
  MgDesign *design = mg_design_copy (picture);

  design->spec->title = g_strdup (before->title);
  design->spec->author = g_strdup (before->author);
  design->spec->description = g_strdup (before->description);
  replace_draft (self, design);
  gtk_widget_grab_focus (GTK_WIDGET (get_page (self)));
}

static void
photo_loaded_cb (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) image = mg_photo_load_finish (result, &error);

  if (image == NULL)
    {
      report (window, file, FALSE, error);
      return;
    }

  GtkWidget *content = mg_photo_dialog_new (image);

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
      report (window, file, FALSE, error);
      return;
    }

  for (guint i = 0; i < warnings->len; i++)
    mg_window_show_toast (window, warnings->pdata[i]);
  replace_draft (window, g_steal_pointer (&design));
}

gboolean
mg_window_edit_file (MgWindow *self, GFile *file)
{
  if (!is_editing (self) || g_file_has_uri_scheme (file, MG_SHARE_SCHEME))
    return FALSE;

  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (g_str_has_prefix (type, "image/"))
    import_image (GTK_WINDOW (self), file);
  else
    mg_design_load_async (file, mg_renew_cancellable (&self->opening), level_loaded_cb, self);

  return TRUE;
}

void
mg_window_add_editor_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "clear-draft", clear_action },     { "create", create_action },
    { "edit-copy", edit_copy_action },   { "end-test", create_action },
    { "import-image", import_action },   { "keep-draft", keep_action },
    { "save-draft-as", save_as_action }, { "test-draft", test_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mg_listen (self, self->pages, "notify::visible-child", update_actions);
  update_actions (self);
}
