/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

/* The state machine for the piece in hand, which every kind of input feeds. It lives outside the
 * position and its history: nothing has happened until the move that a drop yields is applied.
 * Read the fields freely; change them only through the functions. */
typedef struct
{
  const MgPosition *position; /* must not change while a piece is held */
  int piece;                  /* MG_NO_PIECE when the hand is empty */
  MgOrientation orientation;
  MgPoint grip;  /* the point of the piece that is held, from its top left */
  MgPoint point; /* where that is, from the board's top left */
  gboolean over_tray;
  gboolean has_ghost;
  MgFit ghost; /* where a drop would land */
} MgHand;

void mg_hand_init (MgHand *self, const MgPosition *position);

/* Picks @piece up by @grip. It starts where it lay. */
void mg_hand_pick (MgHand *self, guint piece, MgPoint grip);
void mg_hand_move (MgHand *self, MgPoint point, gboolean over_tray);

/* Turns or flips the piece about the grip. Returns FALSE for a flip that the level forbids. */
gboolean mg_hand_turn (MgHand *self, MgOrientation change);

/* Empties the hand and gives the move that this makes: to the ghost, or to the tray if released off
 * the board. Returns FALSE if it is over the board with no fit, and so goes back where it was. */
gboolean mg_hand_drop (MgHand *self, MgMove *move);
void mg_hand_cancel (MgHand *self);

static inline gboolean
mg_hand_is_holding (const MgHand *self)
{
  return self->piece != MG_NO_PIECE;
}

G_END_DECLS
