/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

typedef enum
{
  MG_MOVE_PLACE,   /* the piece goes to x, y on the board, from the tray or from elsewhere on it */
  MG_MOVE_TO_TRAY, /* the piece goes to the tray, or turns there */
  MG_MOVE_RESTART, /* every piece goes back as it was dealt */

  /* The player's marks, which an MgPencil applies. */
  MG_MOVE_NOTE,  /* see mg_move_note() */
  MG_MOVE_CROSS, /* the way that would place the piece so is crossed out */
  MG_MOVE_UNCROSS,
  MG_MOVE_SUPPOSE,
  MG_MOVE_KEEP,
  MG_MOVE_DISCARD,
} MgMoveType;

/* The only way to change a position. Its fields are absolute, not relative to the position. */
typedef struct
{
  MgMoveType type;
  guint8 piece;
  MgOrientation orientation;
  gint8 x;
  gint8 y;
} MgMove;

static inline MgMove
mg_move_place (guint piece, MgFit fit)
{
  return (MgMove){ MG_MOVE_PLACE, piece, fit.orientation, fit.x, fit.y };
}

static inline MgMove
mg_move_to_tray (guint piece, MgOrientation orientation)
{
  return (MgMove){ MG_MOVE_TO_TRAY, piece, orientation };
}

static inline gboolean
mg_move_is_of_pieces (MgMove move)
{
  return move.type <= MG_MOVE_RESTART;
}

/* Where every piece of a level is. It never breaks bounds, overlap or alignment. */
typedef struct _MgPosition MgPosition;

/* All pieces in the tray, the longest first and otherwise in an order and turn drawn from the
 * level's id: the same for every player, and unrelated to how the file lists them. */
MgPosition *mg_position_new (MgLevel *level);
MgPosition *mg_position_copy (const MgPosition *self);
void mg_position_free (MgPosition *self);

/* Makes @self the same as @other, which is of the same MgLevel. */
void mg_position_assign (MgPosition *self, const MgPosition *other);
gboolean mg_position_equal (const MgPosition *a, const MgPosition *b);

MgLevel *mg_position_get_level (const MgPosition *self);

/* The piece that was dealt @nth, which is its number to the player however the tray is sorted. */
guint mg_position_get_dealt (const MgPosition *self, guint nth);
gboolean mg_position_is_placed (const MgPosition *self, guint piece);
gboolean mg_position_has_unplaced (const MgPosition *self, guint kind);

/* A piece of @kind that is in the tray. There must be one. */
guint mg_position_find_unplaced (const MgPosition *self, guint kind);

/* How @piece lies. In the tray its x and y are 0. */
MgFit mg_position_get_fit (const MgPosition *self, guint piece);

/* The piece that covers a cell, or MG_NO_PIECE. */
int mg_position_get_piece_at (const MgPosition *self, int x, int y);

/* Whether @cell is on the board, with neither a loose nor a fixed piece on it. */
gboolean mg_position_is_empty (const MgPosition *self, MgCell cell);
guint mg_position_get_n_placed (const MgPosition *self);

/* The @nth piece on the board, counting from the one that has lain there longest. */
guint mg_position_get_placed (const MgPosition *self, guint nth);

/* Fills @fits, with room for every piece, in the order of mg_position_get_placed(). */
guint mg_position_list_fits (const MgPosition *self, MgFit *fits);

/* Whether a piece lies at @fit. */
gboolean mg_position_has_fit (const MgPosition *self, MgFit fit);

/* Whether @piece can be moved to @fit. It does not get in its own way. MG_MAX_PIECES stands for
 * any piece in the tray. */
gboolean mg_position_fits (const MgPosition *self, guint piece, MgFit fit);

/* What the placed pieces break. Of two that clash, the newer is blamed. */
MgAudit *mg_position_audit (const MgPosition *self);

/* The cells of the floor that no piece covers. */
guint mg_position_count_empty (const MgPosition *self);

/* Whether the floor is covered and no rule is broken. */
gboolean mg_position_is_solved (const MgPosition *self);

/* The fits of a solved position, in the order of the pieces' numbers. */
void mg_position_get_solution (const MgPosition *self, MgSolution *solution);

/* Any @move is safe to pass. Returns FALSE, and changes nothing, if the rules forbid it. */
gboolean mg_position_apply (MgPosition *self, MgMove move);

/* Places a piece from the tray at @fit. There must be one of its kind. */
gboolean mg_position_lay (MgPosition *self, MgFit fit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPosition, mg_position_free)

G_END_DECLS
