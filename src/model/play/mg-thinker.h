/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-checker.h"
#include "mg-think-tools.h"
#include "mg-way-counts.h"

G_BEGIN_DECLS

/* The tools to think with, at work on one game. Like the selection, what is chosen here is outside
 * the history; the marks that the tools make are moves of the game.
 *
 * Signals:
 *   "changed"  anything here, in the checker or in the game
 *   "noted"    (MgNoteSpot *spot) a note was made or erased there */
#define MG_TYPE_THINKER (mg_thinker_get_type ())
G_DECLARE_FINAL_TYPE (MgThinker, mg_thinker, MG, THINKER, GObject)

MgThinker *mg_thinker_new (MgGame *game);
MgGame *mg_thinker_get_game (MgThinker *self);
MgChecker *mg_thinker_get_checker (MgThinker *self);

/* What the mode and the feedback allow. */
MgThinkTools mg_thinker_get_allowed (MgThinker *self);

/* Ways and Notes change what a tap on the board does, so one of them is open, or none. */
MgThinkTools mg_thinker_get_open (MgThinker *self);
void mg_thinker_open (MgThinker *self, MgThinkTools tool);

/* A tap at @point on the board. It makes a note, inspects the cell, or shows that cell's next way.
 * Returns FALSE if it is meant to place a piece instead. */
gboolean mg_thinker_tap (MgThinker *self, MgPoint point);

/* Inspect. Any @cell that is not empty, or NULL, ends it. The getter returns NULL for none. */
void mg_thinker_inspect (MgThinker *self, const MgCell *cell);
const MgCell *mg_thinker_get_cell (MgThinker *self);

/* Whether @piece lacks what the inspected cell shows, or with Ways has no way left to cover it. */
gboolean mg_thinker_is_dimmed (MgThinker *self, guint piece);

/* Ways, of the selected tray piece or else of the inspected cell. Crossed ones stay in the list. */
typedef struct
{
  gboolean of_piece;
  guint n_ways;
  guint n_left; /* not crossed out */

  /* The one on show, if there are any. */
  guint nth;
  guint piece;
  MgFit fit;
  gboolean crossed;
} MgWays;

/* NULL unless Ways is open and has something to count. */
const MgWays *mg_thinker_get_ways (MgThinker *self);
gboolean mg_thinker_shows_way (MgThinker *self);
void mg_thinker_step_way (MgThinker *self, int step);

/* NULL unless Ways is open. */
const MgWayCounts *mg_thinker_get_counts (MgThinker *self);

/* Crosses the way on show out and goes on to the next that is left, or restores it. */
void mg_thinker_cross_way (MgThinker *self);
void mg_thinker_play_way (MgThinker *self);

/* Begins a supposition, with the way on show if there is one. */
void mg_thinker_suppose (MgThinker *self);

/* Discards the supposition and crosses out its first piece, which has proved wrong. */
void mg_thinker_rule_out (MgThinker *self);
guint mg_thinker_count_supposed (MgThinker *self);

/* The notes that suit the level, glazes first, as a string of MgNote; and the one that a tap makes.
 */
const char *mg_thinker_get_palette (MgThinker *self);
MgNote mg_thinker_get_brush (MgThinker *self);
void mg_thinker_set_brush (MgThinker *self, MgNote brush);

/* Makes @note at @spot, or erases it if it is there. Cells with a piece or a clue take no glaze. */
void mg_thinker_toggle_note (MgThinker *self, MgNoteSpot spot, MgNote note);

G_END_DECLS
