/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"
#include "mg-hinter.h"
#include "mg-score.h"

G_BEGIN_DECLS

/* A game together with its hints, its timer and its score, saved after every move.
 *
 * Properties:
 *   "seconds"  read-only; the timer, notified once a second while it counts
 *
 * Signals:
 *   "finished" the attempt was won and scored, and the entry is up to date */
#define MG_TYPE_SESSION (mg_session_get_type ())
G_DECLARE_FINAL_TYPE (MgSession, mg_session, MG, SESSION, GObject)

/* A session that is not saved and has no entry, in MG_MODE_TEST. */
MgSession *mg_session_new (MgLevel *level, MgGrade grade);

/* The same in MG_MODE_PRACTICE. */
MgSession *mg_session_new_for_practice (MgLevel *level);

MgGame *mg_session_get_game (MgSession *self);
MgHinter *mg_session_get_hinter (MgSession *self);
MgEntry *mg_session_get_entry (MgSession *self);
MgGrade mg_session_get_grade (MgSession *self);

/* The title of the level, fit to show. */
char *mg_session_dup_title (MgSession *self);

/* Whether the player can see and play the board, FALSE at first. The timer counts only then, and
 * only until the attempt is finished. */
void mg_session_set_running (MgSession *self, gboolean running);
MgTally mg_session_get_tally (MgSession *self);

/* The player has seen the solution: an unfinished attempt is charged a whole hint. */
void mg_session_count_as_helped (MgSession *self);

/* An attempt is scored once, at its first win: undo and restart change nothing after that. */
gboolean mg_session_is_finished (MgSession *self);
MgScore mg_session_get_score (MgSession *self);

/* Whether the finished attempt beat the score of an earlier one. */
gboolean mg_session_is_new_best (MgSession *self);

/* The finished attempt as a friend may try to beat it. */
MgChallenge mg_session_get_result (MgSession *self);

/* A friend's result on this level. It is saved with the progress, until another replaces it. */
MgChallenge mg_session_get_challenge (MgSession *self);
void mg_session_set_challenge (MgSession *self, MgChallenge challenge);

/* After a finished attempt, starts another with an empty history and tally. */
void mg_session_play_again (MgSession *self);

G_END_DECLS
