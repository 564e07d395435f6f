/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-deduction.h"
#include "mg-generator.h"
#include "mg-likeness.h"
#include "mg-naive.h"
#include "mg-solution.h"
#include "mg-test-levels.h"

#define TREE                                                                                       \
  "ssssssssssss/sssssggsssyy/ssssggggssyy/sssggrgggsss/sssgggggrsss/ssggrgggggss/"                 \
  "sssgggggrsss/sssssbbsssss/sssssbbsssss/eeeeebbeeeee"

static MgOutcome
take_steps (const MgLevel *level, MgAllowance allowed)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, NULL);

  return mg_deduction_run (deduction, allowed);
}

static guint
count_clues (const MgLevel *level)
{
  guint n_clues = 0;

  for (guint i = 0; i < level->board->n_tiles; i++)
    n_clues += mg_glaze_is_letter (level->board->tiles[i].glaze);
  return n_clues;
}

static gboolean
is_block (const MgShape *shape)
{
  return shape->n_tiles == 4 && shape->width == 2 && shape->height == 2;
}

static gboolean
has_block (const MgLevel *level)
{
  for (guint k = 0; k < level->n_kinds; k++)
    if (is_block (level->kinds[k].shapes[MG_UPRIGHT]))
      return TRUE;
  return FALSE;
}

static void
assert_fair (const MgLevel *level, MgGrade grade)
{
  g_assert_nonnull (level);
  g_assert_nonnull (level->solution);
  g_assert_cmpint (take_steps (level, (MgAllowance){ MG_GRADE_EXPERT }).grade, ==, grade);
  g_assert_cmpuint (count_clues (level), >=, MAX (2, level->board->n_tiles / 8));
  if (level->board->n_tiles <= 36)
    g_assert_cmpint (mg_naive_grade (level), ==, grade);

  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    {
      const MgShape *shape = kind->shapes[MG_UPRIGHT];

      g_assert_cmpuint (shape->n_tiles, >=, 3);
      g_assert_cmpuint (shape->n_tiles, <=, 6);
      g_assert_cmpuint (kind->align, ==, is_block (shape) ? 2 : 1);
    }
}

static void
test_sizes (void)
{
  static const MgCell sizes[] = { { 4, 4 }, { 5, 4 }, { 5, 5 }, { 4, 12 }, { 9, 7 }, { 12, 12 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      {
        g_autoptr (MgLevel) level = mg_generate (sizes[i].x, sizes[i].y, grade, i, NULL, NULL);

        assert_fair (level, grade);
        g_assert_cmpint (level->board->width, ==, sizes[i].x);
        g_assert_cmpint (level->board->height, ==, sizes[i].y);
      }
}

static void
test_character (void)
{
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      guint n_with_block = 0;
      guint n_repeating = 0;

      for (guint seed = 0; seed < 30; seed++)
        {
          g_autoptr (MgLevel) level = mg_generate (6, 6, grade, seed, NULL, NULL);

          assert_fair (level, grade);
          n_with_block += has_block (level);
          n_repeating += take_steps (level, (MgAllowance){ grade }).n_steps[grade] > 1;
          if (grade != MG_GRADE_EASY)
            continue;
          g_assert_cmpuint (count_clues (level) * 2, >=, level->board->n_tiles);
          g_assert_cmpint (take_steps (level, (MgAllowance){ grade, 2 }).grade, ==, grade);
        }

      g_assert_cmpuint (n_with_block, >, 20);
      g_assert_cmpuint (n_repeating, >, 20);
    }
}

static void
test_seeds (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (MgLevel) level = mg_generate (6, 6, MG_GRADE_MEDIUM, seed, NULL, NULL);
      g_autoptr (MgLevel) again = mg_generate (6, 6, MG_GRADE_MEDIUM, seed, NULL, NULL);

      g_assert_true (g_hash_table_add (seen, mg_likeness_new (level)));
      g_assert_false (g_hash_table_add (seen, mg_likeness_new (again)));
      g_assert_cmpstr (level->id, ==, again->id);
    }
}

static MgLevelSpec *
new_picture (const char *rows)
{
  MgLevelSpec *picture = mg_level_spec_new ();

  picture->board = mg_test_shape (rows);
  picture->title = g_strdup ("Given");
  mg_palette_set (&picture->palette, 'a', 0x123456);

  return picture;
}

static void
test_pictures (void)
{
  static const char *const pictures[] = {
    TREE,
    "......./..ab.../.abcab./.bcabca/..aabc./...cb..",
    "abc.ab/cab.ca/bba.cc/aca.ba",
  };

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      {
        g_autoptr (MgLevelSpec) picture = new_picture (pictures[i]);
        g_autoptr (MgLevel) level = mg_generate_from_picture (picture, grade, 1, NULL, NULL);

        assert_fair (level, grade);

        g_autoptr (MgShape) wanted = mg_shape_trim (picture->board, NULL);
        g_autoptr (MgShape) solved = mg_solution_paint (level->solution, level);

        g_assert_cmpstr (solved->grid, ==, wanted->grid);
        g_assert_cmpstr (level->spec->title, ==, "Given");
        g_assert_cmphex (level->spec->palette.rgb[0], ==, 0x123456);
      }
}

static void
test_refused_pictures (void)
{
  static const struct
  {
    const char *rows;
    MgGeneratorError code;
    const char *message;
  } cases[] = {
    { "ab/cd", MG_GENERATOR_ERROR_BAD_PICTURE, "*too small*" },
    { "abc/a#c", MG_GENERATOR_ERROR_BAD_PICTURE, "*row 2, column 2 is plain*" },
    { "abc.a/abb.c", MG_GENERATOR_ERROR_BAD_PICTURE, "*row 1, column 5 is too small*" },
    { "..a../..b../abcab/..c../..a..", MG_GENERATOR_ERROR_BAD_PICTURE, "*cannot be cut*" },
    { "abc/cab", MG_GENERATOR_ERROR_OUT_OF_REACH, "*lower grade*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevelSpec) picture = new_picture (cases[i].rows);
      g_autoptr (GError) error = NULL;

      g_assert_null (mg_generate_from_picture (picture, MG_GRADE_EXPERT, 1, NULL, &error));
      g_assert_error (error, MG_GENERATOR_ERROR, (int) cases[i].code);
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

static void
test_refused_size (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_generate (3, 13, MG_GRADE_EASY, 1, NULL, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH);
}

static void
test_stop (void)
{
  g_autoptr (MgLevelSpec) picture = new_picture (TREE);
  g_autoptr (GError) error = NULL;
  MgStop stop = { .requested = TRUE };

  g_assert_null (mg_generate (6, 6, MG_GRADE_HARD, 1, &stop, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);
  g_clear_error (&error);
  g_assert_null (mg_generate_from_picture (picture, MG_GRADE_EASY, 1, &stop, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/sizes", test_sizes);
  g_test_add_func ("/generator/character", test_character);
  g_test_add_func ("/generator/seeds", test_seeds);
  g_test_add_func ("/generator/pictures", test_pictures);
  g_test_add_func ("/generator/refused-pictures", test_refused_pictures);
  g_test_add_func ("/generator/refused-size", test_refused_size);
  g_test_add_func ("/generator/stop", test_stop);
  return g_test_run ();
}
