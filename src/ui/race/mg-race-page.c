/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-page.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-duration.h"
#include "mg-play-actions.h"
#include "mg-race-finish.h"
#include "mg-race-lobby.h"
#include "mg-race-memory.h"
#include "mg-race-results.h"
#include "mg-race-start.h"
#include "mg-race-text.h"
#include "mg-race-track.h"
#include "mg-table.h"
#include "mg-widget-util.h"

/* Milliseconds for which the last to finish see their mosaic before the results cover it. */
#define TIME_TO_ADMIRE 2000

struct _MgRacePage
{
  MgPage parent_instance;

  MgNavigator *navigator;
  GSettings *settings;
  MgRace *race;
  MgRaceHost *host;
  MgGame *game; /* on the table */
  guint admiring_source;

  AdwWindowTitle *title;
  GtkLabel *timer;
  GtkLabel *banner;
  MgRaceTrack *track;
  GtkStack *views;
  MgRaceStart *start;
  MgRaceLobby *lobby;
  GtkWidget *countdown;
  GtkLabel *count;
  GtkLabel *count_caption;
  MgTable *table;
  MgRaceResults *results;
};

G_DEFINE_FINAL_TYPE (MgRacePage, mg_race_page, MG_TYPE_PAGE)

/* Sets the text of @label, and has a screen reader speak it if it is news. */
static void
tell (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return;

  gtk_label_set_text (label, text);
  if (*text != '\0')
    mg_compat_announce (GTK_WIDGET (label), text);
}

static void
show_problem (MgRacePage *self, const char *problem)
{
  gtk_widget_set_visible (GTK_WIDGET (self->banner), problem != NULL);
  tell (self->banner, problem != NULL ? problem : "");
}

static gboolean
is_showing (MgRacePage *self, gpointer view)
{
  return gtk_stack_get_visible_child (self->views) == view;
}

static void
show_view (MgRacePage *self, gpointer view)
{
  gboolean playing = view == self->table;

  g_clear_handle_id (&self->admiring_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->timer), playing);
  gtk_widget_set_visible (GTK_WIDGET (self->track),
                          playing && !gtk_widget_get_visible (GTK_WIDGET (self->banner)));
  if (is_showing (self, view))
    return;

  if (!playing && self->game != NULL)
    {
      mg_game_cancel (self->game);
      mg_observe (&self->game, NULL, self, NULL);
      gtk_widget_insert_action_group (GTK_WIDGET (self), "game", NULL);
    }
  gtk_stack_set_visible_child (self->views, view);
  gtk_widget_grab_focus (view);
}

static void
update_timer (MgRacePage *self)
{
  mg_label_take_text (self->timer, mg_duration_format (mg_race_get_milliseconds (self->race)));
}

static void
update_panel (MgRacePage *self)
{
  mg_table_show_panel (self->table,
                       mg_game_get_solved (self->game) ? mg_race_finish_new (self->race) : NULL);
}

static void
lay_table (MgRacePage *self, MgGame *game)
{
  g_autoptr (GSimpleActionGroup) actions = mg_play_actions_new_for_race (game);

  mg_observe (&self->game, game, self, NULL);
  mg_listen (self, game, "notify::solved", update_panel);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (actions));
  mg_table_set_game (self->table, game, NULL);
  mg_table_offer_tools (self->table, mg_think_tools_for_mode (MG_MODE_RACE), MG_THINK_NONE);
  update_panel (self);
}

static void
show_round (MgRacePage *self)
{
  if (self->game != mg_race_get_game (self->race))
    lay_table (self, mg_race_get_game (self->race));

  update_timer (self);
  mg_race_track_show (self->track, self->race);
  show_view (self, self->table);
}

static void
show_countdown (MgRacePage *self, const MgRaceState *state)
{
  gboolean counting = state->phase == MG_RACE_PHASE_COUNTDOWN;
  g_autofree char *count = counting ? g_strdup_printf ("%u", state->countdown) : g_strdup ("…");

  tell (self->count, count);
  gtk_label_set_text (self->count_caption, counting ? _ ("Get Ready") : _ ("Cutting Pieces…"));
  show_view (self, self->countdown);
}

static void
admired_cb (gpointer user_data)
{
  MgRacePage *self = user_data;

  show_view (self, self->results);
}

static void
show_results (MgRacePage *self)
{
  mg_race_results_show (self->results, self->race, self->host);

  if (self->game == NULL || !mg_game_get_solved (self->game))
    {
      show_view (self, self->results);
    }
  else if (self->admiring_source == 0)
    {
      mg_race_track_show (self->track, self->race);
      self->admiring_source = g_timeout_add_once (TIME_TO_ADMIRE, admired_cb, self);
    }
}

static void
update_title (MgRacePage *self, const MgRaceState *state)
{
  gboolean in_match = state != NULL && state->phase != MG_RACE_PHASE_LOBBY;
  g_autofree char *round = in_match ? mg_race_text_round (state) : NULL;
  g_autofree char *last_call = NULL;

  if (in_match && state->phase == MG_RACE_PHASE_PLAYING && state->countdown > 0 &&
      mg_race_get_status (self->race) == MG_RACE_STATUS_JOINED)
    last_call = g_strdup_printf (ngettext ("%u second left", "%u seconds left", state->countdown),
                                 state->countdown);

  adw_window_title_set_title (self->title, in_match ? round : _ ("Race"));
  adw_window_title_set_subtitle (self->title, last_call);
}

static void
leave_as_guest (MgRacePage *self)
{
  mg_race_leave (self->race);
  mg_race_memory_update (self->settings, self->race);
}

/* The views keep references, so letting go would not be enough. */
static void
drop_race (MgRacePage *self)
{
  g_clear_handle_id (&self->admiring_source, g_source_remove);
  if (self->host != NULL)
    mg_race_host_close (self->host);
  else if (self->race != NULL)
    leave_as_guest (self);

  mg_observe (&self->race, NULL, self, NULL);
  mg_observe (&self->host, NULL, self, NULL);
}

/* Goes back to the form. If this player hosts, the race ends for everyone. */
static void
leave_race (MgRacePage *self)
{
  drop_race (self);
  show_problem (self, NULL);
  update_title (self, NULL);
  show_view (self, self->start);
  mg_navigator_update_actions (self->navigator);
}

/* Returns FALSE if the race has ended and left nothing worth staying for. */
static gboolean
report_connection (MgRacePage *self, MgRacePhase phase)
{
  const GError *error = mg_race_get_error (self->race);
  gboolean playing = phase == MG_RACE_PHASE_PLAYING && mg_race_get_game (self->race) != NULL;
  g_autofree char *problem = NULL;

  if (mg_race_get_status (self->race) == MG_RACE_STATUS_REJOINING)
    problem = g_strdup (_ ("The connection broke. Reconnecting…"));
  else if (error != NULL && playing)
    problem = g_strjoin (" ", error->message, _ ("You can finish on your own."), NULL);
  else if (error != NULL)
    problem = g_strdup (error->message);

  gboolean staying = error == NULL || playing || phase == MG_RACE_PHASE_RESULTS;

  if (!staying)
    leave_race (self);
  show_problem (self, problem);

  return staying;
}

static void
race_changed_cb (MgRacePage *self)
{
  const MgRaceState *state = mg_race_get_state (self->race);

  if (self->host == NULL)
    mg_race_memory_update (self->settings, self->race);
  if (state == NULL || !report_connection (self, state->phase))
    return;

  /* First, so that a button whose action this enables can take the focus. */
  mg_navigator_update_actions (self->navigator);
  update_title (self, state);
  if (state->phase == MG_RACE_PHASE_LOBBY)
    {
      mg_race_lobby_show (self->lobby, self->race, self->host);
      show_view (self, self->lobby);
    }
  else if (state->phase == MG_RACE_PHASE_RESULTS)
    {
      show_results (self);
    }
  else if (state->phase == MG_RACE_PHASE_PLAYING && mg_race_get_game (self->race) != NULL)
    {
      show_round (self);
    }
  else
    {
      show_countdown (self, state);
    }
}

static void
host_failed_cb (MgRacePage *self, const GError *error)
{
  mg_compat_show_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                        _ ("Could Not Start the Round"), error->message);
}

static void
started_cb (MgRacePage *self, MgRace *race, MgRaceHost *host)
{
  drop_race (self);
  mg_observe (&self->race, race, self, G_CALLBACK (race_changed_cb));
  mg_observe (&self->host, host, self, NULL);
  mg_listen (self, race, "tick", update_timer);
  if (host != NULL)
    mg_listen (self, host, "failed", host_failed_cb);

  race_changed_cb (self);
}

static gboolean
mg_race_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (MG_RACE_PAGE (widget)->views));
}

static void
mg_race_page_dispose (GObject *object)
{
  MgRacePage *self = MG_RACE_PAGE (object);

  drop_race (self);
  mg_observe (&self->game, NULL, self, NULL);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mg_race_page_parent_class)->dispose (object);
}

static void
mg_race_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgRacePage *self = MG_RACE_PAGE (page);

  self->navigator = navigator;
  self->settings = g_object_ref (mg_navigator_get_profile (navigator)->settings);
  mg_race_start_set_settings (self->start, self->settings);
}

static gboolean
mg_race_page_ask_to_leave (MgPage *page, MgConfirmedFunc confirmed, gpointer object)
{
  MgRacePage *self = MG_RACE_PAGE (page);
  GtkWindow *window = mg_navigator_get_window (self->navigator);
  const MgRaceState *state = self->race != NULL ? mg_race_get_state (self->race) : NULL;

  if (state == NULL)
    return FALSE;

  guint n_players = mg_race_state_count (state, MG_RACE_PRESENCE_HERE) +
                    mg_race_state_count (state, MG_RACE_PRESENCE_AWAY);
  gboolean in_match = mg_race_get_status (self->race) != MG_RACE_STATUS_ENDED &&
                      state->phase != MG_RACE_PHASE_LOBBY && !mg_race_state_is_over (state);

  if (self->host != NULL && n_players > 1)
    mg_compat_confirm (window, _ ("End the Race?"),
                       _ ("You are the host, so leaving ends the race for everyone."),
                       _ ("_End Race"), confirmed, object);
  else if (self->host == NULL && in_match)
    mg_compat_confirm (window, _ ("Leave the Race?"), _ ("The match goes on without you."),
                       _ ("_Leave"), confirmed, object);
  else
    return FALSE;

  return TRUE;
}

static void
mg_race_page_leave (MgPage *page)
{
  leave_race (MG_RACE_PAGE (page));
}

static void
mg_race_page_class_init (MgRacePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->title = N_ ("Race");
  page_class->set_up = mg_race_page_set_up;
  page_class->ask_to_leave = mg_race_page_ask_to_leave;
  page_class->leave = mg_race_page_leave;

  G_OBJECT_CLASS (klass)->dispose = mg_race_page_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_race_page_grab_focus;

  g_type_ensure (MG_TYPE_RACE_LOBBY);
  g_type_ensure (MG_TYPE_RACE_RESULTS);
  g_type_ensure (MG_TYPE_RACE_START);
  g_type_ensure (MG_TYPE_RACE_TRACK);
  g_type_ensure (MG_TYPE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, title);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, timer);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, banner);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, track);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, views);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, start);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, lobby);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, countdown);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, count);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, count_caption);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, table);
  gtk_widget_class_bind_template_child (widget_class, MgRacePage, results);
  gtk_widget_class_bind_template_callback (widget_class, show_problem);
  gtk_widget_class_bind_template_callback (widget_class, started_cb);
}

static void
mg_race_page_init (MgRacePage *self)
{
  /* Children look for actions only in the ancestors that had a group when they were added. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_play_actions_add_shortcuts (GTK_WIDGET (self->table));
  update_title (self, NULL);
}

void
mg_race_page_offer (MgRacePage *self, const char *invitation)
{
  leave_race (self);
  mg_race_start_set_invitation (self->start, invitation);
}

MgRaceHost *
mg_race_page_get_host (MgRacePage *self)
{
  return self->host;
}
