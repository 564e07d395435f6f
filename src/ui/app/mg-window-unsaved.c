/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window does while something cannot be saved: a banner, and a question before quitting.
 */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-play-page.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

#define LEVEL_KEY "mg-unsaved-level"

static gboolean
is_playing (MgWindow *self)
{
  return MG_IS_PLAY_PAGE (gtk_stack_get_visible_child (self->pages));
}

static void
update_action (MgWindow *self)
{
  mg_window_enable_action (self, "save-elsewhere",
                           is_playing (self) || g_action_group_get_action_enabled (
                                                    G_ACTION_GROUP (self), "save-draft-as"));
}

static void
update_banner (MgWindow *self)
{
  g_autofree char *failure = mg_store_dup_failure (self->profile->store);

  gtk_widget_set_visible (self->banner, failure != NULL);
  if (failure == NULL)
    return;

  gtk_label_set_text (self->failure, failure);
  mg_compat_announce (self->banner, failure);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);
  gboolean saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (saved)
    mg_window_show_toast (self, _ ("Saved the level, but not your progress in it"));
  else
    mg_compat_show_alert (GTK_WINDOW (self), heading, error->message);
}

static void
chosen_cb (GtkWindow *window, GFile *file)
{
  const MgLevel *level = g_object_get_data (G_OBJECT (window), LEVEL_KEY);
  char *text = mg_level_file_write (level->spec);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL, saved_cb,
                                       g_object_ref (window));
}

static void
save_elsewhere_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  if (!is_playing (self))
    {
      g_action_group_activate_action (window, "save-draft-as", NULL);
      return;
    }

  /* A link may replace the game while the dialog is open. */
  g_object_set_data_full (window, LEVEL_KEY,
                          mg_level_ref (mg_game_get_level (mg_session_get_game (self->session))),
                          (GDestroyNotify) mg_level_unref);
  mg_compat_save_file (window, _ ("Save Level"), mg_session_dup_title (self->session), ".mosaic",
                       chosen_cb);
}

static gboolean
close_cb (gpointer window)
{
  if (mg_window_leave_race_to_close (window))
    gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* A window cannot be closed while its dialog is still answering. */
static void
quit_confirmed_cb (GtkWindow *window, gpointer object)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_cb, g_object_ref (window), g_object_unref);
}

static gboolean
close_request_cb (MgWindow *self)
{
  mg_store_flush (self->profile->store);

  g_autofree char *failure = mg_store_dup_failure (self->profile->store);

  if (failure == NULL)
    return GDK_EVENT_PROPAGATE;

  mg_compat_confirm (GTK_WINDOW (self), _ ("Quit and Lose Unsaved Changes?"), failure,
                     _ ("_Quit Anyway"), quit_confirmed_cb, self);
  return GDK_EVENT_STOP;
}

void
mg_window_guard_unsaved (MgWindow *self)
{
  static const GActionEntry actions[] = { { "save-elsewhere", save_elsewhere_action } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
  mg_listen (self, self->pages, "notify::visible-child", update_action);
}

void
mg_window_watch_store (MgWindow *self)
{
  mg_listen (self, self->profile->store, "problem", mg_window_show_toast);
  mg_listen (self, self->profile->store, "failure-changed", update_banner);
  update_banner (self);
}
