/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "mg-hand.h"
#include "mg-history.h"
#include "mg-judge.h"
#include "mg-mode.h"
#include "mg-score.h"
#include "mg-tray-order.h"

G_BEGIN_DECLS

/* One level being played. Widgets observe it and send it moves; they keep no rules of their own.
 * A request that the rules forbid changes nothing. Once the level is solved, only undo and restart
 * are allowed.
 *
 * Signals:
 *   "changed"       the position, a verdict, the selection, or what is in hand and how it is turned
 *   "moved"         (int turned) the position or a mark changed, and "changed" follows
 *                   (@turned is the piece that was turned where it lies, or MG_NO_PIECE)
 *   "hand-moved"    the hand or the aim moved, and the ghost may have
 *   "refused"       (guint piece) could not be turned or placed
 *   "arranged"      the order of the tray changed
 *   "aided"         (MgAids aids, guint asked, guint presses) is to be added to the MgTally
 *
 * Properties:
 *   "guided"        whether verdicts are Guided or Rules only
 *   "solved"        read-only
 *   "unsolvable"    read-only; becomes TRUE once the level is known to have no solution */
#define MG_TYPE_GAME (mg_game_get_type ())
G_DECLARE_FINAL_TYPE (MgGame, mg_game, MG, GAME, GObject)

/* The first is in MG_MODE_SCORED. */
MgGame *mg_game_new (MgLevel *level);
MgGame *mg_game_new_in_mode (MgLevel *level, MgMode mode);
MgMode mg_game_get_mode (MgGame *self);

/* A game rests while nobody can see it, and then searches for no verdict. */
void mg_game_set_resting (MgGame *self, gboolean resting);

/* Takes the texts and colours of @level, which has the same id. Views see them when they are next
 * given the game, and the level of the position never does. */
void mg_game_restyle (MgGame *self, MgLevel *level);

MgLevel *mg_game_get_level (MgGame *self);
MgSolver *mg_game_get_solver (MgGame *self);

/* What the placed pieces break. It lasts until the position changes. */
const MgAudit *mg_game_get_audit (MgGame *self);
const MgPosition *mg_game_get_position (MgGame *self);
gboolean mg_game_get_solved (MgGame *self);
MgVerdict mg_game_get_verdict (MgGame *self, guint piece);
guint mg_game_count_verdicts (MgGame *self, MgVerdict verdict);

gboolean mg_game_is_guided (MgGame *self);

/* The player's marks, which are made with mg_game_play(). A supposed piece has a verdict only if it
 * breaks a rule, and a win ends the supposition. */
const MgPencil *mg_game_get_pencil (MgGame *self);
gboolean mg_game_is_supposing (MgGame *self);
gboolean mg_game_is_supposed (MgGame *self, guint piece);

/* In Rules only, the pieces at @fits are incorrect for as long as they lie there. */
void mg_game_fault (MgGame *self, const MgFit *fits, guint n_fits);

/* Emits "aided", for a tool that has helped. */
void mg_game_report_aid (MgGame *self, MgAids aids, guint asked, guint presses);

/* What the player has been told of @piece beyond what the rules show, which is what slips pay for.
 */
MgVerdict mg_game_get_revealed (MgGame *self, guint piece);

/* Whether a verdict is overdue; "changed" tells of it. */
gboolean mg_game_is_stumped (MgGame *self);

/* These empty the hand first. */
gboolean mg_game_play (MgGame *self, MgMove move);
void mg_game_undo (MgGame *self);
void mg_game_redo (MgGame *self);
gboolean mg_game_can_undo (MgGame *self);
gboolean mg_game_can_redo (MgGame *self);

/* Undoes moves until the board is empty or known to be part of a solution. */
void mg_game_rewind (MgGame *self);
gboolean mg_game_can_rewind (MgGame *self);

/* For saving and resuming; see mg_history_restore(). */
const MgHistory *mg_game_get_history (MgGame *self);
gboolean mg_game_restore (MgGame *self, const GArray *moves, guint n_done);

/* The piece that buttons and keys act on, or MG_NO_PIECE. A piece in hand is always selected. */
int mg_game_get_selected (MgGame *self);
void mg_game_select (MgGame *self, int piece);

/* Turns or flips the selected piece wherever it is: in hand, in the tray, or on the board about the
 * cell @pivot (NULL for its middle tile). */
void mg_game_turn (MgGame *self, MgOrientation change, const MgCell *pivot);

/* Sends the selected piece to the tray. */
void mg_game_return (MgGame *self);

/* The hand; see MgHand. */
const MgHand *mg_game_get_hand (MgGame *self);
void mg_game_pick (MgGame *self, guint piece, MgPoint grip, MgPoint point);
void mg_game_move_hand (MgGame *self, MgPoint point, gboolean over_tray);
void mg_game_drop (MgGame *self);
void mg_game_cancel (MgGame *self);

/* The order of the tray. Only these and a drop change it. */
const MgTrayOrder *mg_game_get_order (MgGame *self);
void mg_game_set_order (MgGame *self, const MgTrayOrder *order);
void mg_game_sort_tray (MgGame *self, MgTraySort sort);
void mg_game_move_in_tray (MgGame *self, guint piece, guint nth);

/* Moves @piece past its neighbour in the direction of @step, 1 or -1, if it has one. */
gboolean mg_game_shift_in_tray (MgGame *self, guint piece, int step);

/* Tells, before mg_game_move_hand(), whose spot the hand is over, or MG_NO_PIECE. A drop there
 * takes that place in the order, unless the piece came from the board or has been tried on it:
 * one that is only being put back goes to its own spot. */
void mg_game_hold_over_spot (MgGame *self, int piece);
int mg_game_get_spot_to_take (MgGame *self);

/* Placing without a drag: the selected tray piece gets a ghost at the board @point (NULL for none)
 * while it stays in the tray. */
void mg_game_aim (MgGame *self, const MgPoint *point);
gboolean mg_game_is_aiming (MgGame *self);

/* Puts the piece in hand, or else the selected tray piece, on the fit nearest to @point. With no
 * fit it is refused and stays where it is. */
void mg_game_place_at (MgGame *self, MgPoint point);

/* Where the selected piece would land, if it is held or aimed. */
gboolean mg_game_get_ghost (MgGame *self, MgFit *ghost);

G_END_DECLS
