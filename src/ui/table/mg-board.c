/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-board.h"

#include <adwaita.h>

#include "mg-draw-rules.h"
#include "mg-outline.h"
#include "mg-pane.h"
#include "mg-widget-util.h"

#define MELT_MS 1400

struct _MgBoard
{
  GtkDrawingArea parent_instance;

  MgGame *game;
  MgSprites *sprites;
  guint8 away[MG_MAX_PIECES];

  /* Drawn when first needed, for @drawn_for. They hold only @area, which is what is in sight. */
  MgCanvas drawn_for;
  cairo_rectangle_int_t area;
  cairo_surface_t *empty;
  cairo_surface_t *picture;
  cairo_surface_t *still; /* the empty board with the pieces on it */

  AdwAnimation *melting;
  double melt; /* from 0, all pieces, to 1, all picture */
};

G_DEFINE_FINAL_TYPE (MgBoard, mg_board, GTK_TYPE_DRAWING_AREA)

static const MgViewport *
get_viewport (MgBoard *self)
{
  return mg_pane_get_viewport (mg_pane_of (self));
}

static void
forget_surfaces (MgBoard *self)
{
  g_clear_pointer (&self->empty, cairo_surface_destroy);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->still, cairo_surface_destroy);
}

static cairo_t *
begin_surface (MgBoard *self, cairo_surface_t **surface)
{
  *surface = mg_canvas_create_area (self->drawn_for, self->area);

  return mg_canvas_begin (self->drawn_for, *surface, 0);
}

static void
paint_surface (cairo_t *cr, cairo_surface_t *surface, double x, double y)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, surface, x, y);
  cairo_paint (cr);
  cairo_restore (cr);
}

static cairo_surface_t *
get_empty (MgBoard *self)
{
  if (self->empty == NULL)
    {
      cairo_t *cr = begin_surface (self, &self->empty);

      mg_draw_floor (cr, mg_game_get_level (self->game), self->drawn_for.theme);
      cairo_destroy (cr);
    }

  return self->empty;
}

static void
draw_placed_piece (MgBoard *self, cairo_t *cr, guint piece)
{
  MgFit fit = mg_position_get_fit (mg_game_get_position (self->game), piece);
  const MgShape *shape = mg_level_get_shape (mg_game_get_level (self->game), fit);
  int cell = self->drawn_for.cell;

  if (!mg_outline_shows (cr, (MgBox){ fit.x, fit.y, fit.x + shape->width, fit.y + shape->height }))
    return;

  const MgSprite *sprite = mg_board_get_sprite (self, piece, fit.orientation, FALSE);

  paint_surface (cr, sprite->surface, (double) fit.x * cell + sprite->bounds.origin.x,
                 (double) fit.y * cell + sprite->bounds.origin.y);
}

/* A piece that is away breaks nothing until it has landed. */
static void
draw_rules (MgBoard *self, cairo_t *cr)
{
  const MgPosition *position = mg_game_get_position (self->game);
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = 0;

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    if (!self->away[mg_position_get_placed (position, i)])
      fits[n_fits++] = mg_position_get_fit (position, mg_position_get_placed (position, i));

  mg_draw_rules (cr, mg_game_get_level (self->game), fits, n_fits, self->drawn_for.theme);
}

static gboolean
wants_slots (MgBoard *self)
{
  int selected = mg_game_get_selected (self->game);

  return selected != MG_NO_PIECE &&
         mg_level_get_kind (mg_game_get_level (self->game), selected)->align > 1 &&
         (mg_hand_is_holding (mg_game_get_hand (self->game)) ||
          !mg_position_is_placed (mg_game_get_position (self->game), selected));
}

static cairo_surface_t *
get_still (MgBoard *self)
{
  if (self->still != NULL)
    return self->still;

  const MgPosition *position = mg_game_get_position (self->game);
  int selected = mg_game_get_selected (self->game);
  cairo_t *cr = begin_surface (self, &self->still);

  paint_surface (cr, get_empty (self), 0, 0);
  if (wants_slots (self))
    mg_draw_slots (cr, mg_game_get_level (self->game), self->drawn_for.theme);

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);

      if (!self->away[piece] && (int) piece != selected)
        draw_placed_piece (self, cr, piece);
    }

  /* Last, so that its neighbours do not cover its halo. */
  if (selected != MG_NO_PIECE && mg_position_is_placed (position, selected) &&
      !self->away[selected])
    draw_placed_piece (self, cr, selected);
  draw_rules (self, cr);
  cairo_destroy (cr);

  return self->still;
}

static cairo_surface_t *
get_picture (MgBoard *self)
{
  if (self->picture == NULL)
    {
      const MgLevel *level = mg_game_get_level (self->game);
      cairo_t *cr = begin_surface (self, &self->picture);
      MgSolution solution;

      mg_position_get_solution (mg_game_get_position (self->game), &solution);
      mg_draw_picture (cr, level, &solution, self->drawn_for.theme);
      cairo_destroy (cr);
    }

  return self->picture;
}

/* The picture spreads from the top left corner behind a gleam, like glaze in a kiln. */
static void
draw_melt (MgBoard *self, cairo_t *cr)
{
  double diagonal = (self->area.width + self->area.height) / 2.0;
  double band = 0.35 * diagonal;
  double front = (self->area.x + self->area.y) / 2.0 + self->melt * (diagonal + band);
  cairo_pattern_t *mask = cairo_pattern_create_linear (front - band, front - band, front, front);
  cairo_pattern_t *gleam = cairo_pattern_create_linear (front - band, front - band, front, front);

  cairo_pattern_add_color_stop_rgba (mask, 0.3, 0, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (mask, 0.8, 0, 0, 0, 0);

  /* The picture replaces what is under it, so that the marks round the frame melt too. */
  cairo_push_group (cr);
  cairo_set_source_surface (cr, get_still (self), 0, 0);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, get_picture (self), 0, 0);
  cairo_mask (cr, mask);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);

  cairo_pattern_add_color_stop_rgba (gleam, 0, 1, 0.96, 0.84, 0);
  cairo_pattern_add_color_stop_rgba (gleam, 0.55, 1, 0.96, 0.84, 0.75);
  cairo_pattern_add_color_stop_rgba (gleam, 1, 1, 0.96, 0.84, 0);
  cairo_set_source (cr, gleam);
  cairo_mask_surface (cr, get_picture (self), 0, 0);

  cairo_pattern_destroy (gleam);
  cairo_pattern_destroy (mask);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgBoard *self = MG_BOARD (area);
  const MgViewport *viewport = get_viewport (self);
  MgCanvas canvas = mg_board_get_canvas (self);

  if (self->game == NULL)
    return;

  if (!mg_canvas_equal (canvas, self->drawn_for))
    self->area = (cairo_rectangle_int_t){ 0 };
  if (mg_viewport_cover (viewport, &self->area))
    forget_surfaces (self);
  self->drawn_for = canvas;
  cairo_translate (cr, viewport->origin.x, viewport->origin.y);

  if (self->melt > 0 && self->melt < 1)
    {
      draw_melt (self, cr);
      return;
    }

  cairo_set_source_surface (cr, self->melt < 1 ? get_still (self) : get_picture (self), 0, 0);
  cairo_paint (cr);
}

static void
invalidate (MgBoard *self)
{
  g_clear_pointer (&self->still, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
melt_cb (double value, gpointer user_data)
{
  MgBoard *self = user_data;

  self->melt = value;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Resetting an animation that has not been played sets no value. */
static void
set_melted (MgBoard *self, gboolean melted)
{
  adw_animation_reset (self->melting);
  melt_cb (melted, self);
}

static void
solved_cb (MgBoard *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  set_melted (self, FALSE);
  if (!mg_game_get_solved (self->game))
    return;

  mg_pane_fit (mg_pane_of (self));
  adw_animation_play (self->melting);
}

static void
mg_board_dispose (GObject *object)
{
  MgBoard *self = MG_BOARD (object);

  g_clear_object (&self->melting);
  g_clear_object (&self->game);
  g_clear_pointer (&self->sprites, mg_sprites_free);
  forget_surfaces (self);

  G_OBJECT_CLASS (mg_board_parent_class)->dispose (object);
}

static void
mg_board_class_init (MgBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_board_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mg_board_init (MgBoard *self)
{
  self->melting = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MELT_MS,
                                           adw_callback_animation_target_new (melt_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->melting), ADW_EASE_IN_OUT_SINE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_board_set_game (MgBoard *self, MgGame *game)
{
  mg_observe (&self->game, game, self, G_CALLBACK (invalidate));
  mg_listen (self, game, "notify::solved", solved_cb);

  g_clear_pointer (&self->sprites, mg_sprites_free);
  self->sprites = mg_sprites_new (mg_game_get_level (game));
  mg_pane_set_bounds (mg_pane_of (self), mg_draw_get_bounds (mg_game_get_level (game)->rules));
  mg_pane_fit (mg_pane_of (self));
  self->area = (cairo_rectangle_int_t){ 0 };
  memset (self->away, 0, sizeof self->away);
  forget_surfaces (self);
  set_melted (self, mg_game_get_solved (game));
}

GtkRequisition
mg_board_measure (MgBox bounds, int cell)
{
  MgCell size = mg_viewport_measure (bounds, cell);

  return (GtkRequisition){ size.x, size.y };
}

MgCanvas
mg_board_get_canvas (MgBoard *self)
{
  return mg_canvas_for_widget (GTK_WIDGET (self), get_viewport (self)->cell);
}

graphene_point_t
mg_board_to_pixels (MgBoard *self, MgPoint point)
{
  MgPoint pixels = mg_viewport_to_pixels (get_viewport (self), point);

  return GRAPHENE_POINT_INIT (pixels.x, pixels.y);
}

MgPoint
mg_board_from_pixels (MgBoard *self, graphene_point_t pixels)
{
  return mg_viewport_from_pixels (get_viewport (self), (MgPoint){ pixels.x, pixels.y });
}

const MgSprite *
mg_board_get_sprite (MgBoard *self, guint piece, MgOrientation orientation, gboolean lifted)
{
  static const MgRim rims[] = {
    [MG_VERDICT_UNKNOWN] = MG_RIM_NEUTRAL,
    [MG_VERDICT_CORRECT] = MG_RIM_CORRECT,
    [MG_VERDICT_INCORRECT] = MG_RIM_INCORRECT,
  };
  MgPieceLook look = { .lifted = lifted };

  if (!lifted)
    {
      look.rim = rims[mg_game_get_verdict (self->game, piece)];
      look.supposed = mg_game_is_supposed (self->game, piece);
      look.selected = mg_game_get_selected (self->game) == (int) piece;
    }

  return mg_sprites_get_piece (self->sprites, mg_board_get_canvas (self), piece, orientation, look);
}

const MgSprite *
mg_board_get_ghost (MgBoard *self, guint piece, MgOrientation orientation)
{
  return mg_sprites_get_ghost (self->sprites, mg_board_get_canvas (self), piece, orientation);
}

void
mg_board_set_away (MgBoard *self, guint piece, gboolean away)
{
  self->away[piece] = away;
  if (mg_position_is_placed (mg_game_get_position (self->game), piece))
    invalidate (self);
}
