/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"

G_BEGIN_DECLS

/* What one attempt at a level has taken so far. */
typedef struct
{
  guint64 milliseconds;
  guint hints; /* presses of Hint that told something; a whole hint is three */
  guint slips; /* pieces left where Guided feedback showed red */
} MgTally;

/* See docs/score.md. @total is the first two less the second two, but never below a floor. */
typedef struct
{
  guint base;
  guint time_bonus;
  guint hint_cost;
  guint slip_cost;
  guint total;
  guint stars; /* 1 to 3 */
} MgScore;

MgScore mg_score_compute (MgGrade grade, guint n_cells, MgTally tally);

/* A result to beat. Every win scores, so a @score of 0 means that there is none. */
typedef struct
{
  guint32 seconds;
  guint32 score;
} MgChallenge;

/* Above 0 if @a is the better result: the higher score, or else the shorter time. */
int mg_challenge_compare (MgChallenge a, MgChallenge b);

G_END_DECLS
