/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"

G_BEGIN_DECLS

#define MG_PRESSES_PER_HINT 3

/* The kinds of help that a player can have. A solve with none of them is Unaided. */
typedef enum
{
  MG_AID_GUIDED = 1 << 0, /* a Guided verdict was shown */
  MG_AID_HINT = 1 << 1,
  MG_AID_MOVE = 1 << 2, /* a hint went as far as showing its move */
  MG_AID_CHECK = 1 << 3,
  MG_AID_WAYS = 1 << 4,
} MgAids;

/* What one attempt at a level has taken so far. */
typedef struct
{
  guint64 milliseconds;
  guint hints; /* presses of Hint or Check that told something, which the score pays for */
  guint slips; /* pieces left where Guided feedback showed red */
  guint asked; /* hints and checks, each counted once however many presses it took */
  MgAids aids;
} MgTally;

/* See docs/score.md. @total is the first two less the second two, but never below a floor. */
typedef struct
{
  guint base;
  guint time_bonus;
  guint hint_cost;
  guint slip_cost;
  guint total;
  guint stars;            /* 1 to 3 */
  gboolean star_withheld; /* the total would earn three, but a move was shown */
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
