/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-finish.h"

#include <glib/gi18n.h>

#include "mg-duration.h"
#include "mg-race-text.h"
#include "mg-widget-util.h"

struct _MgRaceFinish
{
  AdwBin parent_instance;

  MgRace *race;

  GtkLabel *heading;
  GtkLabel *result;
  GtkLabel *status;
  GtkWidget *end;
};

G_DEFINE_FINAL_TYPE (MgRaceFinish, mg_race_finish, ADW_TYPE_BIN)

/* The place and the time are the host's, once it has given them. */
static void
update (MgRaceFinish *self)
{
  const MgRaceState *state = mg_race_get_state (self->race);
  guint seat = mg_race_get_seat (self->race);
  const MgRacePlayer *player = &state->players[seat];
  gboolean waiting = state->phase == MG_RACE_PHASE_PLAYING && player->rank > 0 &&
                     mg_race_get_status (self->race) == MG_RACE_STATUS_JOINED;

  if (state->phase != MG_RACE_PHASE_PLAYING && state->phase != MG_RACE_PHASE_RESULTS)
    return;

  gtk_label_set_text (self->heading,
                      player->rank == 1 ? _ ("You Win the Round") : _ ("Mosaic Restored"));
  mg_label_take_text (
      self->result, player->rank > 0 ? mg_race_text_finish (player)
                                     : mg_duration_format (mg_race_get_milliseconds (self->race)));
  gtk_label_set_text (self->status, waiting ? _ ("Waiting for the others to finish") : "");
  gtk_widget_set_visible (self->end, waiting && seat == MG_RACE_HOST_SEAT);
}

static void
mg_race_finish_dispose (GObject *object)
{
  MgRaceFinish *self = MG_RACE_FINISH (object);

  g_clear_object (&self->race);

  G_OBJECT_CLASS (mg_race_finish_parent_class)->dispose (object);
}

static void
mg_race_finish_class_init (MgRaceFinishClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_race_finish_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-finish.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRaceFinish, heading);
  gtk_widget_class_bind_template_child (widget_class, MgRaceFinish, result);
  gtk_widget_class_bind_template_child (widget_class, MgRaceFinish, status);
  gtk_widget_class_bind_template_child (widget_class, MgRaceFinish, end);
}

static void
mg_race_finish_init (MgRaceFinish *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_race_finish_new (MgRace *race)
{
  MgRaceFinish *self = g_object_new (MG_TYPE_RACE_FINISH, NULL);

  mg_observe (&self->race, race, self, G_CALLBACK (update));
  update (self);

  return GTK_WIDGET (self);
}
