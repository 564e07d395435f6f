/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-scene.h"

#include <math.h>

#include "mg-widget-util.h"

/* How far from a tile's edge a grip is put when the press missed the piece but not its spot. */
#define GRIP_INSET 0.15

/* How far apart the halves of a double tap may be, in pixels. The mouse has a setting. */
#define DOUBLE_TAP_DISTANCE 32

static void
find_tray_grip (const MgScene *self, MgHit *hit, graphene_point_t at)
{
  guint piece = hit->piece;
  MgFit fit = mg_position_get_fit (mg_game_get_position (self->game), piece);
  graphene_point_t corner = mg_tray_get_corner (self->tray, piece, fit.orientation);
  double cell = mg_tray_get_cell (self->tray, piece);
  MgPoint grip = { (at.x - corner.x) / cell, (at.y - corner.y) / cell };
  const MgShape *shape = mg_level_get_shape (mg_game_get_level (self->game), fit);
  MgCell tile = mg_shape_nearest_tile (shape, grip);

  hit->on_tile = mg_shape_at (shape, (int) floor (grip.x), (int) floor (grip.y)) != MG_GLAZE_NONE;
  if (hit->on_tile)
    hit->grip = grip;
  else
    hit->grip = (MgPoint){ CLAMP (grip.x, tile.x + GRIP_INSET, tile.x + 1 - GRIP_INSET),
                           CLAMP (grip.y, tile.y + GRIP_INSET, tile.y + 1 - GRIP_INSET) };
}

MgHit
mg_scene_hit (const MgScene *self, graphene_point_t at)
{
  const MgPosition *position = mg_game_get_position (self->game);
  graphene_point_t pixels = mg_convert_point (self->table, self->board, at);
  gboolean hidden = mg_zoom_view_hides (self->view, pixels);
  MgPoint point = mg_board_from_pixels (self->board, pixels);
  MgCell cell = { (int) floor (point.x), (int) floor (point.y) };
  MgHit hit = {
    point,
    cell,
    .on_board = !hidden && mg_shape_at (mg_game_get_level (self->game)->board, cell.x, cell.y) !=
                               MG_GLAZE_NONE,
    .in_tray =
        gtk_widget_pick (self->table, at.x, at.y, GTK_PICK_DEFAULT) == GTK_WIDGET (self->tray),
    .hidden = hidden,
    .piece = hidden ? MG_NO_PIECE : mg_position_get_piece_at (position, cell.x, cell.y),
    .spot = MG_NO_PIECE,
  };

  if (mg_game_get_solved (self->game))
    {
      hit.piece = MG_NO_PIECE;
    }
  else if (hit.in_tray)
    {
      at = mg_convert_point (self->table, self->tray, at);
      hit.spot = mg_tray_get_spot_at (self->tray, at);
      hit.piece = mg_tray_get_piece_at (self->tray, at);
      if (hit.piece != MG_NO_PIECE)
        find_tray_grip (self, &hit, at);
    }
  else if (hit.piece != MG_NO_PIECE)
    {
      MgFit fit = mg_position_get_fit (position, hit.piece);

      hit.on_tile = TRUE;
      hit.grip = (MgPoint){ point.x - fit.x, point.y - fit.y };
    }

  return hit;
}

void
mg_scene_move_hand (const MgScene *self, graphene_point_t at)
{
  MgHit hit = mg_scene_hit (self, at);
  graphene_point_t pixels = mg_convert_point (self->table, self->board, at);
  /* No piece lands on cells that are out of sight. */
  gboolean astray =
      hit.hidden && !gtk_widget_contains (GTK_WIDGET (self->board), pixels.x, pixels.y);

  if (mg_hand_is_holding (mg_game_get_hand (self->game)))
    mg_pane_carry (mg_zoom_view_get_pane (self->view), &pixels);
  mg_game_hold_over_spot (self->game, hit.spot);
  mg_game_move_hand (self->game, hit.point, hit.in_tray || astray);
}

/* GtkGestureClick's own count misses a double-click that comes straight after a click elsewhere. */
static gboolean
completes_double (const MgScene *self, graphene_point_t at, GdkEvent *release)
{
  const MgFirstTap *first = &self->first_tap;
  int time, distance;

  g_object_get (gtk_widget_get_settings (self->table), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);
  if (gdk_event_get_event_type (release) == GDK_TOUCH_END)
    distance = DOUBLE_TAP_DISTANCE;

  return first->pending && gdk_event_get_time (release) - first->time <= (guint32) time &&
         fabsf (at.x - first->at.x) <= distance && fabsf (at.y - first->at.y) <= distance;
}

void
mg_scene_tap (MgScene *self, graphene_point_t at, GdkEvent *release, MgOrientation turn)
{
  MgHit hit = mg_scene_hit (self, at);
  gboolean primary = turn == MG_TURN_RIGHT;
  gboolean counting = mg_thinker_get_open (self->thinker) == MG_THINK_WAYS;
  gboolean turns =
      !primary || (hit.in_tray && !counting) ||
      (hit.piece == mg_game_get_selected (self->game) && completes_double (self, at, release));

  self->first_tap =
      (MgFirstTap){ hit.piece != MG_NO_PIECE && !turns, gdk_event_get_time (release), at };
  mg_scene_drop_focus (self);
  if (counting && primary && hit.in_tray && hit.piece != MG_NO_PIECE &&
      hit.piece == mg_game_get_selected (self->game))
    mg_thinker_step_way (self->thinker, 1);
  else if (hit.piece != MG_NO_PIECE)
    {
      mg_game_select (self->game, hit.piece);
      if (turns)
        mg_game_turn (self->game, turn, &hit.cell);
    }
  else if (hit.on_board && primary)
    {
      if (!mg_thinker_tap (self->thinker, hit.point))
        mg_game_place_at (self->game, hit.point);
    }
  else if (hit.in_tray)
    {
      mg_game_select (self->game, MG_NO_PIECE);
      mg_thinker_inspect (self->thinker, NULL);
    }
}

void
mg_scene_drop_focus (const MgScene *self)
{
  if (gtk_widget_get_focus_child (self->table) != NULL && !mg_game_get_solved (self->game))
    gtk_root_set_focus (gtk_widget_get_root (self->table), NULL);
}
