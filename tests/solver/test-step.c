/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"
#include "mg-naive.h"
#include "mg-oracle.h"
#include "mg-solver.h"
#include "mg-test-levels.h"

static void
advance (MgNaive **position, MgFit fit)
{
  g_autoptr (MgNaive) before = *position;

  *position = mg_naive_place (before, fit);
}

/* The position after the candidate and those of its moves, bar the @omitted, that are forced. */
static MgNaive *
replay (const MgNaive *start, const MgRefutation *refutation, guint omitted)
{
  MgNaive *position = mg_naive_place (start, refutation->candidate);

  for (guint i = 0; i < refutation->n_forced; i++)
    if (i != omitted && mg_naive_is_forced (position, refutation->forced[i]))
      advance (&position, refutation->forced[i]);

  return position;
}

/* If no move can be left out, then each of them was forced and made. */
static void
assert_refutes (const MgNaive *position, const MgRefutation *refutation)
{
  g_autoptr (MgNaive) end = replay (position, refutation, G_MAXUINT);

  g_assert_true (mg_naive_is_open (end, refutation->stranded));
  g_assert_cmpuint (mg_naive_count (end, refutation->stranded), ==, 0);

  for (guint i = 0; i < refutation->n_forced; i++)
    {
      g_autoptr (MgNaive) shorter = replay (position, refutation, i);

      g_assert_false (mg_naive_is_dead_end (shorter));
    }
}

static void
assert_sound_and_simplest (const MgLevel *level, const MgNaive *position, const MgStep *step)
{
  MgFit move;

  /* Beyond medium, a step that is brief comes before one of a lower grade or fewer ways. */
  g_assert_cmpuint (mg_naive_find_step (position, MIN (step->grade - 1, MG_GRADE_MEDIUM), &move),
                    ==, 0);
  g_assert_cmpuint (mg_naive_find_step (position, step->grade, &move), <=, step->n_refutations + 1);
  if (step->grade <= MG_GRADE_MEDIUM)
    g_assert_cmpuint (mg_naive_find_step (position, step->grade, &move), ==,
                      step->n_refutations + 1);
  g_assert_cmpuint (mg_naive_count (position, step->subject), ==, step->n_refutations + 1);
  g_assert_true (mg_naive_is_candidate (position, step->subject, step->move));

  for (guint i = 0; i < step->n_refutations; i++)
    {
      const MgRefutation *refutation = &step->refutations[i];

      g_assert_true (mg_naive_is_candidate (position, step->subject, refutation->candidate));
      g_assert_false (mg_level_fits_equal (level, refutation->candidate, step->move));
      g_assert_true (step->grade > MG_GRADE_MEDIUM || refutation->n_forced == 0);
      assert_refutes (position, refutation);
    }
}

/* Follows the steps from the first @n_given pieces of the solution, and returns their top grade. */
static MgGrade
follow_steps (const MgLevel *level, MgGrade grade, guint n_given)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgNaive) position = mg_naive_new (level);
  MgFit placed[MG_MAX_PIECES];
  MgGrade highest = MG_GRADE_NONE;
  guint n_placed = 0;
  MgStep step;

  for (; n_placed < n_given; n_placed++)
    {
      placed[n_placed] = level->solution->fits[n_placed];
      advance (&position, placed[n_placed]);
    }

  while (mg_step_find (candidates, grade != MG_GRADE_NONE ? grade : MG_GRADE_EXPERT, placed,
                       n_placed, NULL, &step))
    {
      assert_sound_and_simplest (level, position, &step);
      highest = MAX (highest, step.grade);
      placed[n_placed++] = step.move;
      advance (&position, step.move);
    }

  g_assert_cmpuint (mg_naive_find_step (position, MG_GRADE_EXPERT, &step.move), ==, 0);
  return mg_oracle_is_solution (level, placed, n_placed) ? highest : MG_GRADE_NONE;
}

static void
test_generated (void)
{
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    for (guint seed = 0; seed < 20; seed++)
      {
        g_autoptr (MgLevel) level = mg_generate (6, 6, grade, seed, NULL, NULL);

        g_assert_cmpint (follow_steps (level, grade, 0), ==, grade);
        g_assert_cmpint (follow_steps (level, grade, 2), !=, MG_GRADE_NONE);
      }
}

static void
test_random_levels (void)
{
  MgRandom random = MG_RANDOM_INIT (4);

  for (guint round = 0; round < 500; round++)
    {
      g_autoptr (MgLevel) level =
          mg_test_build (round % 2 == 0 ? mg_test_random_spec (&random, 6)
                                        : mg_test_random_ruled_spec (&random, 5));
      g_autoptr (MgSolver) solver = mg_solver_new (level);
      MgRating rating;

      g_assert_true (mg_solver_rate (solver, NULL, &rating));
      g_assert_cmpint (follow_steps (level, rating.grade, 0), ==, rating.grade);
    }
}

/* Every move here is forced, so only where the eye would go sets the steps apart. */
static void
test_looks_beside_placed_pieces (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("abcdefgh", "ab cd ef gh", FALSE);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  MgFit placed;
  MgStep step;

  mg_test_find_piece (level, "gh", 6, 0, &placed);
  g_assert_true (mg_step_find (candidates, MG_GRADE_EXPERT, &placed, 1, NULL, &step));
  g_assert_false (step.subject.is_piece);
  g_assert_cmpint (step.subject.cell.x, ==, 5);
  g_assert_true (mg_test_fit_is (level, step.move, "ef", 4, 0));
}

static void
test_no_step (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("a##d", "ab cd", FALSE);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  MgStop stop = { .requested = TRUE };
  MgFit breaks_clue;
  MgStep step;

  mg_test_find_piece (level, "cd", 0, 0, &breaks_clue);
  g_assert_true (mg_step_find (candidates, MG_GRADE_EXPERT, NULL, 0, NULL, &step));
  g_assert_false (mg_step_find (candidates, MG_GRADE_EXPERT, &breaks_clue, 1, NULL, &step));
  g_assert_false (mg_step_find (candidates, MG_GRADE_EXPERT, NULL, 0, &stop, &step));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step/generated", test_generated);
  g_test_add_func ("/step/random-levels", test_random_levels);
  g_test_add_func ("/step/looks-beside-placed-pieces", test_looks_beside_placed_pieces);
  g_test_add_func ("/step/no-step", test_no_step);
  return g_test_run ();
}
