/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order of the tray, which only the player changes. */

#include "mg-game-private.h"

const MgTrayOrder *
mg_game_get_order (MgGame *self)
{
  return &self->order;
}

void
mg_game_set_order (MgGame *self, const MgTrayOrder *order)
{
  g_return_if_fail (mg_tray_order_fits (order, self->level));

  if (mg_tray_order_equal (order, &self->order))
    return;

  self->order = *order;
  g_signal_emit_by_name (self, "arranged");
}

void
mg_game_sort_tray (MgGame *self, MgTraySort sort)
{
  MgTrayOrder order;

  mg_tray_order_sort (&order, self->position, sort);
  mg_game_set_order (self, &order);
}

void
mg_game_move_in_tray (MgGame *self, guint piece, guint nth)
{
  MgTrayOrder order = self->order;

  mg_tray_order_move (&order, piece, nth);
  mg_game_set_order (self, &order);
}

gboolean
mg_game_shift_in_tray (MgGame *self, guint piece, int step)
{
  for (int nth = (int) mg_tray_order_find (&self->order, piece) + step;
       nth >= 0 && nth < (int) self->order.n_pieces; nth += step)
    if (!mg_position_is_placed (self->position, self->order.pieces[nth]))
      {
        mg_game_move_in_tray (self, piece, nth);
        return TRUE;
      }

  return FALSE;
}

void
mg_game_hold_over_spot (MgGame *self, int piece)
{
  g_return_if_fail (piece >= MG_NO_PIECE && piece < (int) self->level->n_pieces);

  if (self->errand == MG_ERRAND_UNKNOWN && piece != MG_NO_PIECE)
    self->errand = MG_ERRAND_REARRANGE;
  self->spot_under_hand = piece;
}

int
mg_game_get_spot_to_take (MgGame *self)
{
  if (!mg_hand_is_holding (&self->hand) || self->errand != MG_ERRAND_REARRANGE ||
      !self->hand.over_tray || self->spot_under_hand == self->hand.piece)
    return MG_NO_PIECE;

  return self->spot_under_hand;
}
