/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

#define MG_MAX_CROSSINGS 2048

/* A cell has room for three notes. */
typedef enum
{
  MG_NOTE_INSIDE,
  MG_NOTE_RIGHT, /* on the edge that it shares with that neighbour */
  MG_NOTE_BELOW,
  MG_N_NOTE_PLACES,
} MgNotePlace;

/* Inside a cell a glaze, and on an edge a seam or a join. */
typedef guint8 MgNote;

enum
{
  MG_NOTE_NONE,
  MG_NOTE_SEAM,
  MG_NOTE_JOIN,
};

typedef struct
{
  MgCell cell;
  MgNotePlace place;
} MgNoteSpot;

static inline gboolean
mg_note_is_of_edge (MgNote self)
{
  return self == MG_NOTE_SEAM || self == MG_NOTE_JOIN;
}

/* The edge that is crossed by going one @step from @cell. */
MgNoteSpot mg_note_spot_for_edge (MgCell cell, MgCell step);

/* The cell beyond the edge, or the cell itself. */
MgCell mg_note_spot_get_other (MgNoteSpot self);

static inline MgMove
mg_move_note (MgNoteSpot spot, MgNote note)
{
  return (MgMove){ MG_MOVE_NOTE, note, spot.place, (gint8) spot.cell.x, (gint8) spot.cell.y };
}

static inline MgMove
mg_move_cross (const MgLevel *level, MgFit fit, gboolean crossed)
{
  return (MgMove){ crossed ? MG_MOVE_CROSS : MG_MOVE_UNCROSS, level->kinds[fit.kind].first_piece,
                   fit.orientation, fit.x, fit.y };
}

/* What a player has pencilled on a position: notes, crossed-out ways, and a supposition. None of it
 * is ever judged. Discarding a supposition brings back the pieces and marks that it started from.
 */
typedef struct _MgPencil MgPencil;

/* @position must outlive the result, and change only through it. */
MgPencil *mg_pencil_new (MgPosition *position);
void mg_pencil_free (MgPencil *self);

/* Makes a move of any type. Returns FALSE, and changes nothing, if it is forbidden or is a mark
 * that is there already. */
gboolean mg_pencil_apply (MgPencil *self, MgMove move);

gboolean mg_pencil_is_blank (const MgPencil *self);

/* MG_NOTE_NONE off the board. */
MgNote mg_pencil_get_note (const MgPencil *self, MgNoteSpot spot);

/* The same, but MG_NOTE_NONE while a piece covers the spot or one side of it. */
MgNote mg_pencil_get_visible_note (const MgPencil *self, MgNoteSpot spot);
gboolean mg_pencil_is_crossed (const MgPencil *self, MgFit fit);

gboolean mg_pencil_is_supposing (const MgPencil *self);

/* The position as it was when the supposition began, or else as it is. */
const MgPosition *mg_pencil_get_firm (const MgPencil *self);

/* Whether @piece is on the board, and not as the firm position has it. */
gboolean mg_pencil_is_supposed (const MgPencil *self, guint piece);

/* Appends to @moves those that lead from the start to this position with these marks. */
void mg_pencil_spell (const MgPencil *self, GArray *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPencil, mg_pencil_free)

G_END_DECLS
