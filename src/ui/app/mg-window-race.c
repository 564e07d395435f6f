/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-race-page.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

/* The race page if it is on show, which it is for as long as there is a race. */
static MgRacePage *
find_page (MgWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return MG_IS_RACE_PAGE (page) ? MG_RACE_PAGE (page) : NULL;
}

static MgRaceHost *
get_host (MgWindow *self)
{
  return find_page (self) != NULL ? mg_race_page_get_host (find_page (self)) : NULL;
}

static const MgRaceState *
get_hosted_state (MgWindow *self)
{
  return get_host (self) != NULL ? mg_race_get_state (mg_race_host_get_race (get_host (self)))
                                 : NULL;
}

static void
update_actions (MgWindow *self)
{
  const MgRaceState *state = get_hosted_state (self);

  mg_window_enable_action (self, "copy-invitation", state != NULL);
  mg_window_enable_action (self, "end-round",
                           state != NULL && state->phase == MG_RACE_PHASE_PLAYING);
}

static void
leave (MgWindow *self)
{
  if (find_page (self) != NULL)
    mg_race_page_leave (find_page (self));
}

static gboolean
has_guests (MgWindow *self)
{
  const MgRaceState *state = get_hosted_state (self);

  return state != NULL && mg_race_state_count (state, MG_RACE_PRESENCE_HERE) +
                                  mg_race_state_count (state, MG_RACE_PRESENCE_AWAY) >
                              1;
}

static gboolean
is_guest_in_match (MgWindow *self)
{
  MgRace *race = find_page (self) != NULL ? mg_race_page_get_race (find_page (self)) : NULL;
  const MgRaceState *state = race != NULL ? mg_race_get_state (race) : NULL;

  return state != NULL && get_host (self) == NULL &&
         mg_race_get_status (race) != MG_RACE_STATUS_ENDED && state->phase != MG_RACE_PHASE_LOBBY &&
         !mg_race_state_is_over (state);
}

/* Leaves the race and returns TRUE, unless that would cost someone a match. Then it asks, and calls
 * @confirmed if the player goes ahead. */
static gboolean
leave_or_ask (MgWindow *self, MgConfirmedFunc confirmed, gpointer object)
{
  if (has_guests (self))
    {
      mg_compat_confirm (GTK_WINDOW (self), _ ("End the Race?"),
                         _ ("You are the host, so leaving ends the race for everyone."),
                         _ ("_End Race"), confirmed, object);
      return FALSE;
    }

  if (is_guest_in_match (self))
    {
      mg_compat_confirm (GTK_WINDOW (self), _ ("Leave the Race?"),
                         _ ("The match goes on without you."), _ ("_Leave"), confirmed, object);
      return FALSE;
    }

  leave (self);
  return TRUE;
}

static void
move_on_cb (GtkWindow *window, gpointer page)
{
  leave (MG_WINDOW (window));
  mg_window_show_page (MG_WINDOW (window), page);
}

gboolean
mg_window_leave_race_for (MgWindow *self, gpointer page)
{
  return MG_IS_RACE_PAGE (page) || leave_or_ask (self, move_on_cb, page);
}

/* A window cannot be closed while its dialog is still answering. */
static gboolean
close_cb (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

static void
close_confirmed_cb (GtkWindow *window, gpointer object)
{
  leave (MG_WINDOW (window));
  g_idle_add_full (G_PRIORITY_DEFAULT, close_cb, g_object_ref (window), g_object_unref);
}

gboolean
mg_window_leave_race_to_close (MgWindow *self)
{
  return leave_or_ask (self, close_confirmed_cb, self);
}

static gboolean
close_request_cb (MgWindow *self)
{
  return mg_window_leave_race_to_close (self) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

static MgRacePage *
show_race (MgWindow *self)
{
  MgRacePage *page = mg_window_get_page (self, MG_TYPE_RACE_PAGE);

  if (gtk_widget_get_parent (GTK_WIDGET (page)) == NULL)
    {
      mg_race_page_set_settings (page, self->profile->settings);
      mg_listen (self, page, "changed", update_actions);
    }
  g_cancellable_cancel (self->opening);
  mg_window_show_page (self, page);
  gtk_widget_grab_focus (GTK_WIDGET (page));

  return page;
}

static void
offer_cb (GtkWindow *window, gpointer text)
{
  mg_race_page_offer (show_race (MG_WINDOW (window)), gtk_string_object_get_string (text));
}

void
mg_window_open_invitation (MgWindow *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  MgInvitation invitation;

  if (!mg_invitation_read (&invitation, text, &error))
    {
      mg_window_report_failure (self, _ ("Could Not Open the Invitation"), error->message);
      return;
    }

  if (get_host (self) != NULL &&
      g_str_equal (invitation.secret, mg_race_host_get_invitation (get_host (self))->secret))
    {
      mg_window_show_toast (self, _ ("This is the invitation to your own race"));
      return;
    }

  g_autofree char *written = mg_invitation_write (&invitation);
  g_autoptr (GtkStringObject) held = gtk_string_object_new (written);

  if (leave_or_ask (self, offer_cb, held))
    offer_cb (GTK_WINDOW (self), held);
}

static void
race_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_race (window);
}

static void
copy_invitation_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *link =
      mg_invitation_write_link (mg_race_host_get_invitation (get_host (window)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), link);
  mg_window_show_toast (window, _ ("Link copied"));
}

static void
end_round_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_race_host_end_round (get_host (window));
}

void
mg_window_add_race_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "copy-invitation", copy_invitation_action },
    { "end-round", end_round_action },
    { "race", race_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
  update_actions (self);
}
