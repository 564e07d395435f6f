/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-design-rules.h"
#include "mg-draft-file.h"
#include "mg-level-file.h"
#include "mg-test-design.h"
#include "mg-test-levels.h"

/* Cut into its two rows. */
static MgDesign *
new_rows (void)
{
  MgDesign *design = mg_test_design ("aab/cbb");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00 20");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "01 21");
  return design;
}

/* Compares the members that hold the rules, without their spaces and quotes. */
static void
assert_rules (const MgDesign *design, const char *expected)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_new ();

  g_array_append_vals (spec->rules, design->spec->rules->data, design->spec->rules->len);

  g_autofree char *file = mg_level_file_write (spec);
  g_auto (GStrv) words = g_strsplit_set (strstr (file, "pieces"), " \n\"", -1);
  g_autofree char *found = g_strjoinv ("", words);
  g_autofree char *whole = g_strdup_printf ("pieces:[]%s%s}", *expected ? "," : "", expected);

  g_assert_cmpstr (found, ==, whole);
}

static void
test_marks_follow_the_cut (void)
{
  g_autoptr (MgDesign) design = new_rows ();

  mg_test_stroke (design, MG_TOOL_EDGE, 0, "10 00 01");
  mg_test_stroke (design, MG_TOOL_SIZE, 0, "21");
  assert_rules (design, "seams:[[0,0,0,1]],joins:[[0,0,1,0]],sizes:[[2,1,3]]");

  mg_test_stroke (design, MG_TOOL_SPLIT, 0, "00 01");
  assert_rules (design, "seams:[[0,0,1,0]],joins:[[0,0,0,1]],sizes:[[2,1,2]]");

  mg_test_stroke (design, MG_TOOL_ERASE, 0, "01");
  mg_test_stroke (design, MG_TOOL_SIZE, 0, "21");
  assert_rules (design, "seams:[[0,0,1,0]]");
}

static void
test_marks_need_a_cut (void)
{
  g_autoptr (MgDesign) design = mg_test_design ("aab/cbb");

  g_assert_false (mg_test_stroke (design, MG_TOOL_EDGE, 0, "00 10"));
  g_assert_false (mg_test_stroke (design, MG_TOOL_SIZE, 0, "00"));
  g_assert_false (mg_test_stroke (design, MG_TOOL_FIX, 0, "00"));
  g_assert_false (mg_design_has_rules (design));
}

static void
test_tallies (void)
{
  g_autoptr (MgDesign) design = new_rows ();

  mg_test_stroke (design, MG_TOOL_ROW_TALLY, 0, "00");
  mg_test_stroke (design, MG_TOOL_COLUMN_TALLY, 0, "01 21");
  assert_rules (design, "tallies:[{row:0,glaze:a,count:2},{column:2,glaze:c,count:0}]");

  mg_test_stroke (design, MG_TOOL_BRUSH, 'a', "20");
  mg_test_stroke (design, MG_TOOL_COLUMN_TALLY, 0, "01 21");
  assert_rules (design, "tallies:[{row:0,glaze:a,count:3}]");

  mg_test_stroke (design, MG_TOOL_FILL, 'd', "00");
  assert_rules (design, "");
}

static void
test_mirror (void)
{
  g_autoptr (MgDesign) design = mg_test_design (".abc/.def");

  mg_design_set_mirror (design, MG_AXIS_ROW);
  mg_test_stroke (design, MG_TOOL_BRUSH, 'g', "30");
  mg_test_stroke (design, MG_TOOL_ERASE, 0, "11");
  mg_test_assert_design (design, ".gbg/..e.", "0000/0000");
  assert_rules (design, "mirror:left-right");
}

static void
test_fixed_and_spare (void)
{
  g_autoptr (MgDesign) design = new_rows ();

  mg_test_stroke (design, MG_TOOL_FIX, 0, "11");
  mg_test_stroke (design, MG_TOOL_SPARE, 0, "10 11 01");

  g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (design));

  g_assert_cmpstr (level->floor->grid, ==, "###...");
  g_assert_cmpuint (level->n_pieces, ==, 2);
  g_assert_cmpstr (g_array_index (level->spec->pieces, MgSpecPiece, 2).shape->grid, ==, ".acb");

  mg_test_stroke (design, MG_TOOL_FIX, 0, "01");
  mg_design_remove_spare (design, 0);
  g_assert_false (mg_design_has_rules (design));
}

static void
test_growing_restores_marks (void)
{
  g_autoptr (MgDesign) design = new_rows ();

  mg_design_set_mirror (design, MG_AXIS_ROW);
  mg_test_stroke (design, MG_TOOL_SIZE, 0, "00");
  mg_test_stroke (design, MG_TOOL_EDGE, 0, "20 21");
  mg_design_resize (design, 2, 2);
  assert_rules (design, "sizes:[[0,0,2]]");
  mg_design_resize (design, 3, 2);
  assert_rules (design, "seams:[[2,0,2,1]],sizes:[[0,0,3]],mirror:left-right");
}

static MgDesign *
save_and_read (const MgDesign *design)
{
  g_autofree char *text = mg_draft_file_write (design, NULL);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));

  return mg_draft_file_read (file, NULL, NULL);
}

static void
test_opening_loses_no_rule (void)
{
  MgRandom random = MG_RANDOM_INIT (9);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (MgLevel) opened = mg_test_build (mg_test_random_ruled_spec (&random, 7));
      g_autoptr (MgDesign) design = mg_design_new_from_spec (opened->spec);
      g_autoptr (MgDesign) read = save_and_read (design);
      g_autoptr (MgLevel) level = mg_test_build (mg_design_to_spec (read));

      g_assert_cmpstr (level->id, ==, opened->id);
      g_assert_cmpint (level->solution != NULL, ==, opened->solution != NULL);
      g_assert_cmpuint (level->spec->pieces->len, ==, opened->spec->pieces->len);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/design-rules/marks-follow-the-cut", test_marks_follow_the_cut);
  g_test_add_func ("/design-rules/marks-need-a-cut", test_marks_need_a_cut);
  g_test_add_func ("/design-rules/tallies", test_tallies);
  g_test_add_func ("/design-rules/mirror", test_mirror);
  g_test_add_func ("/design-rules/fixed-and-spare", test_fixed_and_spare);
  g_test_add_func ("/design-rules/growing-restores-marks", test_growing_restores_marks);
  g_test_add_func ("/design-rules/opening-loses-no-rule", test_opening_loses_no_rule);

  return g_test_run ();
}
