/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-design.h"
#include "mg-test-levels.h"

static void
test_paint (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("wwww/wwww/wwww");

  mg_test_stroke (design, MG_TOOL_BRUSH, 'r', "10 22");
  mg_test_assert_design (design, "wrww/wrrw/wwrw", "0000/0000/0000");
  mg_test_stroke (design, MG_TOOL_FILL, 'b', "00 30");
  mg_test_assert_design (design, "brww/brrw/bbrw", "0000/0000/0000");
  mg_test_stroke (design, MG_TOOL_ERASE, 0, "90 30 39");
  mg_test_assert_design (design, "brw./brr./bbr.", "0000/0000/0000");
  mg_test_stroke (design, MG_TOOL_FILL, 'g', "31");
  mg_test_assert_design (design, "brwg/brrg/bbrg", "0000/0000/0000");
}

static void
test_cut (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("abcd/ef#h");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00 30");
  mg_test_assert_design (design, "abcd/ef#h", "1111/0000");
  g_assert_cmpuint (mg_design_count_uncut (design), ==, 4);
  g_assert_null (mg_design_to_spec (design));

  /* What a split leaves of a piece may fall apart. */
  mg_test_stroke (design, MG_TOOL_SPLIT, 0, "10 11");
  mg_test_assert_design (design, "abcd/ef#h", "1233/0200");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "01 00");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "20 21 31");
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "01 31");
  mg_test_assert_design (design, "abcd/EF#H", "1233/1233");
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "11 10");

  g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (design));

  g_assert_cmpstr (level->board->grid, ==, "####e##h");
  g_assert_cmpuint (level->n_pieces, ==, 3);
  g_assert_nonnull (level->solution);

  mg_design_clear_cut (design);
  mg_test_assert_design (design, "abcd/ef#h", "0000/0000");
}

static void
test_align (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("aaa/aaa");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00 01");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "10 20 21 11");
  g_assert_false (mg_test_stroke (design, MG_TOOL_ALIGN, 0, "10"));
  g_assert_true (mg_test_stroke (design, MG_TOOL_ALIGN, 0, "01"));
  g_assert_true (mg_design_get_first_cell (design, 1).aligned);
  g_assert_false (mg_design_get_first_cell (design, 2).aligned);

  /* Its corner is no longer on a slot. */
  mg_test_stroke (design, MG_TOOL_ERASE, 0, "00");
  g_assert_false (design->cells[1][0].aligned);
}

static void
test_resize (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("abb/cbd");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "10 20 21 01");
  mg_design_resize (design, 2, 3);
  mg_design_resize (design, 3, 3);
  mg_test_assert_design (design, "abb/cbd/bbb", "011/111/000");
}

static void
test_growing_restores_what_was_cropped (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("abcd/efgh/ij.l");

  /* Cropping takes the aligned piece off its slot. */
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "20 30 31");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "31 21");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "10 11 01");
  mg_test_stroke (design, MG_TOOL_ALIGN, 0, "10");
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "31 32");
  for (int side = 3; side > 0; side--)
    mg_design_resize (design, side + 1, side);
  mg_test_assert_design (design, "ab", "01");
  g_assert_false (mg_design_get_first_cell (design, 1).aligned);

  g_autoptr (MgDesign) recut = mg_design_copy (design);
  g_autoptr (MgDesign) cleared = mg_design_copy (design);

  mg_test_stroke (design, MG_TOOL_BRUSH, 'z', "10");
  mg_design_resize (design, 3, 3);
  mg_design_resize (design, 4, 3);
  mg_test_assert_design (design, "azcd/efgH/ij.L", "0122/1122/0000");
  g_assert_true (mg_design_get_first_cell (design, 1).aligned);

  mg_design_clear_cut (cleared);
  mg_design_resize (cleared, 4, 3);
  mg_test_assert_design (cleared, "abcd/efgh/ij.l", "0000/0000/0000");

  mg_test_stroke (recut, MG_TOOL_JOIN, 0, "00 10");
  mg_design_resize (recut, 4, 3);
  mg_test_assert_design (recut, "abcd/efgH/ij.L", "1122/3322/0000");
}

static void
assert_same_spelling (const MgLevelSpec *a, const MgLevelSpec *b)
{
  g_assert_cmpint (mg_shape_compare (a->board, b->board), ==, 0);
  g_assert_cmpint (a->flip, ==, b->flip);
  g_assert_cmpstr (a->title, ==, b->title);
  g_assert_cmpmem (&a->palette, sizeof a->palette, &b->palette, sizeof b->palette);
  g_assert_cmpuint (a->pieces->len, ==, b->pieces->len);
  for (guint i = 0; i < a->pieces->len; i++)
    {
      MgSpecPiece first = g_array_index (a->pieces, MgSpecPiece, i);
      MgSpecPiece second = g_array_index (b->pieces, MgSpecPiece, i);

      g_assert_cmpint (mg_shape_compare (first.shape, second.shape), ==, 0);
      g_assert_cmpuint (first.count, ==, second.count);
      g_assert_cmpuint (first.align, ==, second.align);
    }
}

static void
test_opening_loses_nothing (void)
{
  MgRandom random = MG_RANDOM_INIT (7);

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (MgLevelSpec) spec = mg_test_random_spec (&random, 9);

      spec->title = g_strdup ("Title");
      mg_palette_set (&spec->palette, 'q', i);
      if (i % 3 == 0)
        g_array_set_size (spec->solution, 0);

      g_autoptr (MgDesign) design = mg_design_new_from_spec (spec);
      g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (design));

      g_assert_cmpint (design->loose, ==, i % 3 == 0);
      g_assert_cmpuint (level->spec->solution->len, ==, spec->solution->len);
      assert_same_spelling (level->spec, spec);
    }
}

static void
test_loose_pieces_outlast_painting (void)
{
  g_autoptr (MgLevelSpec) spec = mg_test_spec ("a#/##", "ab*3", FALSE);
  g_autoptr (MgDesign) design = mg_design_new_from_spec (spec);

  mg_design_resize (design, 3, 2);
  mg_test_stroke (design, MG_TOOL_BRUSH, 'b', "21");

  g_autoptr (MgLevelSpec) expected = mg_test_spec ("a##/##b", "ab*3", FALSE);
  g_autoptr (MgLevelSpec) edited = mg_design_to_spec (design);

  assert_same_spelling (edited, expected);
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00");
  g_assert_false (design->loose);
}

/* However it is edited, a design that is all cut is a level that its own cut solves. */
static void
test_any_cut_is_valid (void)
{
  MgRandom random = MG_RANDOM_INIT (8);
  guint n_levels = 0;

  for (int i = 0; i < 100; i++)
    {
      g_autoptr (MgLevelSpec) opened =
          i % 2 ? mg_test_random_ruled_spec (&random, 7) : mg_test_random_spec (&random, 7);
      g_autoptr (MgDesign) design = mg_design_new_from_spec (opened);

      for (int j = 0; j < 8; j++)
        {
          g_autofree char *path = g_strdup_printf ("%02u %02u", mg_random_below (&random, 60),
                                                   mg_random_below (&random, 60));

          mg_test_stroke (design, mg_random_below (&random, MG_N_TOOLS), "ab#"[j % 3], path);
          design->spec->flip = j % 2;
          if (design->n_pieces > 0 && mg_design_count_uncut (design) == 0)
            {
              g_autoptr (GError) error = NULL;
              g_autoptr (MgLevel) level = mg_level_new (mg_design_to_spec (design), &error);

              if (level == NULL)
                g_assert_cmpstr (error->message, ==, "the fixed pieces cover the whole board");
              else
                g_assert_nonnull (level->solution);
              n_levels += level != NULL;
            }
        }
    }

  g_assert_cmpuint (n_levels, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/design/paint", test_paint);
  g_test_add_func ("/design/cut", test_cut);
  g_test_add_func ("/design/align", test_align);
  g_test_add_func ("/design/resize", test_resize);
  g_test_add_func ("/design/growing-restores-what-was-cropped",
                   test_growing_restores_what_was_cropped);
  g_test_add_func ("/design/opening-loses-nothing", test_opening_loses_nothing);
  g_test_add_func ("/design/loose-pieces-outlast-painting", test_loose_pieces_outlast_painting);
  g_test_add_func ("/design/any-cut-is-valid", test_any_cut_is_valid);

  return g_test_run ();
}
