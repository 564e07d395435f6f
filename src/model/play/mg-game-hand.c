/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selection and the hand: what turns a player's gestures into moves. */

#include "mg-game-private.h"

#include "mg-snap.h"

int
mg_game_get_selected (MgGame *self)
{
  return self->selected;
}

void
mg_game_select (MgGame *self, int piece)
{
  g_return_if_fail (piece >= MG_NO_PIECE && piece < (int) self->level->n_pieces);

  if (self->solved || piece == self->selected)
    return;

  mg_hand_cancel (&self->hand);
  self->selected = piece;
  mg_game_emit_changed (self);
}

static MgCell
get_middle_tile (MgGame *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (self->level, fit);

  return mg_shape_nearest_tile (shape, (MgPoint){ shape->width / 2.0, shape->height / 2.0 });
}

static gboolean
turn_at_rest (MgGame *self, guint piece, MgOrientation change, const MgCell *pivot)
{
  MgFit fit = mg_position_get_fit (self->position, piece);

  if (!mg_position_is_placed (self->position, piece))
    return mg_game_play (self,
                         mg_move_to_tray (piece, mg_orientation_then (fit.orientation, change)));

  MgCell tile = get_middle_tile (self, fit);
  MgCell middle = { fit.x + tile.x, fit.y + tile.y };

  return mg_snap_turn (self->position, piece, pivot != NULL ? *pivot : middle, change, &fit) &&
         mg_game_make_move (self, mg_move_place (piece, fit), (int) piece);
}

void
mg_game_turn (MgGame *self, MgOrientation change, const MgCell *pivot)
{
  gboolean holding = mg_hand_is_holding (&self->hand);
  int piece = self->selected;

  if (piece == MG_NO_PIECE)
    return;

  if (holding ? !mg_hand_turn (&self->hand, change) : !turn_at_rest (self, piece, change, pivot))
    g_signal_emit_by_name (self, "refused", piece);
  else if (holding)
    mg_game_emit_changed (self);
}

void
mg_game_return (MgGame *self)
{
  if (self->selected == MG_NO_PIECE)
    return;

  MgOrientation orientation = mg_position_get_fit (self->position, self->selected).orientation;

  if (mg_hand_is_holding (&self->hand))
    orientation = self->hand.orientation;
  mg_game_play (self, mg_move_to_tray (self->selected, orientation));
}

const MgHand *
mg_game_get_hand (MgGame *self)
{
  return &self->hand;
}

void
mg_game_pick (MgGame *self, guint piece, MgPoint grip, MgPoint point)
{
  g_return_if_fail (piece < self->level->n_pieces);

  if (self->solved)
    return;

  self->selected = (int) piece;
  self->aiming = FALSE;
  self->errand =
      mg_position_is_placed (self->position, piece) ? MG_ERRAND_PLACE : MG_ERRAND_UNKNOWN;
  self->spot_under_hand = MG_NO_PIECE;
  mg_hand_pick (&self->hand, piece, grip);
  mg_hand_move (&self->hand, point, self->hand.over_tray);
  mg_game_emit_changed (self);
}

void
mg_game_move_hand (MgGame *self, MgPoint point, gboolean over_tray)
{
  if (!mg_hand_is_holding (&self->hand))
    return;

  mg_hand_move (&self->hand, point, over_tray);
  /* Not before it has been over the tray, since a finger lifts a piece as it takes it. */
  if (self->hand.has_ghost && self->errand == MG_ERRAND_REARRANGE)
    self->errand = MG_ERRAND_PLACE;
  g_signal_emit_by_name (self, "hand-moved");
}

void
mg_game_drop (MgGame *self)
{
  int spot = mg_game_get_spot_to_take (self);
  MgMove move;

  if (!mg_hand_is_holding (&self->hand))
    return;

  if (spot != MG_NO_PIECE)
    mg_game_move_in_tray (self, self->hand.piece, mg_tray_order_find (&self->order, spot));
  if (mg_hand_drop (&self->hand, &move))
    mg_game_play (self, move);
  else
    mg_game_emit_changed (self);
}

void
mg_game_cancel (MgGame *self)
{
  if (!mg_hand_is_holding (&self->hand))
    return;

  mg_hand_cancel (&self->hand);
  mg_game_emit_changed (self);
}

static gboolean
has_tray_selection (MgGame *self)
{
  return self->selected != MG_NO_PIECE && !mg_position_is_placed (self->position, self->selected);
}

/* Where the selected piece would land at @point, by its middle tile unless it is held. */
static gboolean
find_landing (MgGame *self, MgPoint point, MgFit *landing)
{
  MgCell tile = get_middle_tile (self, mg_position_get_fit (self->position, self->selected));
  MgHand hand = self->hand;

  if (!mg_hand_is_holding (&hand))
    mg_hand_pick (&hand, self->selected, (MgPoint){ tile.x + 0.5, tile.y + 0.5 });
  mg_hand_move (&hand, point, FALSE);
  *landing = hand.ghost;

  return hand.has_ghost;
}

void
mg_game_aim (MgGame *self, const MgPoint *point)
{
  gboolean was_aiming = self->aiming;

  self->aiming = point != NULL;
  if (point != NULL)
    self->aim = *point;
  if ((was_aiming || self->aiming) && has_tray_selection (self))
    g_signal_emit_by_name (self, "hand-moved");
}

gboolean
mg_game_is_aiming (MgGame *self)
{
  return self->aiming && has_tray_selection (self);
}

void
mg_game_place_at (MgGame *self, MgPoint point)
{
  MgFit landing;

  if (!mg_hand_is_holding (&self->hand) && !has_tray_selection (self))
    mg_game_select (self, MG_NO_PIECE);
  else if (find_landing (self, point, &landing))
    mg_game_play (self, mg_move_place (self->selected, landing));
  else
    g_signal_emit_by_name (self, "refused", self->selected);
}

gboolean
mg_game_get_ghost (MgGame *self, MgFit *ghost)
{
  if (!mg_hand_is_holding (&self->hand))
    return mg_game_is_aiming (self) && find_landing (self, self->aim, ghost);

  *ghost = self->hand.ghost;
  return self->hand.has_ghost;
}
