/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-draft-file.h"
#include "mg-draft.h"
#include "mg-level-loader.h"
#include "mg-test-design.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

static void
keep_message (GPtrArray *messages, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

static MgDraft *
open_draft (MgTestStore *fixture)
{
  MgDraft *draft = mg_draft_new ();

  g_signal_connect_swapped (draft, "refused", G_CALLBACK (keep_message), fixture->problems);

  return draft;
}

static void
expect_message (MgTestStore *fixture, const char *part)
{
  mg_test_wait_until (fixture->problems->len > 0);
  g_assert_nonnull (strstr (fixture->problems->pdata[0], part));
  g_ptr_array_remove_index (fixture->problems, 0);
}

static void
stroke (MgDraft *draft, MgTool tool, MgGlaze glaze, const char *path, const char *gesture)
{
  MgDesign *design = mg_design_copy (mg_draft_get_design (draft));

  mg_test_stroke (design, tool, glaze, path);
  mg_draft_change (draft, design, gesture);
}

static const MgReview *
await_review (MgDraft *draft)
{
  mg_test_wait_until (!mg_draft_is_making (draft) &&
                      mg_draft_get_state (draft) != MG_DRAFT_CHECKING);
  return mg_draft_get_review (draft);
}

static void
test_undo (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraft) draft = open_draft (fixture);

  mg_draft_change (draft, mg_test_design ("www"), NULL);
  stroke (draft, MG_TOOL_BRUSH, 'r', "00", "drag");
  stroke (draft, MG_TOOL_BRUSH, 'r', "10", "drag");
  mg_draft_end_gesture (draft);
  stroke (draft, MG_TOOL_BRUSH, 'b', "20", "drag");
  stroke (draft, MG_TOOL_BRUSH, 'b', "20", NULL);

  mg_draft_undo (draft);
  mg_test_assert_design (mg_draft_get_design (draft), "rrw", "000");
  mg_draft_undo (draft);
  mg_test_assert_design (mg_draft_get_design (draft), "www", "000");
  mg_draft_redo (draft);
  stroke (draft, MG_TOOL_BRUSH, 'g', "20", "drag");
  mg_test_assert_design (mg_draft_get_design (draft), "rrg", "000");
  g_assert_false (mg_draft_can_redo (draft));

  while (mg_draft_can_undo (draft))
    mg_draft_undo (draft);
  g_assert_true (mg_draft_is_blank (draft));
}

static void
test_verdict (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraft) draft = open_draft (fixture);

  mg_draft_change (draft, mg_test_design ("abc/dee"), NULL);
  stroke (draft, MG_TOOL_JOIN, 0, "00 20", NULL);
  g_assert_cmpint (mg_draft_get_state (draft), ==, MG_DRAFT_UNCUT);
  stroke (draft, MG_TOOL_JOIN, 0, "01 21", NULL);
  g_assert_cmpint (mg_draft_get_state (draft), ==, MG_DRAFT_CHECKING);
  g_assert_cmpint (await_review (draft)->solutions, ==, MG_SOLUTIONS_MANY);

  mg_draft_make_unique (draft);
  g_assert_cmpint (await_review (draft)->grade, ==, MG_GRADE_EASY);
  mg_draft_undo (draft);
  g_assert_cmpint (await_review (draft)->solutions, ==, MG_SOLUTIONS_MANY);
}

static void
test_making (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraft) draft = open_draft (fixture);

  stroke (draft, MG_TOOL_BRUSH, MG_GLAZE_PLAIN, "00", NULL);
  mg_draft_make_puzzle (draft, MG_GRADE_EASY, 0, 1);
  expect_message (fixture, "is plain");

  stroke (draft, MG_TOOL_BRUSH, 'r', "00 50 23", NULL);
  mg_draft_make_puzzle (draft, MG_GRADE_MEDIUM, 0, 1);
  stroke (draft, MG_TOOL_BRUSH, 'b', "05 35", NULL);
  g_assert_false (mg_draft_is_making (draft));

  mg_draft_make_puzzle (draft, MG_GRADE_MEDIUM, 0, 1);
  g_assert_cmpint (await_review (draft)->grade, ==, MG_GRADE_MEDIUM);
  g_assert_cmpint ((guchar) mg_draft_get_design (draft)->cells[5][0].glaze, ==, 'b');
}

static void
test_loose (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraft) draft = open_draft (fixture);
  g_autoptr (MgLevelSpec) spec = mg_test_spec ("b#/#.", "ab*2", FALSE);

  mg_draft_change (draft, mg_design_new_from_spec (spec), NULL);
  g_assert_cmpstr (mg_draft_get_fault (draft), ==,
                   "the pieces have 4 tiles, the board has 3 cells");
  stroke (draft, MG_TOOL_BRUSH, 'c', "11", NULL);
  g_assert_cmpint (await_review (draft)->solutions, ==, MG_SOLUTIONS_NONE);

  char *text = mg_draft_file_write (mg_draft_get_design (draft), NULL);
  g_autoptr (GBytes) file = g_bytes_new_take (text, strlen (text));

  mg_draft_reset (draft, mg_draft_file_read (file, NULL, NULL));
  stroke (draft, MG_TOOL_BRUSH, 'b', "10", NULL);
  stroke (draft, MG_TOOL_BRUSH, 'a', "11", NULL);
  g_assert_cmpint (await_review (draft)->solutions, ==, MG_SOLUTIONS_ONE);
  mg_test_assert_design (mg_draft_get_design (draft), "BB/aA", "12/12");
}

static void
test_wrong_solution (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "wrong.mosaic", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) warnings = NULL;

  mg_test_store_write (fixture, "wrong.mosaic",
                       "{\"mosaic\": 1, \"board\": [\"a#\"], \"pieces\": [{\"shape\": [\"ab\"]}], "
                       "\"solution\": [{\"piece\": 0, \"x\": 1, \"y\": 0}]}");
  mg_design_load_async (file, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  g_autoptr (MgDesign) design = mg_design_load_finish (result, &warnings, NULL);

  g_assert_true (design->loose);
  g_assert_cmpuint (warnings->len, ==, 1);
}

static void
test_fill_blank (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraft) draft = open_draft (fixture);
  g_autoptr (MgDesign) first = mg_test_design ("ab");
  g_autoptr (MgDesign) second = mg_test_design ("cd");
  MgDesign *titled = mg_draft_new_blank_design ();

  titled->spec->title = g_strdup ("Cat");
  mg_draft_change (draft, titled, NULL);
  g_assert_true (mg_draft_fill_blank (draft, first));
  g_assert_false (mg_draft_fill_blank (draft, second));
  mg_test_assert_design (mg_draft_get_design (draft), "ab", "00");
  g_assert_cmpstr (mg_draft_get_design (draft)->spec->title, ==, "Cat");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  mg_test_store_add ("/draft/undo", test_undo);
  mg_test_store_add ("/draft/verdict", test_verdict);
  mg_test_store_add ("/draft/making", test_making);
  mg_test_store_add ("/draft/loose", test_loose);
  mg_test_store_add ("/draft/wrong-solution", test_wrong_solution);
  mg_test_store_add ("/draft/fill-blank", test_fill_blank);

  return g_test_run ();
}
