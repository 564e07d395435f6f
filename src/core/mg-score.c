/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-score.h"

/* Costs are in cells' worth of points. A piece has four or five cells, so a slip wastes about a
 * piece, and a whole hint more than the piece that it places. */
#define CELLS_PER_SLIP 4
#define CELLS_PER_HINT 2
#define SECONDS_TO_SETTLE_IN 30

/* In hundredths of the base. */
#define FLOOR 10
#define TWO_STARS 70
#define THREE_STARS 110

static const struct
{
  guint points;
  guint seconds;
} per_cell[MG_N_GRADES] = {
  [MG_GRADE_NONE] = { 20, 15 }, [MG_GRADE_EASY] = { 10, 4 },    [MG_GRADE_MEDIUM] = { 20, 8 },
  [MG_GRADE_HARD] = { 30, 14 }, [MG_GRADE_EXPERT] = { 40, 22 },
};

static guint
get_cost (guint count, guint each)
{
  return MIN ((guint64) count * each, G_MAXINT);
}

MgScore
mg_score_compute (MgGrade grade, guint n_cells, MgTally tally)
{
  g_return_val_if_fail (grade < MG_N_GRADES, (MgScore){ 0 });

  guint points = per_cell[grade].points;
  guint64 par = SECONDS_TO_SETTLE_IN + (guint64) n_cells * per_cell[grade].seconds;
  MgScore score = {
    .base = n_cells * points,
    .hint_cost = get_cost (tally.hints, CELLS_PER_HINT * points),
    .slip_cost = get_cost (tally.slips, CELLS_PER_SLIP * points),
  };

  score.time_bonus = score.base * par / (2 * (par + tally.milliseconds / 1000));

  gint64 sum = (gint64) score.base + score.time_bonus - score.hint_cost - score.slip_cost;

  score.total = MAX (sum, (gint64) score.base * FLOOR / 100);
  score.stars = 1 + (100 * score.total >= TWO_STARS * score.base) +
                (100 * score.total >= THREE_STARS * score.base);
  score.star_withheld = score.stars == 3 && (tally.aids & MG_AID_MOVE);
  score.stars -= score.star_withheld;

  return score;
}

int
mg_challenge_compare (MgChallenge a, MgChallenge b)
{
  if (a.score != b.score)
    return a.score > b.score ? 1 : -1;
  return (a.seconds < b.seconds) - (a.seconds > b.seconds);
}
