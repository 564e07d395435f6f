/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-actions.h"

#include <glib/gi18n.h>

#include "mg-race-invitation.h"
#include "mg-race-page.h"

/* The race page is on show for as long as there is a race. */
static MgRaceHost *
get_host (MgNavigator *navigator)
{
  gpointer page = mg_navigator_get_visible (navigator);

  return MG_IS_RACE_PAGE (page) ? mg_race_page_get_host (page) : NULL;
}

static const MgRaceState *
get_hosted_state (MgNavigator *navigator)
{
  return get_host (navigator) != NULL
             ? mg_race_get_state (mg_race_host_get_race (get_host (navigator)))
             : NULL;
}

static gboolean
is_hosting (MgNavigator *navigator)
{
  return get_hosted_state (navigator) != NULL;
}

static gboolean
is_hosting_round (MgNavigator *navigator)
{
  return is_hosting (navigator) && get_hosted_state (navigator)->phase == MG_RACE_PHASE_PLAYING;
}

static MgRacePage *
show_race (MgNavigator *navigator)
{
  mg_navigator_cancel_opening (navigator);
  return mg_navigator_show (navigator, MG_TYPE_RACE_PAGE);
}

static void
offer_cb (GtkWindow *window, gpointer text)
{
  mg_race_page_offer (show_race (mg_navigator_from_widget (window)),
                      gtk_string_object_get_string (text));
}

void
mg_race_open_invitation (MgNavigator *navigator, const char *text)
{
  g_autoptr (GError) error = NULL;
  MgInvitation invitation;

  if (!mg_invitation_read (&invitation, text, &error))
    {
      mg_navigator_report_failure (navigator, _ ("Could Not Open the Invitation"), error->message);
      return;
    }

  if (get_host (navigator) != NULL &&
      g_str_equal (invitation.secret, mg_race_host_get_invitation (get_host (navigator))->secret))
    {
      mg_navigator_show_toast (navigator, _ ("This is the invitation to your own race"));
      return;
    }

  g_autofree char *written = mg_invitation_write (&invitation);
  g_autoptr (GtkStringObject) held = gtk_string_object_new (written);

  if (mg_navigator_try_to_leave (navigator, offer_cb, held))
    offer_cb (mg_navigator_get_window (navigator), held);
}

static void
race_action (MgNavigator *navigator, GVariant *parameter)
{
  show_race (navigator);
}

static void
copy_invitation_action (MgNavigator *navigator, GVariant *parameter)
{
  g_autofree char *link =
      mg_invitation_write_link (mg_race_host_get_invitation (get_host (navigator)));

  mg_navigator_copy (navigator, link, _ ("Link copied"));
}

static void
show_invitation_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_race_invitation_present (mg_navigator_get_window (navigator), get_host (navigator));
}

static void
end_round_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_race_host_end_round (get_host (navigator));
}

void
mg_race_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "copy-invitation", copy_invitation_action, NULL, is_hosting },
    { "end-round", end_round_action, NULL, is_hosting_round },
    { "race", race_action },
    { "show-invitation", show_invitation_action, NULL, is_hosting },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
