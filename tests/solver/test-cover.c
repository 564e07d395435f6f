/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cover.h"
#include "mg-naive.h"
#include "mg-oracle.h"
#include "mg-test-levels.h"

static guint
count_by_walking (const MgCover *cover, guint target)
{
  guint count = 0;

  for (int at = mg_cover_next (cover, target, 0); at != MG_NO_CANDIDATE;
       at = mg_cover_next (cover, target, at + 1))
    count++;
  return count;
}

static void
assert_follows_rules (MgLevel *level, const MgCandidates *candidates, const MgCover *cover)
{
  g_autoptr (MgNaive) naive = mg_naive_new (level);
  int dead_end = MG_NO_TARGET;
  MgSolution placed;

  mg_cover_list_fits (cover, &placed);
  for (guint i = 0; i < placed.n_fits; i++)
    {
      g_autoptr (MgNaive) before = naive;

      naive = mg_naive_place (before, placed.fits[i]);
    }

  for (int target = (int) candidates->n_targets - 1; target >= 0; target--)
    {
      MgSubject subject = (guint) target < candidates->n_cells
                              ? (MgSubject){ .cell = mg_candidates_locate (candidates, target) }
                              : (MgSubject){ TRUE, .kind = target - candidates->n_cells };
      guint count = mg_naive_count (naive, subject);
      gboolean has_twins = subject.is_piece && mg_cover_get_n_left (cover, subject.kind) > 1;

      g_assert_cmpuint (count_by_walking (cover, target), ==, count);
      for (guint limit = 1; limit < 1000; limit *= 2)
        g_assert_cmpuint (mg_cover_count (cover, target, limit), ==, MIN (count, limit));
      g_assert_cmpint (mg_cover_is_choice (cover, target), ==,
                       mg_naive_is_open (naive, subject) && !has_twins);
      if (mg_naive_is_open (naive, subject) && count == 0)
        dead_end = target;
    }

  g_assert_cmpint (mg_cover_find_dead_end (cover), ==, dead_end);
  g_assert_cmpint (mg_cover_is_solved (cover), ==,
                   mg_oracle_is_solution (level, placed.fits, placed.n_fits));
}

static void
assert_follows_forced (const MgCandidates *candidates, MgCover *cover)
{
  int dead_end = mg_cover_follow_forced (cover);

  g_assert_cmpint (dead_end == MG_NO_TARGET, ==, mg_cover_find_dead_end (cover) == MG_NO_TARGET);
  if (dead_end != MG_NO_TARGET)
    g_assert_cmpuint (mg_cover_count (cover, dead_end, 1), ==, 0);
  else
    for (guint target = 0; target < candidates->n_targets; target++)
      g_assert_true (!mg_cover_is_choice (cover, target) || mg_cover_count (cover, target, 2) == 2);
}

static void
test_random_walk (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (MgLevel) level =
          mg_test_build (round % 3 == 0 ? mg_test_random_spec (&random, 7)
                                        : mg_test_random_ruled_spec (&random, 5));
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
      g_autoptr (MgCover) cover = mg_cover_new (candidates);

      for (guint move = 0; move < 20; move++)
        {
          guint target = mg_random_below (&random, candidates->n_targets);
          int candidate =
              mg_cover_next (cover, target, mg_random_below (&random, MAX (candidates->n_fits, 1)));

          if (candidate != MG_NO_CANDIDATE)
            mg_cover_place (cover, candidate);
          else if (move % 4 == 0)
            mg_cover_rewind (cover, mg_random_below (&random, level->n_pieces));
          else if (move % 4 == 1)
            assert_follows_forced (candidates, cover);
          assert_follows_rules (level, candidates, cover);
        }
    }
}

static void
test_other_clues (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("abc", "ab c", FALSE);
  g_autoptr (MgRuleSet) clues = mg_rule_set_new (level->board, &level->rules->rules[1], 1);
  g_autoptr (MgCandidates) shown = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgCandidates) hidden = mg_candidates_new (level, clues, NULL);
  MgFit fit;

  mg_test_find_piece (level, "ba", 1, 0, &fit);
  g_assert_cmpuint (shown->n_fits, ==, 2);
  g_assert_cmpuint (hidden->n_fits, ==, 4);
  g_assert_cmpint (mg_candidates_find (shown, fit), ==, MG_NO_CANDIDATE);
  g_assert_true (mg_level_fits_equal (level, hidden->fits[mg_candidates_find (hidden, fit)], fit));
}

static void
test_stopped_while_listing (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("##", "##", FALSE);
  MgStop stop = { 0 };

  mg_stop_request (&stop);
  g_assert_null (mg_candidates_new (level, NULL, &stop));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cover/random-walk", test_random_walk);
  g_test_add_func ("/cover/other-clues", test_other_clues);
  g_test_add_func ("/cover/stopped-while-listing", test_stopped_while_listing);
  return g_test_run ();
}
