/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pencil-layer.h"

#include "mg-draw-marks.h"
#include "mg-draw-pencil.h"
#include "mg-pane.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

struct _MgPencilLayer
{
  GtkDrawingArea parent_instance;

  MgThinker *thinker;
  MgFit shown; /* the way that was last panned to */
};

G_DEFINE_FINAL_TYPE (MgPencilLayer, mg_pencil_layer, GTK_TYPE_DRAWING_AREA)

static void
draw_notes (cairo_t *cr, MgGame *game, MgTheme theme)
{
  const MgLevel *level = mg_game_get_level (game);

  for (guint i = 0; i < level->floor->n_tiles; i++)
    for (MgNotePlace place = 0; place < MG_N_NOTE_PLACES; place++)
      {
        MgNoteSpot spot = { { level->floor->tiles[i].x, level->floor->tiles[i].y }, place };
        MgNote note = mg_pencil_get_visible_note (mg_game_get_pencil (game), spot);

        if (note != MG_NOTE_NONE)
          mg_draw_note (cr, level, spot, note, theme);
      }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgPencilLayer *self = MG_PENCIL_LAYER (area);
  MgGame *game = mg_thinker_get_game (self->thinker);
  const MgViewport *viewport = mg_pane_get_viewport (mg_pane_of (self));
  MgTheme theme = mg_canvas_for_widget (GTK_WIDGET (self), viewport->cell).theme;
  const MgWays *ways = mg_thinker_get_ways (self->thinker);
  const MgCell *cell = mg_thinker_get_cell (self->thinker);
  const MgWayCounts *counts = mg_thinker_get_counts (self->thinker);

  cairo_translate (cr, viewport->origin.x, viewport->origin.y);
  cairo_scale (cr, viewport->cell, viewport->cell);

  draw_notes (cr, game, theme);
  if (mg_thinker_shows_way (self->thinker) && !mg_hand_is_holding (mg_game_get_hand (game)))
    {
      mg_draw_way_on_show (cr, mg_game_get_level (game), ways->piece, ways->fit, ways->crossed,
                           theme);
      mg_draw_rules_over_supposed (cr, mg_game_get_position (game), &ways->fit, 1, theme);
    }
  if (cell != NULL)
    mg_draw_inspected (cr, *cell, theme);
  for (guint i = 0; counts != NULL && i < counts->n_counts; i++)
    if (counts->counts[i].empty)
      mg_draw_way_count (cr, counts->counts[i].cell, counts->counts[i].n_left, theme);
}

static void
reveal_way (MgPencilLayer *self, const MgLevel *level)
{
  MgFit fit = mg_thinker_get_ways (self->thinker)->fit;
  const MgShape *shape = mg_level_get_shape (level, fit);

  if (memcmp (&fit, &self->shown, sizeof fit) != 0)
    mg_pane_reveal (mg_pane_of (self),
                    (MgBox){ fit.x, fit.y, fit.x + shape->width, fit.y + shape->height });
  self->shown = fit;
}

static void
update (MgPencilLayer *self)
{
  MgGame *game = mg_thinker_get_game (self->thinker);

  gtk_widget_set_visible (GTK_WIDGET (self), mg_thinker_get_cell (self->thinker) != NULL ||
                                                 mg_thinker_get_counts (self->thinker) != NULL ||
                                                 !mg_pencil_is_blank (mg_game_get_pencil (game)));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (mg_thinker_shows_way (self->thinker))
    reveal_way (self, mg_game_get_level (game));
}

static void
mg_pencil_layer_dispose (GObject *object)
{
  mg_observe (&MG_PENCIL_LAYER (object)->thinker, NULL, object, NULL);

  G_OBJECT_CLASS (mg_pencil_layer_parent_class)->dispose (object);
}

static void
mg_pencil_layer_class_init (MgPencilLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_pencil_layer_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mg_pencil_layer_init (MgPencilLayer *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_pencil_layer_set_thinker (MgPencilLayer *self, MgThinker *thinker)
{
  mg_observe (&self->thinker, thinker, self, G_CALLBACK (update));
  update (self);
}
