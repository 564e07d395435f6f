/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-lobby.h"

#include <glib/gi18n.h>

#include "mg-generator.h"
#include "mg-race-invitation.h"
#include "mg-race-roster.h"
#include "mg-race-text.h"
#include "mg-rule-chooser.h"
#include "mg-widget-util.h"

struct _MgRaceLobby
{
  AdwBin parent_instance;

  MgRace *race;
  MgRaceHost *host;

  MgRaceInvitation *invitation;
  GtkLabel *summary;
  MgRaceRoster *roster;
  GtkWidget *rules;
  AdwComboRow *size;
  AdwComboRow *grade;
  MgRuleChooser *chooser;
  AdwComboRow *feedback;
  AdwComboRow *rounds;
  GtkLabel *status;
  GtkWidget *start;
  GtkWidget *ready;
};

G_DEFINE_FINAL_TYPE (MgRaceLobby, mg_race_lobby, ADW_TYPE_BIN)

static gboolean
is_ready (MgRaceLobby *self)
{
  return mg_race_get_state (self->race)->players[mg_race_get_seat (self->race)].ready;
}

static void
rules_changed_cb (MgRaceLobby *self)
{
  if (self->host == NULL)
    return;

  MgRaceRules rules = {
    .size = MG_GENERATOR_MIN_SIDE + adw_combo_row_get_selected (self->size),
    .grade = MG_GRADE_EASY + adw_combo_row_get_selected (self->grade),
    .guided = adw_combo_row_get_selected (self->feedback) == 0,
    .n_rounds = 1 + adw_combo_row_get_selected (self->rounds),
  };

  mg_race_host_set_level_rules (self->host, mg_rule_chooser_get_rules (self->chooser));
  mg_race_host_set_rules (self->host, &rules);
}

static void
start_cb (MgRaceLobby *self)
{
  mg_race_host_start (self->host);
}

static void
ready_cb (MgRaceLobby *self)
{
  mg_race_set_ready (self->race, !is_ready (self));
}

static gboolean
mg_race_lobby_grab_focus (GtkWidget *widget)
{
  MgRaceLobby *self = MG_RACE_LOBBY (widget);

  return gtk_widget_grab_focus (self->host != NULL ? GTK_WIDGET (self->invitation) : self->ready);
}

static void
mg_race_lobby_dispose (GObject *object)
{
  MgRaceLobby *self = MG_RACE_LOBBY (object);

  g_clear_object (&self->race);
  g_clear_object (&self->host);

  G_OBJECT_CLASS (mg_race_lobby_parent_class)->dispose (object);
}

static void
mg_race_lobby_class_init (MgRaceLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_race_lobby_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_race_lobby_grab_focus;

  g_type_ensure (MG_TYPE_RACE_INVITATION);
  g_type_ensure (MG_TYPE_RACE_ROSTER);
  g_type_ensure (MG_TYPE_RULE_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, invitation);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, summary);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, roster);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, rules);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, size);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, grade);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, chooser);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, feedback);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, rounds);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, status);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, start);
  gtk_widget_class_bind_template_child (widget_class, MgRaceLobby, ready);
  gtk_widget_class_bind_template_callback (widget_class, rules_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, ready_cb);
}

static GtkStringList *
add_choices (AdwComboRow *row)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);

  adw_combo_row_set_model (row, G_LIST_MODEL (choices));
  return choices;
}

static void
mg_race_lobby_init (MgRaceLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkStringList *sizes = add_choices (self->size);
  GtkStringList *grades = add_choices (self->grade);
  GtkStringList *rounds = add_choices (self->rounds);

  for (guint side = MG_GENERATOR_MIN_SIDE; side <= MG_GENERATOR_MAX_SIDE; side++)
    gtk_string_list_take (sizes, g_strdup_printf ("%u×%u", side, side));
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    gtk_string_list_append (grades, mg_grade_get_label (grade));
  for (guint n = 1; n <= MG_RACE_MAX_ROUNDS; n++)
    gtk_string_list_take (rounds, g_strdup_printf ("%u", n));
}

/* From here on the rows lead and the host follows. */
static void
take_host (MgRaceLobby *self, MgRaceHost *host, const MgRaceRules *rules)
{
  g_clear_object (&self->host);
  if (host == NULL)
    return;

  adw_combo_row_set_selected (self->size, rules->size - MG_GENERATOR_MIN_SIDE);
  adw_combo_row_set_selected (self->grade, rules->grade - MG_GRADE_EASY);
  mg_rule_chooser_set_rules (self->chooser, mg_race_host_get_level_rules (host));
  adw_combo_row_set_selected (self->feedback, !rules->guided);
  adw_combo_row_set_selected (self->rounds, rules->n_rounds - 1);
  mg_race_invitation_show (self->invitation, host);
  self->host = g_object_ref (host);
}

static const char *
describe_wait (MgRaceLobby *self, const MgRaceState *state)
{
  if (self->host == NULL && !is_ready (self))
    return _ ("Say when you are ready");
  if (mg_race_state_count (state, MG_RACE_PRESENCE_HERE) < 2)
    return _ ("Waiting for someone to join");
  if (!mg_race_state_can_start (state))
    return _ ("Waiting for everyone to be ready");

  return self->host != NULL ? _ ("Everyone is ready") : _ ("Waiting for the host to start");
}

void
mg_race_lobby_show (MgRaceLobby *self, MgRace *race, MgRaceHost *host)
{
  const MgRaceState *state = mg_race_get_state (race);

  g_set_object (&self->race, race);
  if (host != self->host)
    take_host (self, host, &state->rules);

  gtk_widget_set_visible (GTK_WIDGET (self->invitation), host != NULL);
  gtk_widget_set_visible (self->rules, host != NULL);
  gtk_widget_set_visible (self->start, host != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), host == NULL);
  gtk_widget_set_visible (self->ready, host == NULL);

  mg_race_roster_show (self->roster, race, host);
  mg_label_take_text (self->summary, mg_race_text_rules (state));
  gtk_label_set_text (self->status, describe_wait (self, state));
  gtk_widget_set_sensitive (self->start, mg_race_state_can_start (state));
  gtk_button_set_label (GTK_BUTTON (self->ready),
                        is_ready (self) ? _ ("Not _Ready") : _ ("I’m _Ready"));
  mg_widget_set_css_class (self->ready, "suggested-action", !is_ready (self));
}
