/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-score.h"

#define MINUTES(n) ((guint64) (n) *60000)

static void
test_documented_example (void)
{
  MgScore score = mg_score_compute (MG_GRADE_MEDIUM, 36, (MgTally){ MINUTES (3), 1, 1 });

  g_assert_cmpuint (score.base, ==, 720);
  g_assert_cmpuint (score.time_bonus, ==, 229);
  g_assert_cmpuint (score.hint_cost, ==, 40);
  g_assert_cmpuint (score.slip_cost, ==, 80);
  g_assert_cmpuint (score.total, ==, 829);
  g_assert_cmpuint (score.stars, ==, 3);
}

static void
test_shown_move_withholds_only_the_third_star (void)
{
  MgTally tally = { MINUTES (1), .hints = 2, .asked = 1, .aids = MG_AID_HINT };
  MgScore nudged = mg_score_compute (MG_GRADE_HARD, 49, tally);

  tally.aids |= MG_AID_MOVE;

  MgScore shown = mg_score_compute (MG_GRADE_HARD, 49, tally);

  g_assert_cmpuint (nudged.stars, ==, 3);
  g_assert_cmpuint (shown.stars, ==, 2);
  g_assert_cmpuint (shown.total, ==, nudged.total);
  g_assert_true (shown.star_withheld);

  tally.hints = 12;
  shown = mg_score_compute (MG_GRADE_HARD, 49, tally);
  g_assert_cmpuint (shown.stars, ==, 2);
  g_assert_false (shown.star_withheld);
}

/* Pieces have about five cells. The guesser takes no time, and only two wrong tries for each. */
static void
test_guessing_is_far_worse_than_slow_thinking (void)
{
  for (MgGrade grade = 0; grade < MG_N_GRADES; grade++)
    for (guint side = 4; side <= 32; side++)
      {
        guint cells = side * side;
        MgScore thinker = mg_score_compute (grade, cells, (MgTally){ MINUTES (24 * 60) });
        MgScore guesser = mg_score_compute (grade, cells, (MgTally){ .slips = cells * 2 / 5 });
        MgScore asker = mg_score_compute (grade, cells, (MgTally){ .hints = cells * 3 / 5 });

        g_assert_cmpuint (thinker.total, >=, 9 * guesser.total);
        g_assert_cmpuint (thinker.total, >=, 2 * asker.total);
        g_assert_cmpuint (thinker.stars, >=, 2);
        g_assert_cmpuint (guesser.stars, ==, 1);
        g_assert_cmpuint (asker.stars, ==, 1);
      }
}

static guint
total (MgGrade grade, guint cells, guint minutes, guint hints, guint slips)
{
  return mg_score_compute (grade, cells, (MgTally){ MINUTES (minutes), hints, slips }).total;
}

static void
test_each_factor_counts (void)
{
  guint plain = total (MG_GRADE_MEDIUM, 36, 5, 1, 1);

  g_assert_cmpuint (total (MG_GRADE_HARD, 36, 5, 1, 1), >, plain);
  g_assert_cmpuint (total (MG_GRADE_MEDIUM, 49, 5, 1, 1), >, plain);
  g_assert_cmpuint (total (MG_GRADE_MEDIUM, 36, 6, 1, 1), <, plain);
  g_assert_cmpuint (total (MG_GRADE_MEDIUM, 36, 5, 2, 1), <, plain);
  g_assert_cmpuint (total (MG_GRADE_MEDIUM, 36, 5, 1, 2), <, plain);
}

static void
test_extremes_reach_the_floor (void)
{
  MgScore score =
      mg_score_compute (MG_GRADE_EXPERT, 1024, (MgTally){ G_MAXUINT64, G_MAXUINT, G_MAXUINT });

  g_assert_cmpuint (score.total, ==, score.base / 10);
  g_assert_cmpuint (score.stars, ==, 1);
  g_assert_cmpuint (total (MG_GRADE_EASY, 1, 1, 9, 9), ==, 1);
}

static void
test_challenge_goes_by_score_then_time (void)
{
  MgChallenge ours = { .seconds = 60, .score = 500 };

  g_assert_cmpint (mg_challenge_compare (ours, (MgChallenge){ 10, 499 }), >, 0);
  g_assert_cmpint (mg_challenge_compare (ours, (MgChallenge){ 90, 501 }), <, 0);
  g_assert_cmpint (mg_challenge_compare (ours, (MgChallenge){ 61, 500 }), >, 0);
  g_assert_cmpint (mg_challenge_compare (ours, (MgChallenge){ 59, 500 }), <, 0);
  g_assert_cmpint (mg_challenge_compare (ours, ours), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/documented-example", test_documented_example);
  g_test_add_func ("/score/guessing-is-far-worse-than-slow-thinking",
                   test_guessing_is_far_worse_than_slow_thinking);
  g_test_add_func ("/score/shown-move-withholds-only-the-third-star",
                   test_shown_move_withholds_only_the_third_star);
  g_test_add_func ("/score/each-factor-counts", test_each_factor_counts);
  g_test_add_func ("/score/extremes-reach-the-floor", test_extremes_reach_the_floor);
  g_test_add_func ("/score/challenge-goes-by-score-then-time",
                   test_challenge_goes_by_score_then_time);
  return g_test_run ();
}
