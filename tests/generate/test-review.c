/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-generator.h"
#include "mg-review.h"
#include "mg-test-design.h"
#include "mg-test-levels.h"

#define HEART "wwwwwy/wrwwrw/rrrrrr/wrrrrw/wwrrww/wwwwww"

static MgReview
review (const MgDesign *design)
{
  g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (design));
  MgReview result;

  mg_review_run (&result, level, NULL);
  return result;
}

/* Each row is a piece. */
static MgDesign *
cut_in_rows (const char *picture)
{
  MgDesign *design = mg_test_design (picture);

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      design->cells[y][x].piece = y + 1;
  mg_design_tidy (design);

  return design;
}

static void
test_make_puzzle (void)
{
  g_autoptr (MgDesign) design = mg_test_design (HEART);
  g_autoptr (MgShape) picture = mg_design_get_picture (design);

  design->spec->author = g_strdup ("Author");
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      g_autoptr (MgDesign) made = mg_design_make_puzzle (design, grade, 0, 1, NULL, NULL);
      g_autoptr (MgShape) shown = mg_design_get_picture (made);

      g_assert_cmpint (review (made).grade, ==, grade);
      g_assert_cmpint (mg_shape_compare (shown, picture), ==, 0);
      g_assert_cmpstr (made->spec->author, ==, "Author");
    }
}

static void
test_make_packing (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("...../.####/.####/.###.");
  g_autoptr (MgDesign) made = mg_design_make_puzzle (design, MG_GRADE_EASY, 0, 1, NULL, NULL);
  g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (made));

  g_assert_false (level->glazed);
  g_assert_cmpuint (level->n_pieces, >, 1);
  g_assert_cmpstr (level->spec->board->grid, ==, "......####.####.###.");
}

static void
test_make_with_rules (void)
{
  static const char *const pictures[] = { HEART, "#####/#####/#####/#####" };
  MgRuleChoice rules = mg_rule_class_get_bit (&mg_rule_seam) |
                       mg_rule_class_get_bit (&mg_rule_fixed) |
                       mg_rule_class_get_bit (&mg_rule_spare);

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (MgDesign) design = mg_test_design (pictures[i]);
      g_autoptr (MgDesign) made =
          mg_design_make_puzzle (design, MG_GRADE_MEDIUM, rules, 1, NULL, NULL);
      g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (made));

      g_assert_cmpint (review (made).grade, ==, MG_GRADE_MEDIUM);
      g_assert_cmpint (level->glazed, ==, i == 0);
      g_assert_nonnull (mg_rule_set_get (level->rules, &mg_rule_seam, NULL));
      g_assert_cmpuint (level->rules->laid->len, >, 0);
      g_assert_cmpuint (level->solution->n_fits, <, level->n_pieces);
    }
}

static void
test_rivals (void)
{
  g_autoptr (MgDesign) design = cut_in_rows ("abc/dee");

  /* Only the second row is left free, to turn round. */
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "00");

  MgReview result = review (design);

  g_assert_cmpint (result.solutions, ==, MG_SOLUTIONS_MANY);
  g_assert_cmpuint (result.n_rivals, ==, 1);
  g_assert_cmpint (result.rivals[0].y, ==, 1);
}

static void
test_make_unique (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  guint n_mended = 0;

  for (int i = 0; i < 150; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (MgLevelSpec) spec =
          i % 2 ? mg_test_random_ruled_spec (&random, 6) : mg_test_random_spec (&random, 6);

      if (spec->solution->len == 0)
        continue;

      g_autoptr (MgDesign) design = mg_design_new_from_spec (spec);
      g_autoptr (MgDesign) made = mg_design_make_unique (design, NULL, &error);

      if (made == NULL)
        {
          g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE);
          continue;
        }

      g_assert_cmpint (review (made).solutions, ==, MG_SOLUTIONS_ONE);
      n_mended += review (design).solutions == MG_SOLUTIONS_MANY;
      for (int y = 0; y < design->height; y++)
        for (int x = 0; x < design->width; x++)
          {
            g_assert_true (made->cells[y][x].glaze == design->cells[y][x].glaze);
            g_assert_cmpint (made->cells[y][x].clue, >=, design->cells[y][x].clue);
          }
    }

  g_assert_cmpuint (n_mended, >, 20);
}

/* Two pieces that differ only in a stud can swap, and nothing on the board could tell. */
static void
test_make_unique_says_why_not (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgDesign) design = cut_in_rows ("aa/bb/aa");

  mg_test_stroke (design, MG_TOOL_ALIGN, 0, "00");
  g_assert_null (mg_design_make_unique (design, NULL, &error));
  g_assert_nonnull (strstr (error->message, "two ways that show the same picture"));
}

/* A block and a bar can swap under one glaze, so no clue helps. */
static void
test_make_unique_marks_edges (void)
{
  g_autoptr (MgDesign) design = cut_in_rows ("aaa/aaa/cb.");

  mg_test_stroke (design, MG_TOOL_SPLIT, 0, "00 01");
  mg_test_stroke (design, MG_TOOL_SPLIT, 0, "10 20 21 11");
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "02 12");

  g_autoptr (MgDesign) made = mg_design_make_unique (design, NULL, NULL);

  mg_test_assert_design (made, "aaa/aaa/CB.", "122/122/330");
  g_assert_cmpuint (made->spec->rules->len, ==, 1);
  g_assert_cmpint (review (made).solutions, ==, MG_SOLUTIONS_ONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/make-puzzle", test_make_puzzle);
  g_test_add_func ("/review/make-packing", test_make_packing);
  g_test_add_func ("/review/make-with-rules", test_make_with_rules);
  g_test_add_func ("/review/rivals", test_rivals);
  g_test_add_func ("/review/make-unique", test_make_unique);
  g_test_add_func ("/review/make-unique-marks-edges", test_make_unique_marks_edges);
  g_test_add_func ("/review/make-unique-says-why-not", test_make_unique_says_why_not);

  return g_test_run ();
}
