/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint.h"
#include "mg-reference.h"
#include "mg-solver.h"
#include "mg-test-levels.h"

static MgLevel *
random_level (MgRandom *random)
{
  MgLevelSpec *spec = mg_random_below (random, 2) == 0 ? mg_test_random_spec (random, 5)
                                                       : mg_test_random_ruled_spec (random, 5);

  return mg_test_build (mg_test_spoil (random, spec));
}

static MgSolutions
verdict_of (guint64 count)
{
  if (count == 0)
    return MG_SOLUTIONS_NONE;
  return count == 1 ? MG_SOLUTIONS_ONE : MG_SOLUTIONS_MANY;
}

static MgSolutions
classify (MgLevel *level, const MgStop *stop)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);

  return mg_solver_classify (solver, stop, NULL, NULL);
}

static void
test_reference (void)
{
  g_autoptr (MgLevel) dominoes =
      mg_test_level ("######/######/######/######/######/######", "##*18", FALSE);

  g_assert_cmpuint (mg_reference_count (dominoes, NULL, 0, G_MAXUINT64), ==, 6728);
  g_assert_cmpuint (mg_reference_count (dominoes, NULL, 0, 5), ==, 5);
}

static void
test_rules (void)
{
  static const struct
  {
    const char *board;
    const char *pieces;
    gboolean flip;
    MgSolutions expected;
  } cases[] = {
    { "#", "#", FALSE, MG_SOLUTIONS_ONE },
    { "####", "##*2", FALSE, MG_SOLUTIONS_ONE },
    { "####", "## #/#", FALSE, MG_SOLUTIONS_ONE },
    { "##/##", "##*2", FALSE, MG_SOLUTIONS_MANY },
    { "##./.##", ".##/##.", FALSE, MG_SOLUTIONS_NONE },
    { "##./.##", ".##/##.", TRUE, MG_SOLUTIONS_ONE },
    { "##", "ab", FALSE, MG_SOLUTIONS_MANY },
    { "#a", "ab", FALSE, MG_SOLUTIONS_ONE },
    { "#a", "##", FALSE, MG_SOLUTIONS_NONE },
    { "###/###", "##/## ##", FALSE, MG_SOLUTIONS_MANY },
    { "###/###", "##/##@2 ##", FALSE, MG_SOLUTIONS_ONE },
    { ".##/.##", "##/##@2", FALSE, MG_SOLUTIONS_NONE },
    { ".###/####/####/###.", "##*7", FALSE, MG_SOLUTIONS_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level = mg_test_level (cases[i].board, cases[i].pieces, cases[i].flip);

      g_test_message ("%s with %s", cases[i].board, cases[i].pieces);
      g_assert_cmpint (classify (level, NULL), ==, cases[i].expected);
    }
}

static void
ask_how_many (MgSolver *solver, MgSolutions expected)
{
  MgLevel *level = mg_solver_get_level (solver);
  MgSolution first;
  MgSolution second;

  g_assert_cmpint (mg_solver_classify (solver, NULL, &first, &second), ==, expected);
  g_assert_true (expected == MG_SOLUTIONS_NONE || mg_reference_is_solution (level, &first));
  if (expected == MG_SOLUTIONS_MANY)
    {
      g_assert_true (mg_reference_is_solution (level, &second));
      g_assert_false (mg_solution_contains_all (&first, level, second.fits, second.n_fits));
    }
}

static void
ask_for_grade_and_count (MgSolver *solver, MgSolutions expected)
{
  MgRating rating;
  guint64 count = 0;

  g_assert_true (mg_solver_rate (solver, NULL, &rating));
  g_assert_true (rating.grade == MG_GRADE_NONE || expected == MG_SOLUTIONS_ONE);
  if (mg_solver_get_level (solver)->n_pieces > 7)
    return;

  g_assert_cmpint (mg_solver_count (solver, &(MgCountOptions){ .n_threads = 1 }, &count), ==,
                   MG_COUNT_DONE);
  g_assert_cmpint (verdict_of (count), ==, expected);
}

static void
ask_for_solution (MgSolver *solver, MgSolutions expected)
{
  MgSolution solution;

  g_assert_cmpint (mg_solver_solve (solver, NULL, &solution), ==, MIN (expected, MG_SOLUTIONS_ONE));
  g_assert_true (expected == MG_SOLUTIONS_NONE ||
                 mg_reference_is_solution (mg_solver_get_level (solver), &solution));
}

static void
ask_for_hint (MgSolver *solver, const MgPosition *position, MgSolutions of_level, gboolean is_right)
{
  MgFit fits[MG_MAX_PIECES + 1];
  guint n_fits = mg_position_list_fits (position, fits);
  MgHint hint;

  g_assert_true (mg_hint_find (solver, position, NULL, &hint));
  if (hint.type == MG_HINT_UNSOLVABLE)
    g_assert_cmpint (of_level, ==, MG_SOLUTIONS_NONE);
  else
    g_assert_cmpint (mg_hint_is_about_mistake (&hint), ==, !is_right);

  if (is_right)
    {
      fits[n_fits++] = hint.fit;
      g_assert_cmpuint (mg_reference_count (mg_solver_get_level (solver), fits, n_fits, 1), ==, 1);
    }
}

static gboolean
ask_about_position (MgSolver *solver, const MgPosition *position, MgSolutions of_level)
{
  MgLevel *level = mg_solver_get_level (solver);
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);
  MgSolutions expected = verdict_of (mg_reference_count (level, fits, n_fits, 1));
  MgSolutions recalled = mg_solver_recall (solver, fits, n_fits, NULL);
  MgSolution solution;

  g_assert_true (recalled == expected || recalled == MG_SOLUTIONS_UNKNOWN);
  g_assert_cmpint (mg_solver_find (solver, fits, n_fits, NULL, &solution), ==, expected);
  if (expected == MG_SOLUTIONS_ONE)
    {
      g_assert_true (mg_reference_is_solution (level, &solution));
      g_assert_true (mg_solution_contains_all (&solution, level, fits, n_fits));
    }

  if (!mg_position_is_solved (position))
    ask_for_hint (solver, position, of_level, expected == MG_SOLUTIONS_ONE);

  return expected == MG_SOLUTIONS_ONE && n_fits > 0;
}

/* One solver gets the questions in a random order, so each meets what the others left it. */
static void
test_all_questions_agree (void)
{
  static void (*const questions[]) (
      MgSolver *, MgSolutions) = { ask_how_many, ask_for_grade_and_count, ask_for_solution };
  MgRandom random = MG_RANDOM_INIT (1);
  guint seen[MG_SOLUTIONS_MANY + 1] = { 0 };
  guint n_right_positions = 0;

  for (guint round = 0; round < (g_test_thorough () ? 30000 : 1200); round++)
    {
      g_autoptr (MgLevel) level = random_level (&random);
      g_autoptr (MgSolver) solver = mg_solver_new (level);
      MgSolutions expected = verdict_of (mg_reference_count (level, NULL, 0, 2));

      for (guint i = 0; i < 6; i++)
        {
          g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
          guint question = mg_random_below (&random, 2 * G_N_ELEMENTS (questions));

          if (question < G_N_ELEMENTS (questions))
            questions[question](solver, expected);
          else
            n_right_positions += ask_about_position (solver, position, expected);
        }
      seen[expected]++;
    }

  for (guint verdict = MG_SOLUTIONS_NONE; verdict <= MG_SOLUTIONS_MANY; verdict++)
    g_assert_cmpuint (seen[verdict], >, 100);
  g_assert_cmpuint (n_right_positions, >, 100);
}

/* The cover search with nothing added, which gives what `solve` has always printed. */
static gboolean
descend_plainly (MgCover *cover) /* NOLINT(misc-no-recursion): a call a piece */
{
  int target = mg_cover_find_tightest (cover);
  guint n_placed = mg_cover_get_n_placed (cover);

  for (int i = 0;
       target != MG_NO_TARGET && (i = mg_cover_next (cover, target, i)) != MG_NO_CANDIDATE; i++)
    {
      mg_cover_place (cover, i);
      if (descend_plainly (cover))
        return TRUE;
      mg_cover_rewind (cover, n_placed);
    }

  return target == MG_NO_TARGET;
}

static void
assert_solves_in_order (MgLevel *level)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  g_autoptr (MgCover) cover = mg_cover_new (mg_solver_get_candidates (solver, NULL));
  MgSolution expected;
  MgSolution solution;

  if (level->solution != NULL || !descend_plainly (cover))
    return;

  mg_cover_list_fits (cover, &expected);
  g_assert_cmpint (mg_solver_solve (solver, NULL, &solution), ==, MG_SOLUTIONS_ONE);
  g_assert_cmpmem (solution.fits, solution.n_fits * sizeof (MgFit), expected.fits,
                   expected.n_fits * sizeof (MgFit));
}

static void
test_solve_keeps_its_order (void)
{
  MgRandom random = MG_RANDOM_INIT (2);

  /* On these the sweep is first to find a solution, and it is another one. */
  g_autoptr (MgLevel) bars = mg_test_rectangle (10, 10, "####/.#..*20", TRUE);
  g_autoptr (MgLevel) strip = mg_test_rectangle (20, 3, MG_TEST_PENTOMINOES, TRUE);

  assert_solves_in_order (bars);
  assert_solves_in_order (strip);
  for (guint round = 0; round < 600; round++)
    {
      g_autoptr (MgLevel) level = random_level (&random);

      assert_solves_in_order (level);
    }
}

/* 256 different blocks on 1,024 plain cells come close to the most candidates a level can have. */
static void
test_largest (void)
{
  g_autoptr (GString) pieces = g_string_new (NULL);
  MgSolution solution;

  for (int i = 0; i < MG_MAX_PIECES; i++)
    g_string_append_printf (pieces, "%syz/%c%c", i > 0 ? " " : "", 'a' + i / 16, 'a' + i % 16);

  g_autoptr (MgLevel) level = mg_test_rectangle (32, 32, pieces->str, TRUE);
  g_autoptr (MgSolver) solver = mg_solver_new (level);

  g_assert_cmpint (mg_solver_classify (solver, NULL, &solution, NULL), ==, MG_SOLUTIONS_MANY);
  g_assert_true (mg_reference_is_solution (level, &solution));
}

static void
test_deadline (void)
{
  g_autoptr (MgLevel) level = mg_test_endless_level ();
  MgStop stop = { .deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND };

  g_assert_cmpint (classify (level, &stop), ==, MG_SOLUTIONS_UNKNOWN);
}

static void
test_own_solution_needs_no_search (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  g_autoptr (MgLevel) level = mg_test_random_level (&random, 16);
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgStop stop = { .requested = TRUE };
  MgSolution solution;

  g_assert_cmpint (mg_solver_classify (solver, &stop, NULL, NULL), ==, MG_SOLUTIONS_UNKNOWN);
  g_assert_cmpint (mg_solver_find (solver, level->solution->fits, 1, &stop, &solution), ==,
                   MG_SOLUTIONS_ONE);
  g_assert_true (mg_reference_is_solution (level, &solution));
}

/* Once a level is graded, every verdict is read from memory. */
static void
test_graded_needs_no_search (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("a#c#e#", "ab cd ef", FALSE);
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRating rating;
  MgFit right;
  MgFit wrong;

  mg_test_find_piece (level, "cd", 2, 0, &right);
  mg_test_find_piece (level, "dc", 1, 0, &wrong);
  g_assert_cmpint (mg_solver_recall (solver, &right, 1, NULL), ==, MG_SOLUTIONS_UNKNOWN);
  g_assert_true (mg_solver_rate (solver, NULL, &rating));
  g_assert_cmpint (mg_solver_recall (solver, &right, 1, NULL), ==, MG_SOLUTIONS_ONE);
  g_assert_cmpint (mg_solver_recall (solver, &wrong, 1, NULL), ==, MG_SOLUTIONS_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/reference", test_reference);
  g_test_add_func ("/solver/rules", test_rules);
  g_test_add_func ("/solver/all-questions-agree", test_all_questions_agree);
  g_test_add_func ("/solver/solve-keeps-its-order", test_solve_keeps_its_order);
  g_test_add_func ("/solver/largest", test_largest);
  g_test_add_func ("/solver/deadline", test_deadline);
  g_test_add_func ("/solver/own-solution-needs-no-search", test_own_solution_needs_no_search);
  g_test_add_func ("/solver/graded-needs-no-search", test_graded_needs_no_search);
  return g_test_run ();
}
