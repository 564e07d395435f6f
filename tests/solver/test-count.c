/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-cover.h"
#include "mg-count-sweep.h"
#include "mg-reference.h"
#include "mg-solver.h"
#include "mg-sweep-starts.h"
#include "mg-test-levels.h"

#define MIRRORED_PENTOMINOES "##./.##/.#. ####/...# .###/##.. ###/.## ####/..#. .##/.#./##."

/* The most solutions that the reference is asked to write down. */
#define REFERENCE_LIMIT 200

static MgCountStatus
ask (MgLevel *level, const MgCountOptions *options, guint64 *result)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);

  return mg_solver_count (solver, options, result);
}

static guint64
count (MgLevel *level, gboolean distinct, guint n_threads)
{
  MgCountOptions options = { distinct, n_threads };
  guint64 result = 0;

  g_assert_cmpint (ask (level, &options, &result), ==, MG_COUNT_DONE);
  return result;
}

/* Asks one search alone, for the ways to finish the first @n_given fits of the level's solution. */
static MgCountStatus
count_by (const MgLevel *level, guint n_given, gboolean sweeps, guint n_threads, guint64 *result)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  g_autofree MgSymmetries *all = mg_symmetries_new (level);
  MgCountOptions options = { .n_threads = n_threads };

  for (guint i = 0; i < n_given; i++)
    g_assert_true (mg_cover_place_fit (cover, level->solution->fits[i]));

  g_autofree MgSymmetries *symmetries = mg_symmetries_narrow (all, cover);
  g_autoptr (MgSweepPlan) plan = mg_sweep_plan_with_starts (cover, symmetries);

  g_assert_true (plan != NULL || level->spec->rules->len > 0);
  if (sweeps && plan != NULL)
    return mg_count_by_sweep (plan, &options, result);
  return mg_count_by_cover (cover, &symmetries->items[0], &options, result);
}

static void
test_known_counts (void)
{
  static const struct
  {
    int width;
    int height;
    const char *pieces;
    gboolean flip;
    guint64 all;
    guint64 distinct;
  } cases[] = {
    { 1, 1, "#", FALSE, 1, 1 },
    { 10, 10, "#*99 a", FALSE, 100, 15 },
    { 4, 4, "##*8", FALSE, 36, 9 },
    { 6, 6, "##*18", FALSE, 6728, 930 },
    { 8, 8, "##*32", FALSE, 12988816, 1629189 },
    { 20, 3, MG_TEST_PENTOMINOES, TRUE, 8, 2 },
    { 4, 15, MG_TEST_PENTOMINOES, TRUE, 1472, 368 },
    { 10, 6, MG_TEST_PENTOMINOES, TRUE, 9356, 2339 },
    { 30, 3, MG_TEST_PENTOMINOES " " MIRRORED_PENTOMINOES, FALSE, 184, 46 },
    { 10, 10, "###/.#.*25", FALSE, 0, 0 },
    { 10, 10, "####*25", FALSE, 0, 0 },
    { 32, 32, "##/##*256", FALSE, 1, 1 },
    { 64, 16, "##/##*256@2", FALSE, 1, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level =
          mg_test_rectangle (cases[i].width, cases[i].height, cases[i].pieces, cases[i].flip);

      g_assert_cmpuint (count (level, FALSE, 1), ==, cases[i].all);
      g_assert_cmpuint (count (level, TRUE, 3), ==, cases[i].distinct);
    }
}

static void
test_what_is_a_symmetry (void)
{
  static const struct
  {
    const char *board;
    const char *pieces;
    gboolean flip;
    guint64 all;
    guint64 distinct;
  } cases[] = {
    { "###", "a b c", FALSE, 6, 3 },
    { "a##", "a b c", FALSE, 2, 2 },                    /* a clue has to stay where it is */
    { "###/###", "##/##@2 ##", FALSE, 1, 1 },           /* and so do the slots */
    { "####/####", "##/##@2 ##*2", FALSE, 4, 2 },       /* as they do here */
    { "###/###", "###/#.. ##", TRUE, 4, 1 },            /* a piece that flips is its mirror image */
    { "###/###", "###/#.. ##", FALSE, 2, 1 },           /* one that does not leaves only turns */
    { "##/##", "ab/cd", FALSE, 4, 1 },                  /* a turn moves the glazes */
    { "##/##/../##/##", "ab/cd ba/dc", FALSE, 32, 10 }, /* the set is its own mirror image */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level = mg_test_level (cases[i].board, cases[i].pieces, cases[i].flip);

      g_assert_cmpuint (count (level, FALSE, 1), ==, cases[i].all);
      g_assert_cmpuint (count (level, TRUE, 1), ==, cases[i].distinct);
      g_assert_cmpuint (mg_reference_count_distinct (level), ==, cases[i].distinct);
    }
}

/* Gives @cell and all its images under @turn the same glaze. */
static void
paint_with_images (MgGlaze *grid,
                   int width,
                   int height,
                   MgOrientation turn,
                   MgCell cell,
                   char glaze)
{
  for (guint i = 0; i < 4; i++, cell = mg_orientation_map_cell (turn, width, height, cell))
    grid[cell.y * width + cell.x] = glaze;
}

static MgShape *
random_symmetric_board (MgRandom *random)
{
  MgOrientation turn = mg_random_below (random, MG_N_ORIENTATIONS);
  int width = 2 + (int) mg_random_below (random, 3);
  int height = turn % 2 == 1 ? width : 2 + (int) mg_random_below (random, 4);
  g_autofree MgGlaze *grid = g_strnfill ((gsize) width * height, MG_GLAZE_PLAIN);

  for (guint left = mg_random_below (random, 3); left > 0; left--)
    {
      guint at = mg_random_below (random, width * height);
      MgCell cell = { (int) at % width, (int) at / width };

      paint_with_images (grid, width, height, turn, cell,
                         left == 1 && width > 2 ? MG_GLAZE_NONE : 'a');
    }

  return mg_shape_new (width, height, grid);
}

/* A level cut from a random picture is seldom symmetric, so these are built to be. */
static MgLevel *
random_symmetric_level (MgRandom *random)
{
  static const char *const shapes[] = { "a",       "aa",      "ab",          "aaa",    "aa/a.",
                                        "ab/a.",   "aa/aa",   "aaa/a..",     "aaaa",   "aaa/.a.",
                                        "aa./.aa", "aaa/aa.", ".a./aaa/.a.", "aaa/a.a" };
  MgLevelSpec *spec = mg_level_spec_new ();

  spec->board = random_symmetric_board (random);
  spec->flip = mg_random_below (random, 2) == 0;
  for (guint left = spec->board->n_tiles; left > 0;)
    {
      g_autoptr (MgShape) shape =
          mg_test_shape (shapes[mg_random_below (random, G_N_ELEMENTS (shapes))]);
      g_autoptr (MgShape) mirrored = mg_shape_orient (shape, MG_FLIPPED);
      guint align = mg_random_below (random, 8) == 0 ? 2 : 1;

      for (guint i = 1 + mg_random_below (random, 2); i > 0 && shape->n_tiles <= left; i--)
        {
          mg_level_spec_add_piece (spec, i == 1 ? shape : mirrored, 1, align);
          left -= shape->n_tiles;
        }
    }

  return mg_test_build (spec);
}

/* The solver picks one search for a level, but each has to be right for all that it accepts. */
static void
assert_both_searches_finish (const MgLevel *level, guint n_given, guint n_threads, guint64 expected)
{
  for (gboolean sweeps = FALSE; sweeps <= TRUE; sweeps++)
    {
      guint64 result = 0;

      g_assert_cmpint (count_by (level, n_given, sweeps, n_threads, &result), ==, MG_COUNT_DONE);
      g_assert_cmpuint (result, ==, expected);
    }
}

static void
assert_both_searches_count (const MgLevel *level, guint n_threads, guint64 expected)
{
  assert_both_searches_finish (level, 0, n_threads, expected);
}

/* A few rules on a symmetric level keep some of its symmetries and break others. */
static MgLevel *
add_random_rules (MgRandom *random, MgLevel *symmetric)
{
  g_autoptr (MgLevel) level = symmetric;
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  for (guint left = 1 + mg_random_below (random, 2); left > 0; left--)
    {
      const MgRuleClass *klass = mg_rule_classes[mg_random_below (random, MG_N_RULE_CLASSES)];
      MgTile tile = spec->board->tiles[mg_random_below (random, spec->board->n_tiles)];
      MgAxis axis = mg_random_below (random, 2);
      MgRule rule = { klass };

      if (klass->fields & MG_RULE_CELL)
        rule.cell = (MgCell){ tile.x, tile.y };
      if (klass->fields & MG_RULE_OTHER)
        rule.other = (MgCell){ tile.x + (int) axis, tile.y + 1 - (int) axis };
      rule.axis = klass->fields & MG_RULE_AXIS ? axis : MG_AXIS_ROW;
      rule.line = klass->fields & MG_RULE_LINE ? tile.x : 0;
      rule.number = klass->fields & MG_RULE_NUMBER ? 1 + (int) mg_random_below (random, 3) : 0;
      rule.glaze = klass->fields & MG_RULE_GLAZE ? 'a' : '\0';
      if (klass->form < MG_RULE_FORM_FLAG || (klass == &mg_rule_mirror && spec->rules->len > 0))
        continue;

      g_autofree char *fault = mg_rule_find_fault (&rule, spec->board);

      if (fault == NULL)
        g_array_append_val (spec->rules, rule);
      if (klass == &mg_rule_spare)
        mg_level_spec_add_piece (spec, level->kinds[0].shapes[MG_UPRIGHT], 1, 1);
    }

  return mg_test_build (spec);
}

static MgLevel *
random_level (MgRandom *random, guint round)
{
  switch (round % 4)
    {
    case 0:
      return mg_test_build (mg_test_random_ruled_spec (random, 4));
    case 1:
      return add_random_rules (random, random_symmetric_level (random));
    default:
      return random_symmetric_level (random);
    }
}

static void
test_against_reference (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  guint n_reduced = 0;
  guint n_with_symmetric_solutions = 0;

  for (guint i = 0; i < (g_test_thorough () ? 20000 : 1000); i++)
    {
      g_autoptr (MgLevel) level = random_level (&random, i);
      guint64 all = mg_reference_count (level, NULL, 0, REFERENCE_LIMIT);

      if (all == REFERENCE_LIMIT)
        continue;

      g_autofree MgSymmetries *symmetries = mg_symmetries_new (level);
      guint64 distinct = mg_reference_count_distinct (level);

      assert_both_searches_count (level, 1 + i % 2, all);
      if (level->solution != NULL)
        assert_both_searches_finish (
            level, 1, 1, mg_reference_count (level, level->solution->fits, 1, G_MAXUINT64));
      g_assert_cmpuint (count (level, FALSE, 1), ==, all);
      g_assert_cmpuint (count (level, TRUE, 1), ==, distinct);
      n_reduced += distinct < all;
      n_with_symmetric_solutions += distinct * symmetries->n_items > all;
    }

  g_assert_cmpuint (n_reduced, >, 100);
  g_assert_cmpuint (n_with_symmetric_solutions, >, 20);
}

/* Too many solutions for the reference, and so enough to reach the memo from several sweeps. */
static void
test_searches_agree (void)
{
  static const struct
  {
    const char *board;
    const char *pieces;
  } cases[] = {
    { "#######/#######/#######/#######/#######", ".#./###/.#. ###/##. ##/#.*3 ##*8" },
    { "#####/#####/#####/#####/#####/#####", "###/### ###/#.. ##./.## ##*7 #*2" },
    { "######/######/######/######", "ab/c. ab/d. ac/d. ba/d. ca/d. da/b. ab/a. ba/a." },
    { "#########/#########/#########", "abc/d.. abc/c.. aab/a.. aab/b.. abb/a.. abb/b.. ab/c." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level = mg_test_level (cases[i].board, cases[i].pieces, TRUE);

      assert_both_searches_count (level, 2, count (level, FALSE, 1));
    }
}

/* Positions with the same cells covered and pieces left still differ in what they show. */
static void
test_memo_tells_pictures_apart (void)
{
  static const MgRule rules[] = {
    { &mg_rule_tally, .axis = MG_AXIS_ROW, .number = 3, .glaze = 'a' },
    { &mg_rule_mirror, .axis = MG_AXIS_ROW },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      MgLevelSpec *spec = mg_test_spec ("########/########", "ab*8", FALSE);

      g_array_append_val (spec->rules, rules[i]);

      g_autoptr (MgLevel) level = mg_test_build (spec);

      g_assert_cmpuint (count (level, FALSE, 2), ==,
                        mg_reference_count (level, NULL, 0, G_MAXUINT64));
    }
}

/* The block is pinned beyond the window, so sweeps that look alike have different counts. The
 * dominoes on either side of it make a Fibonacci number. */
static void
test_distant_pin (void)
{
  g_autoptr (MgLevel) level = mg_test_rectangle (60, 2, "##/## ##*58", FALSE);
  guint64 tilings[59] = { 1, 1 };
  guint64 expected = 0;

  for (guint i = 2; i <= 58; i++)
    tilings[i] = tilings[i - 1] + tilings[i - 2];
  for (guint i = 0; i <= 58; i++)
    expected += tilings[i] * tilings[58 - i];

  assert_both_searches_count (level, 1, expected);
}

static void
test_wide_gap (void)
{
  g_autofree char *gap = g_strnfill (58, MG_GLAZE_NONE);
  g_autofree char *board = g_strdup_printf ("###%s###/###%s###", gap, gap);
  g_autoptr (MgLevel) level = mg_test_level (board, "##*6", FALSE);

  assert_both_searches_count (level, 1, 9);
}

static void
test_too_large (void)
{
  g_autoptr (MgLevel) fits = mg_test_rectangle (12, 12, "##*72", FALSE);
  g_autoptr (MgLevel) level = mg_test_rectangle (64, 8, "##*256", FALSE);
  MgCountOptions options = { .n_threads = 2 };
  guint64 result = 0;

  g_assert_cmpuint (count (fits, FALSE, 2), ==, G_GUINT64_CONSTANT (53060477521960000));
  g_assert_cmpint (ask (level, &options, &result), ==, MG_COUNT_TOO_LARGE);
  g_assert_cmpint (count_by (level, 0, TRUE, 2, &result), ==, MG_COUNT_TOO_LARGE);
  g_assert_cmpuint (result, ==, 0);
}

/* Each block lies four ways, and 4³² is the first number that does not fit. */
static void
test_edge_of_too_large (void)
{
  g_autoptr (MgLevel) below = mg_test_rectangle (62, 2, "ab/cd*31", FALSE);
  g_autoptr (MgLevel) above = mg_test_rectangle (64, 2, "ab/cd*32", FALSE);
  MgCountOptions options = { .n_threads = 1 };
  guint64 result = 0;

  assert_both_searches_count (below, 2, G_GUINT64_CONSTANT (1) << 62);
  g_assert_cmpint (ask (above, &options, &result), ==, MG_COUNT_TOO_LARGE);
  g_assert_cmpint (count_by (above, 0, FALSE, 1, &result), ==, MG_COUNT_TOO_LARGE);
}

typedef struct
{
  MgStop stop;
  guint64 n_positions;
} Watch;

static void
stop_on_progress (double fraction, guint64 n_positions, gpointer data)
{
  Watch *watch = data;

  g_assert_true (fraction >= 0 && fraction < 1);
  g_assert_cmpuint (n_positions, >=, watch->n_positions);
  if (watch->n_positions > 0 && n_positions > watch->n_positions)
    mg_stop_request (&watch->stop);
  watch->n_positions = n_positions;
}

static void
assert_stops_on_progress (MgLevel *level)
{
  Watch watch = { 0 };
  MgCountOptions options = { TRUE, 2, &watch.stop, stop_on_progress, &watch };
  guint64 result = 0;

  g_assert_cmpint (ask (level, &options, &result), ==, MG_COUNT_STOPPED);
}

static void
test_progress_and_stop (void)
{
  g_autoptr (MgLevel) swept = mg_test_rectangle (15, 15, "####/.#..*20 ###/##.*25", TRUE);
  g_autoptr (MgLevel) covered = mg_test_endless_level ();

  assert_stops_on_progress (swept);
  assert_stops_on_progress (covered);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/count/known-counts", test_known_counts);
  g_test_add_func ("/count/what-is-a-symmetry", test_what_is_a_symmetry);
  g_test_add_func ("/count/against-reference", test_against_reference);
  g_test_add_func ("/count/searches-agree", test_searches_agree);
  g_test_add_func ("/count/memo-tells-pictures-apart", test_memo_tells_pictures_apart);
  g_test_add_func ("/count/distant-pin", test_distant_pin);
  g_test_add_func ("/count/wide-gap", test_wide_gap);
  g_test_add_func ("/count/too-large", test_too_large);
  g_test_add_func ("/count/edge-of-too-large", test_edge_of_too_large);
  g_test_add_func ("/count/progress-and-stop", test_progress_and_stop);
  return g_test_run ();
}
