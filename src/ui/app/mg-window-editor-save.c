/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-output-file.h"
#include "mg-window-private.h"

static MgDraft *
get_draft (MgWindow *self)
{
  return mg_draft_list_get_draft (self->profile->drafts);
}

/* The application stays until a save has ended, even if the window does not. */
static gpointer
begin_saving (GtkWindow *window)
{
  g_application_hold (g_application_get_default ());
  return g_object_ref (window);
}

/* Returns whether there is still someone to tell. */
static gboolean
end_saving (MgWindow *self)
{
  g_application_release (g_application_get_default ());
  return gtk_widget_get_visible (GTK_WIDGET (self));
}

static void
report (MgWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  mg_compat_show_alert (GTK_WINDOW (self), heading, error->message);
}

static void
kept_cb (GObject *drafts, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean kept = mg_draft_list_keep_finish (MG_DRAFT_LIST (drafts), result, &error);

  if (!end_saving (self))
    return;

  if (kept)
    mg_window_show_toast (self, _ ("Saved to My Levels"));
  else
    mg_compat_show_alert (GTK_WINDOW (self), _ ("Could Not Save to My Levels"), error->message);
}

/* The window may have been handed another draft while it asked. */
static void
keep (GtkWindow *window, MgDraftEntry *asked_about, gboolean replace)
{
  MgDraftList *drafts = MG_WINDOW (window)->profile->drafts;

  if (mg_draft_list_get_open (drafts) == asked_about)
    mg_draft_list_keep_async (drafts, replace, kept_cb, begin_saving (window));
}

static void
replace_cb (GtkWindow *window, gpointer entry)
{
  keep (window, entry, TRUE);
}

static void
keep_both_cb (GtkWindow *window, gpointer entry)
{
  keep (window, entry, FALSE);
}

static void
keep_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgDraftList *drafts = MG_WINDOW (window)->profile->drafts;
  MgDraftEntry *entry = mg_draft_list_get_open (drafts);

  if (!mg_draft_list_would_lose_progress (drafts))
    keep (window, entry, TRUE);
  else
    mg_compat_confirm_or (window, _ ("Replace the Played Version?"),
                          _ ("The version in My Levels has been played. Replacing it deletes the "
                             "progress and the records in it."),
                          _ ("_Replace"), replace_cb, _ ("_Keep Both"), keep_both_cb, entry);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean saved = mg_output_file_write_finish (result, &error);

  if (!end_saving (self))
    return;

  if (!saved)
    report (self, G_FILE (file), error);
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

  mg_output_file_write_async (file, bytes, saved_cb, begin_saving (window));
}

static void
save_as_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *title = mg_draft_get_design (get_draft (window))->spec->title;

  mg_compat_save_file (window, _ ("Save Level"),
                       title != NULL && *title != '\0' ? title : _ ("Untitled"), ".mosaic",
                       save_chosen_cb);
}

void
mg_window_add_editor_save_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "keep-draft", keep_action },
    { "save-draft-as", save_as_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
