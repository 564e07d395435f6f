/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-reference.h"
#include "mg-solve.h"
#include "mg-test-levels.h"

/* A third of the levels keep their solution, a third lose it, and the rest get a random clue too,
 * which often leaves them with none. */
static MgLevel *
random_level (MgRandom *random)
{
  MgLevelSpec *spec = mg_test_random_spec (random, 5);
  guint variant = mg_random_below (random, 3);

  if (variant > 0)
    g_array_set_size (spec->solution, 0);

  if (variant > 1)
    {
      g_autoptr (MgShape) board = spec->board;
      g_autofree MgGlaze *grid = g_strdup (board->grid);
      const MgTile *cell = &board->tiles[mg_random_below (random, board->n_tiles)];

      grid[cell->y * board->width + cell->x] = "abc"[mg_random_below (random, 3)];
      spec->board = mg_shape_new (board->width, board->height, grid);
    }

  return mg_test_build (spec);
}

static MgSolutions
verdict_of (guint64 count)
{
  if (count == 0)
    return MG_SOLUTIONS_NONE;
  return count == 1 ? MG_SOLUTIONS_ONE : MG_SOLUTIONS_MANY;
}

static gboolean
contains_all (const MgLevel *level, const MgFit *solution, const MgFit *fits, guint n_fits)
{
  guint n_shared = 0;

  for (guint i = 0; i < level->n_pieces; i++)
    for (guint j = 0; j < n_fits; j++)
      n_shared += mg_level_fits_equal (level, solution[i], fits[j]);
  return n_shared == n_fits;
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
      g_assert_cmpint (mg_solve_classify (level, NULL, NULL, NULL), ==, cases[i].expected);
    }
}

static void
test_classify_agrees (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  guint seen[MG_SOLUTIONS_MANY + 1] = { 0 };

  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (MgLevel) level = random_level (&random);
      MgFit first[MG_MAX_PIECES];
      MgFit second[MG_MAX_PIECES];
      MgSolutions verdict = mg_solve_classify (level, NULL, first, second);

      g_assert_cmpint (verdict, ==, verdict_of (mg_reference_count (level, NULL, 0, 2)));
      if (verdict != MG_SOLUTIONS_NONE)
        g_assert_true (mg_reference_is_solution (level, first));
      if (verdict == MG_SOLUTIONS_MANY)
        {
          g_assert_true (mg_reference_is_solution (level, second));
          g_assert_false (contains_all (level, first, second, level->n_pieces));
        }
      seen[verdict]++;
    }

  for (guint verdict = MG_SOLUTIONS_NONE; verdict <= MG_SOLUTIONS_MANY; verdict++)
    g_assert_cmpuint (seen[verdict], >, 100);
}

static void
test_fixed_agrees (void)
{
  MgRandom random = MG_RANDOM_INIT (2);
  guint seen[MG_SOLUTIONS_MANY + 1] = { 0 };

  for (guint round = 0; round < 1500; round++)
    {
      g_autoptr (MgLevel) level = random_level (&random);
      g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
      MgFit fixed[MG_MAX_PIECES];
      MgFit solution[MG_MAX_PIECES];
      guint n_fixed = mg_position_list_fits (position, fixed);
      MgSolutions verdict = mg_solve (level, fixed, n_fixed, NULL, solution);

      g_assert_cmpint (verdict, ==, verdict_of (mg_reference_count (level, fixed, n_fixed, 1)));
      if (verdict == MG_SOLUTIONS_ONE)
        {
          g_assert_true (mg_reference_is_solution (level, solution));
          g_assert_true (contains_all (level, solution, fixed, n_fixed));
        }
      seen[verdict] += n_fixed > 0;
    }

  g_assert_cmpuint (seen[MG_SOLUTIONS_NONE], >, 50);
  g_assert_cmpuint (seen[MG_SOLUTIONS_ONE], >, 50);
}

static MgLevelSpec *
square_spec (int side, const char *pieces)
{
  MgLevelSpec *spec = mg_test_spec ("#", pieces, TRUE);
  g_autofree MgGlaze *grid = g_strnfill ((gsize) side * side, MG_GLAZE_PLAIN);

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (side, side, grid);

  return spec;
}

/* 256 different blocks on 1,024 plain cells come close to the most candidates a level can have. */
static void
test_largest (void)
{
  g_autoptr (GString) pieces = g_string_new (NULL);
  MgFit solution[MG_MAX_PIECES];

  for (int i = 0; i < MG_MAX_PIECES; i++)
    g_string_append_printf (pieces, "%syz/%c%c", i > 0 ? " " : "", 'a' + i / 16, 'a' + i % 16);

  g_autoptr (MgLevel) level = mg_test_build (square_spec (32, pieces->str));

  g_assert_cmpint (mg_solve_classify (level, NULL, solution, NULL), ==, MG_SOLUTIONS_MANY);
  g_assert_true (mg_reference_is_solution (level, solution));
}

static void
test_deadline (void)
{
  /* Bars of four tile no square whose side is not a multiple of four, but a search cannot tell. */
  g_autoptr (MgLevel) level = mg_test_build (square_spec (30, "####*225"));
  MgStop stop = { .deadline = g_get_monotonic_time () + 20 * G_TIME_SPAN_MILLISECOND };

  g_assert_cmpint (mg_solve_classify (level, &stop, NULL, NULL), ==, MG_SOLUTIONS_UNKNOWN);
}

static void
test_own_solution_needs_no_search (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  g_autoptr (MgLevel) level = mg_test_random_level (&random, 16);
  MgFit solution[MG_MAX_PIECES];
  MgStop stop = { 0 };

  mg_stop_request (&stop);
  g_assert_cmpint (mg_solve_classify (level, &stop, NULL, NULL), ==, MG_SOLUTIONS_UNKNOWN);
  g_assert_cmpint (mg_solve (level, level->solution, 1, &stop, solution), ==, MG_SOLUTIONS_ONE);
  g_assert_true (mg_reference_is_solution (level, solution));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/reference", test_reference);
  g_test_add_func ("/solve/rules", test_rules);
  g_test_add_func ("/solve/classify-agrees", test_classify_agrees);
  g_test_add_func ("/solve/fixed-agrees", test_fixed_agrees);
  g_test_add_func ("/solve/largest", test_largest);
  g_test_add_func ("/solve/deadline", test_deadline);
  g_test_add_func ("/solve/own-solution-needs-no-search", test_own_solution_needs_no_search);
  return g_test_run ();
}
