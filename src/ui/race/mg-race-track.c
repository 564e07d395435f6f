/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-track.h"

#include <glib/gi18n.h>

#include "mg-race-text.h"
#include "mg-widget-util.h"

#define NEARLY_THERE 0.95

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *count;
  GtkProgressBar *bar;
} Lane;

struct _MgRaceTrack
{
  AdwBin parent_instance;

  GtkFlowBox *flow;
  Lane lanes[MG_RACE_MAX_PLAYERS]; /* by seat */
};

G_DEFINE_FINAL_TYPE (MgRaceTrack, mg_race_track, ADW_TYPE_BIN)

static void
mg_race_track_class_init (MgRaceTrackClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "racetrack");
}

static Lane
make_lane (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 1, NULL);
  Lane lane = {
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", grid, "focusable", FALSE, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", 1, NULL),
    g_object_new (GTK_TYPE_LABEL, NULL),
    g_object_new (GTK_TYPE_PROGRESS_BAR, NULL),
  };

  gtk_grid_attach (grid, GTK_WIDGET (lane.name), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (lane.count), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (lane.bar), 0, 1, 2, 1);

  return lane;
}

static void
mg_race_track_init (MgRaceTrack *self)
{
  self->flow = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                             GTK_SELECTION_NONE, "can-target", FALSE, "can-focus", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (ADW_TYPE_CLAMP, "child", self->flow, "maximum-size", 900,
                                   "tightening-threshold", 900, NULL));

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      self->lanes[seat] = make_lane ();
      gtk_flow_box_append (self->flow, self->lanes[seat].box);
    }
}

static char *
describe_progress (const MgRacePlayer *player, guint n_pieces)
{
  g_autofree char *finish = player->rank > 0 ? mg_race_text_finish (player) : NULL;

  if (finish != NULL)
    /* Translators: a player’s name, and a result such as “Place 2 in 1:05”. */
    return g_strdup_printf (_ ("%s has finished: %s"), player->name, finish);
  if (n_pieces == 0)
    return g_strdup_printf (
        ngettext ("%s has placed %u piece", "%s has placed %u pieces", player->n_placed),
        player->name, player->n_placed);

  return g_strdup_printf (
      ngettext ("%s has placed %u of %u piece", "%s has placed %u of %u pieces", n_pieces),
      player->name, player->n_placed, n_pieces);
}

/* The share of the floor that @n_placed pieces of average size cover. Only a finish fills the bar.
 */
static double
estimate_progress (const MgLevel *level, guint n_placed)
{
  double n_tiles = 0;

  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    n_tiles += kind->count * kind->shapes[MG_UPRIGHT]->n_tiles;

  return MIN (n_placed * n_tiles / level->n_pieces / level->floor->n_tiles, NEARLY_THERE);
}

static void
show_lane (const Lane *lane, const MgRacePlayer *player, const MgLevel *level, gboolean own)
{
  guint n_pieces = mg_level_count_to_place (level);
  gboolean away = player->presence != MG_RACE_PRESENCE_HERE;

  gtk_label_set_text (lane->name, own ? _ ("You") : player->name);
  if (player->rank > 0)
    gtk_label_set_text (lane->count, "✓");
  else if (away)
    gtk_label_set_text (lane->count, _ ("Away"));
  else if (n_pieces == 0)
    mg_label_take_text (lane->count, g_strdup_printf ("%u", player->n_placed));
  else
    mg_label_take_text (lane->count, g_strdup_printf ("%u/%u", player->n_placed, n_pieces));

  gtk_progress_bar_set_fraction (
      lane->bar, player->rank > 0 ? 1 : estimate_progress (level, player->n_placed));
  mg_widget_take_name (lane->box, describe_progress (player, n_pieces));
  mg_widget_set_css_class (lane->box, "own", own);
  mg_widget_set_css_class (lane->box, "finished", player->rank > 0);
  mg_widget_set_css_class (lane->box, "dim-label", away);
}

void
mg_race_track_show (MgRaceTrack *self, MgRace *race)
{
  const MgRaceState *state = mg_race_get_state (race);
  const MgLevel *level = mg_game_get_level (mg_race_get_game (race));
  guint n_lanes = 0;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      const MgRacePlayer *player = &state->players[seat];
      gboolean racing =
          player->presence == MG_RACE_PRESENCE_HERE || player->presence == MG_RACE_PRESENCE_AWAY;

      n_lanes += racing || player->rank > 0;
      gtk_widget_set_visible (self->lanes[seat].box, racing || player->rank > 0);
      show_lane (&self->lanes[seat], player, level, seat == mg_race_get_seat (race));
    }
  gtk_flow_box_set_max_children_per_line (self->flow, MAX (n_lanes, 1));
}
