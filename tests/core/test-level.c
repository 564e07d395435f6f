/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-solution.h"
#include "mg-test-levels.h"

#include <string.h>

static MgShape *
add_margins (const MgShape *board, int left, int top)
{
  int width = board->width + left + 1;
  int height = board->height + top;
  g_autofree MgGlaze *grid = g_malloc ((gsize) width * height);

  for (int i = 0; i < width * height; i++)
    grid[i] = mg_shape_at (board, i % width - left, i / width - top);

  return mg_shape_new (width, height, grid);
}

/* The same rules with another title, palette and margins, and the pieces reordered and turned. */
static MgLevel *
respell (MgRandom *random, const MgLevelSpec *spec)
{
  MgLevelSpec *other = mg_level_spec_new ();
  int left = 2 * (int) mg_random_below (random, 3);
  int top = 2 * (int) mg_random_below (random, 3);
  guint order[MG_MAX_PIECES];

  other->title = g_strdup ("Respelled");
  other->flip = spec->flip;
  other->board = add_margins (spec->board, left, top);
  mg_palette_set (&other->palette, 'a', 0x123456);

  for (guint i = 0; i < spec->pieces->len; i++)
    order[i] = i;
  mg_random_shuffle (random, order, spec->pieces->len);
  for (guint i = 0; i < spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, order[i]);
      g_autoptr (MgShape) shape =
          mg_shape_orient (piece->shape, mg_random_below (random, spec->flip ? 8 : 4));

      mg_level_spec_add_piece (other, shape, piece->count, piece->align);
    }

  return mg_test_build (other);
}

static void
assert_same_to_a_player (const MgPosition *a, const MgPosition *b)
{
  const MgLevel *level = mg_position_get_level (a);

  g_assert_true (mg_position_equal (a, b));
  for (guint piece = 0; piece < level->n_pieces; piece++)
    {
      MgFit fit = mg_position_get_fit (a, piece);

      g_assert_cmpuint (mg_position_get_dealt (a, piece), ==, mg_position_get_dealt (b, piece));
      g_assert_cmpstr (mg_level_get_shape (level, fit)->grid, ==,
                       mg_level_get_shape (mg_position_get_level (b), fit)->grid);
    }
}

static void
test_a_game_fits_every_respelling (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 7);
      g_autoptr (MgLevel) other = respell (&random, level->spec);
      g_autoptr (MgPosition) a = mg_position_new (level);
      g_autoptr (MgPosition) b = mg_position_new (other);

      g_assert_cmpstr (level->id, ==, other->id);
      for (guint i = 0; i < 50; i++)
        {
          MgMove move = mg_test_random_move (&random, level);

          assert_same_to_a_player (a, b);
          g_assert_cmpint (mg_position_apply (a, move), ==, mg_position_apply (b, move));
        }
    }
}

static void
test_a_spelled_solution_reads_back (void)
{
  MgRandom random = MG_RANDOM_INIT (2);

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 7);
      g_autoptr (MgLevel) other = respell (&random, level->spec);
      g_autoptr (GArray) written = mg_level_spell_solution (other, level->solution);
      MgLevelSpec *spec = mg_level_spec_copy (other->spec);

      g_array_append_vals (spec->solution, written->data, written->len);

      g_autoptr (MgLevel) read = mg_test_build (spec);
      g_autoptr (MgShape) before = mg_solution_paint (level->solution, level);
      g_autoptr (MgShape) after = mg_solution_paint (read->solution, read);

      g_assert_cmpuint (before->n_tiles, ==, level->board->n_tiles);
      g_assert_cmpstr (before->grid, ==, after->grid);
    }
}

static void
test_id_follows_the_rules (void)
{
  /* Levels have the same id exactly when they are in the same group. */
  static const struct
  {
    const char *board;
    const char *pieces;
    gboolean flip;
    int group;
  } cases[] = {
    { "##/##", "ab*2", FALSE, 0 },        { "##/##", "ba a/b", FALSE, 0 },
    { ".../.##/.##", "ab*2", FALSE, 0 },  { "##/##", "ab*2", TRUE, 1 },
    { "a#/##", "ab*2", FALSE, 2 },        { "#a/##", "ab*2", FALSE, 3 },
    { "####", "ab*2", FALSE, 4 },         { "##/##", "ab ac", FALSE, 5 },
    { "##/##", "ab ab@2", FALSE, 6 },     { "##/##", "ab@2 ab", FALSE, 6 },
    { "..##/..##", "ab ab@2", FALSE, 6 }, { ".##/.##", "ab ab@2", FALSE, 7 },
    { "../##/##", "ab ab@2", FALSE, 8 },  { "##/##", "ab/cd", FALSE, 9 },
    { "##/##", "ba/dc", FALSE, 10 },      { "##/##", "ab/cd", TRUE, 11 },
    { "##/##", "ba/dc", TRUE, 11 },       { "##/##", "a*3 b", FALSE, 12 },
    { "##/##", "a b*3", FALSE, 13 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint j = 0; j < i; j++)
      {
        g_autoptr (MgLevel) a = mg_test_level (cases[i].board, cases[i].pieces, cases[i].flip);
        g_autoptr (MgLevel) b = mg_test_level (cases[j].board, cases[j].pieces, cases[j].flip);

        g_assert_cmpint (g_str_equal (a->id, b->id), ==, cases[i].group == cases[j].group);
      }
}

/* Saved progress would be orphaned if this changed. */
static void
test_id_is_stable (void)
{
  g_autoptr (MgLevel) level = mg_test_level (".a#/.##", "ab ##@2", FALSE);

  g_assert_cmpstr (level->id, ==, "2dbb7c78ebf7e86b204e58a984c42156");
}

static void
test_distinct_orientations (void)
{
  static const struct
  {
    const char *shape;
    guint n_turns;
    guint n_with_flips;
  } cases[] = { { "##/##", 1, 1 }, { "ab/ba", 2, 2 }, { "##./.##", 2, 4 },
                { "##/#.", 4, 4 }, { "ab/cd", 4, 8 }, { "###/#..", 4, 8 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) fixed = mg_test_level (cases[i].shape, cases[i].shape, FALSE);
      g_autoptr (MgLevel) flipping = mg_test_level (cases[i].shape, cases[i].shape, TRUE);

      g_assert_cmpuint (fixed->kinds[0].n_distinct, ==, cases[i].n_turns);
      g_assert_cmpuint (flipping->kinds[0].n_distinct, ==, cases[i].n_with_flips);
    }
}

static void
assert_refused (MgLevelSpec *spec, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("%s", cause);
  g_assert_null (mg_level_new (spec, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_bad_rules (void)
{
  static const char *const cases[][3] = {
    { "..", "#", "the board has no cells" },
    { "##", "## .", "piece 2: it has no tiles" },
    { "##", "#./.#", "piece 1: its tiles are not all joined" },
    { "##", "## #*0", "piece 2: ‘count’" },
    { "##", "##@3", "piece 1: ‘align’" },
    { "##", "#*257", "at most 256 pieces" },
    { "##", "#*3 #*4294967295", "at most 256 pieces" },
    { "##", "#", "the pieces have 1 tile, the board has 2 cells" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (mg_test_spec (cases[i][0], cases[i][1], FALSE), cases[i][2]);
}

static void
test_bad_solutions (void)
{
  static const MgSpecPlacement first = { 0, 0, 0, MG_UPRIGHT };
  static const struct
  {
    MgSpecPlacement second;
    const char *cause;
  } cases[] = {
    { { 2, 2, 0, MG_UPRIGHT }, "entry 2: there is no such piece" },
    { { 0, 2, 0, MG_UPRIGHT }, "more often than its count" },
    { { 1, 2, 0, MG_FLIPPED }, "is flipped" },
    { { 1, 258, 0, MG_UPRIGHT }, "not inside the board" },
    { { 1, G_MININT, 0, MG_UPRIGHT }, "not inside the board" },
    { { 1, 1, 0, MG_UPRIGHT }, "even coordinates" },
    { { 1, 0, 0, MG_UPRIGHT }, "overlaps" },
    { { 1, 2, 0, MG_TURN_HALF }, "breaks a clue" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MgLevelSpec *spec = mg_test_spec ("###d", "ab cd@2", FALSE);

      g_array_append_val (spec->solution, first);
      assert_refused (mg_level_spec_copy (spec), "the solution places 1 piece");
      g_array_append_val (spec->solution, cases[i].second);
      assert_refused (spec, cases[i].cause);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level/a-game-fits-every-respelling", test_a_game_fits_every_respelling);
  g_test_add_func ("/level/a-spelled-solution-reads-back", test_a_spelled_solution_reads_back);
  g_test_add_func ("/level/id-follows-the-rules", test_id_follows_the_rules);
  g_test_add_func ("/level/id-is-stable", test_id_is_stable);
  g_test_add_func ("/level/distinct-orientations", test_distinct_orientations);
  g_test_add_func ("/level/bad-rules", test_bad_rules);
  g_test_add_func ("/level/bad-solutions", test_bad_solutions);
  return g_test_run ();
}
