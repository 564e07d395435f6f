/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The means that the solver turns to only when a question is hard, each asked alone. */

#include "mg-colouring.h"
#include "mg-descent.h"
#include "mg-reference.h"
#include "mg-regions.h"
#include "mg-solver.h"
#include "mg-sweep.h"
#include "mg-test-levels.h"

static gboolean
is_refuted (const MgLevel *level, gboolean by_colouring)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgCover) cover = mg_cover_new (candidates);

  return by_colouring ? mg_colouring_refutes (cover, NULL) : mg_regions_refute (cover);
}

static void
test_colourings (void)
{
  static const struct
  {
    int width;
    int height;
    const char *pieces;
    gboolean is_refuted;
  } cases[] = {
    { 30, 30, "####*225", TRUE },    { 32, 32, "####*256", FALSE },
    { 30, 30, "###/#..*225", TRUE }, { 30, 32, "###/#..*240", FALSE },
    { 30, 30, "###/.#.*225", TRUE }, { 18, 18, "##/##*80 ####", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level =
          mg_test_rectangle (cases[i].width, cases[i].height, cases[i].pieces, TRUE);

      g_test_message ("%s", cases[i].pieces);
      g_assert_cmpint (is_refuted (level, TRUE), ==, cases[i].is_refuted);
    }
}

static void
test_regions (void)
{
  g_autoptr (MgLevel) areas = mg_test_level ("####.#####", "###*3", FALSE);
  g_autoptr (MgLevel) fair = mg_test_level ("###.######", "###*3", FALSE);

  /* The two halves lean opposite ways, so the whole is balanced. */
  g_autoptr (MgLevel) colours = mg_test_level ("###..###/.#....#.", "##*4", FALSE);

  g_assert_true (is_refuted (areas, FALSE));
  g_assert_false (is_refuted (fair, FALSE));
  g_assert_true (is_refuted (colours, FALSE));
}

/* No search could finish this one, so the test ends only if the solver argues. */
static void
test_largest_mutilated_board (void)
{
  MgLevelSpec *spec = mg_test_spec ("#", "##*241", FALSE);
  g_autofree MgGlaze *grid = g_strnfill (22 * 22, MG_GLAZE_PLAIN);
  guint64 count = 1;

  grid[0] = grid[22 * 22 - 1] = MG_GLAZE_NONE;
  mg_shape_free (spec->board);
  spec->board = mg_shape_new (22, 22, grid);

  g_autoptr (MgLevel) level = mg_test_build (spec);
  g_autoptr (MgSolver) solver = mg_solver_new (level);

  g_assert_cmpint (mg_solver_count (solver, &(MgCountOptions){ 0 }, &count), ==, MG_COUNT_DONE);
  g_assert_cmpuint (count, ==, 0);
}

/* Turns of a few moves make each search stop and go on again all the time. */
static void
assert_searches_find (MgLevel *level, MgCover *cover, guint n_expected)
{
  g_autofree MgSymmetries *all = mg_symmetries_new (level);
  g_autofree MgSymmetries *symmetries = mg_symmetries_narrow (all, cover);
  MgFinds swept = { level, 2, .symmetries = symmetries };
  MgFinds descended = { level, 2 };
  g_autoptr (MgSweep) sweep =
      mg_cover_is_solved (cover) ? NULL : mg_sweep_new (cover, symmetries, &swept);
  g_autoptr (MgDescent) descent = mg_descent_new (cover, &descended);

  while (sweep != NULL && !mg_sweep_run (sweep, 100))
    continue;
  while (!mg_descent_run (descent, 1000, NULL))
    continue;

  g_assert_cmpuint (descended.n_found, ==, n_expected);
  g_assert_true (sweep == NULL || swept.n_found == n_expected);
  for (guint i = 0; i < swept.n_found; i++)
    g_assert_true (mg_reference_is_solution (level, &swept.solutions[i]));
}

static void
test_against_reference (void)
{
  MgRandom random = MG_RANDOM_INIT (5);
  guint n_by_regions = 0;
  guint n_by_colouring = 0;

  for (guint round = 0; round < (g_test_thorough () ? 30000 : 1000); round++)
    {
      MgLevelSpec *spec = round % 2 == 0 ? mg_test_random_spec (&random, 5)
                                         : mg_test_random_ruled_spec (&random, 5);
      g_autoptr (MgLevel) level = mg_test_build (mg_test_spoil (&random, spec));
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
      g_autoptr (MgCover) cover = mg_cover_new (candidates);
      MgSolution placed;

      for (guint left = mg_random_below (&random, 3); left > 0 && candidates->n_fits > 0; left--)
        mg_cover_place_fit (cover, candidates->fits[mg_random_below (&random, candidates->n_fits)]);
      mg_cover_list_fits (cover, &placed);

      guint n_solutions = mg_reference_count (level, placed.fits, placed.n_fits, 2);
      gboolean by_regions = mg_regions_refute (cover);
      gboolean by_colouring = mg_colouring_refutes (cover, NULL);

      g_assert_true (n_solutions == 0 || (!by_regions && !by_colouring));
      assert_searches_find (level, cover, n_solutions);
      n_by_regions += by_regions;
      n_by_colouring += by_colouring;
    }

  g_assert_cmpuint (n_by_regions, >, 30);
  g_assert_cmpuint (n_by_colouring, >, 30);
}

/* Deep enough for the searches to remember dead positions, and for the sweep to pin a piece. */
static void
test_deep_searches (void)
{
  static const struct
  {
    int width;
    int height;
    const char *pieces;
    guint n_found;
  } cases[] = { { 20, 3, MG_TEST_PENTOMINOES, 2 },
                { 10, 6, "###/.#.*15", 0 },
                { 10, 5, "####/.#..*10", 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level =
          mg_test_rectangle (cases[i].width, cases[i].height, cases[i].pieces, TRUE);
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
      g_autoptr (MgCover) cover = mg_cover_new (candidates);

      assert_searches_find (level, cover, cases[i].n_found);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proofs/colourings", test_colourings);
  g_test_add_func ("/proofs/regions", test_regions);
  g_test_add_func ("/proofs/largest-mutilated-board", test_largest_mutilated_board);
  g_test_add_func ("/proofs/against-reference", test_against_reference);
  g_test_add_func ("/proofs/deep-searches", test_deep_searches);
  return g_test_run ();
}
