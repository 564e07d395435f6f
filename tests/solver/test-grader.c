/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"
#include "mg-naive.h"
#include "mg-reference.h"
#include "mg-solution.h"
#include "mg-solver.h"
#include "mg-test-levels.h"

static MgRating
rate (MgLevel *level)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRating rating;

  g_assert_true (mg_solver_rate (solver, NULL, &rating));
  return rating;
}

static void
test_examples (void)
{
  static const struct
  {
    const char *board;
    const char *pieces;
    MgGrade grade;
  } cases[] = {
    { "a#./##c", "ab/b. c/d", MG_GRADE_EASY }, { "####", "##*2", MG_GRADE_EASY },
    { "##/##", "##*2", MG_GRADE_NONE },        { "###", "##/#.", MG_GRADE_NONE },
    { "a###", "ab cd", MG_GRADE_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level = mg_test_level (cases[i].board, cases[i].pieces, FALSE);

      g_test_message ("%s", cases[i].board);
      g_assert_cmpint (rate (level).grade, ==, cases[i].grade);
    }
}

/* Random levels seldom have a grade. A generated one with some clues changed lies near the borders
 * between grades, on either side. */
static MgLevel *
new_altered_level (MgRandom *random)
{
  MgGrade grade = MG_GRADE_MEDIUM + mg_random_below (random, 3);
  g_autoptr (MgLevel) level = mg_generate (6, 5, grade, mg_random_next (random), NULL, NULL);
  g_autoptr (MgShape) picture = mg_solution_paint (level->solution, level);
  g_autofree MgGlaze *grid = g_strdup (level->board->grid);
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  for (guint i = 0; i < 4; i++)
    {
      const MgTile *tile = &picture->tiles[mg_random_below (random, picture->n_tiles)];

      grid[tile->y * picture->width + tile->x] = (MgGlaze) (i == 0 ? tile->glaze : MG_GLAZE_PLAIN);
    }

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (picture->width, picture->height, grid);
  spec->flip = mg_random_below (random, 8) == 0;

  return mg_test_build (spec);
}

static void
test_against_naive (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  guint n_seen[MG_N_GRADES] = { 0 };

  for (guint round = 0; round < 1500; round++)
    {
      g_autoptr (MgLevel) level =
          round % 5 == 0 ? new_altered_level (&random)
                         : mg_test_build (round % 2 == 0 ? mg_test_random_spec (&random, 6)
                                                         : mg_test_random_ruled_spec (&random, 5));
      MgRating rating = rate (level);

      g_assert_cmpint (rating.grade, ==, mg_naive_grade (level));
      g_assert_cmpint (rating.effort > 0, ==, rating.grade != MG_GRADE_NONE);
      if (rating.grade != MG_GRADE_NONE)
        g_assert_cmpuint (mg_reference_count (level, NULL, 0, 2), ==, 1);
      n_seen[rating.grade]++;
    }

  for (MgGrade grade = MG_GRADE_NONE; grade < MG_N_GRADES; grade++)
    {
      g_test_message ("grade %d: %u levels", grade, n_seen[grade]);
      g_assert_cmpuint (n_seen[grade], >, 10);
    }
}

/* The clues of the first show every piece its place. In the second they come one after another. */
static void
test_effort (void)
{
  g_autoptr (MgLevel) open = mg_test_level ("abcdef", "ab cd ef", FALSE);
  g_autoptr (MgLevel) narrow = mg_test_level ("a#c#e#", "ab cd ef", FALSE);

  g_assert_cmpint (rate (open).grade, ==, rate (narrow).grade);
  g_assert_cmpuint (rate (open).effort, <, rate (narrow).effort);
}

static void
test_stop (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("ab", "ab", FALSE);
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgStop stop = { .requested = TRUE };
  MgRating rating;

  g_assert_false (mg_solver_rate (solver, &stop, &rating));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grader/examples", test_examples);
  g_test_add_func ("/grader/against-naive", test_against_naive);
  g_test_add_func ("/grader/effort", test_effort);
  g_test_add_func ("/grader/stop", test_stop);
  return g_test_run ();
}
