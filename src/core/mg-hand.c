/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hand.h"

#include "mg-snap.h"

void
mg_hand_init (MgHand *self, const MgPosition *position)
{
  *self = (MgHand){ .position = position, .piece = MG_NO_PIECE };
}

static void
update_ghost (MgHand *self)
{
  MgPoint corner = { self->point.x - self->grip.x, self->point.y - self->grip.y };

  self->has_ghost =
      !self->over_tray &&
      mg_snap_nearest (self->position, self->piece, self->orientation, corner, &self->ghost) &&
      mg_snap_was_aimed (self->position, self->piece, self->ghost, corner, self->point);
}

void
mg_hand_pick (MgHand *self, guint piece, MgPoint grip)
{
  MgFit fit = mg_position_get_fit (self->position, piece);

  self->piece = (int) piece;
  self->orientation = fit.orientation;
  self->grip = grip;
  mg_hand_move (self, (MgPoint){ fit.x + grip.x, fit.y + grip.y },
                !mg_position_is_placed (self->position, piece));
}

void
mg_hand_move (MgHand *self, MgPoint point, gboolean over_tray)
{
  g_return_if_fail (mg_hand_is_holding (self));

  self->point = point;
  self->over_tray = over_tray;
  update_ghost (self);
}

gboolean
mg_hand_turn (MgHand *self, MgOrientation change)
{
  g_return_val_if_fail (mg_hand_is_holding (self), FALSE);

  const MgLevel *level = mg_position_get_level (self->position);
  const MgShape *shape = mg_level_get_kind (level, self->piece)->shapes[self->orientation];

  if ((change & MG_FLIPPED) && !level->flip)
    return FALSE;

  self->grip = mg_orientation_map_point (change, shape->width, shape->height, self->grip);
  self->orientation = mg_orientation_then (self->orientation, change);
  update_ghost (self);

  return TRUE;
}

static gboolean
is_over_board (const MgHand *self)
{
  const MgShape *board = mg_position_get_level (self->position)->board;

  return !self->over_tray && self->point.x >= 0 && self->point.x <= board->width &&
         self->point.y >= 0 && self->point.y <= board->height;
}

gboolean
mg_hand_drop (MgHand *self, MgMove *move)
{
  g_return_val_if_fail (mg_hand_is_holding (self), FALSE);

  gboolean lands = self->has_ghost || !is_over_board (self);

  if (self->has_ghost)
    *move = mg_move_place (self->piece, self->ghost);
  else
    *move = mg_move_to_tray (self->piece, self->orientation);
  mg_hand_cancel (self);

  return lands;
}

void
mg_hand_cancel (MgHand *self)
{
  mg_hand_init (self, self->position);
}
