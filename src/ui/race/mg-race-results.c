/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-results.h"

#include <glib/gi18n.h>

#include "mg-race-roster.h"
#include "mg-race-text.h"
#include "mg-widget-util.h"

struct _MgRaceResults
{
  AdwBin parent_instance;

  MgRaceHost *host;

  GtkImage *emblem;
  GtkLabel *heading;
  MgRaceRoster *roster;
  GtkLabel *status;
  GtkWidget *next;
};

G_DEFINE_FINAL_TYPE (MgRaceResults, mg_race_results, ADW_TYPE_BIN)

static void
next_cb (MgRaceResults *self)
{
  if (mg_race_state_is_over (mg_race_get_state (mg_race_host_get_race (self->host))))
    mg_race_host_rematch (self->host);
  else
    mg_race_host_start (self->host);
}

static gboolean
mg_race_results_grab_focus (GtkWidget *widget)
{
  MgRaceResults *self = MG_RACE_RESULTS (widget);

  return self->host != NULL && gtk_widget_grab_focus (self->next);
}

static void
mg_race_results_dispose (GObject *object)
{
  MgRaceResults *self = MG_RACE_RESULTS (object);

  g_clear_object (&self->host);

  G_OBJECT_CLASS (mg_race_results_parent_class)->dispose (object);
}

static void
mg_race_results_class_init (MgRaceResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_race_results_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_race_results_grab_focus;

  g_type_ensure (MG_TYPE_RACE_ROSTER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-results.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRaceResults, emblem);
  gtk_widget_class_bind_template_child (widget_class, MgRaceResults, heading);
  gtk_widget_class_bind_template_child (widget_class, MgRaceResults, roster);
  gtk_widget_class_bind_template_child (widget_class, MgRaceResults, status);
  gtk_widget_class_bind_template_child (widget_class, MgRaceResults, next);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
mg_race_results_init (MgRaceResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_race_results_show (MgRaceResults *self, MgRace *race, MgRaceHost *host)
{
  gboolean over = mg_race_state_is_over (mg_race_get_state (race));
  const char *wait =
      over ? _ ("The host can call a rematch") : _ ("Waiting for the host to start the next round");

  g_set_object (&self->host, host);

  gtk_image_set_from_icon_name (self->emblem, over ? "mg-star-symbolic" : "mg-race-symbolic");
  mg_widget_set_css_class (GTK_WIDGET (self->emblem), "gold", over);
  mg_label_take_text (self->heading, mg_race_text_winner (race));
  mg_race_roster_show (self->roster, race, host);

  gtk_label_set_text (self->status, wait);
  gtk_widget_set_visible (GTK_WIDGET (self->status),
                          host == NULL && mg_race_get_status (race) != MG_RACE_STATUS_ENDED);
  gtk_button_set_label (GTK_BUTTON (self->next), over ? _ ("_Rematch") : _ ("_Next Round"));
  gtk_widget_set_visible (self->next, host != NULL);
}
