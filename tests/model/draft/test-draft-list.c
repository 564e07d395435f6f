/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

#include "mg-draft-file.h"
#include "mg-draft-list.h"
#include "mg-level-loader.h"
#include "mg-test-design.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

static void
keep_message (GPtrArray *messages, const char *message)
{
  g_ptr_array_add (messages, g_strdup (message));
}

/* As when the author chooses Create straight after the start. */
static MgDraftList *
open_list (MgTestStore *fixture)
{
  MgDraftList *list = mg_draft_list_new (fixture->store);

  g_signal_connect_swapped (list, "problem", G_CALLBACK (keep_message), fixture->problems);
  mg_draft_list_resume (list);
  mg_test_wait_until (mg_draft_list_get_loaded (list));

  return list;
}

static void
restart (MgTestStore *fixture, MgDraftList **list)
{
  g_clear_object (list);
  mg_test_store_restart (fixture);
  *list = open_list (fixture);
}

static const MgDesign *
get_design (MgDraftList *list)
{
  return mg_draft_get_design (mg_draft_list_get_draft (list));
}

static void
stroke (MgDraftList *list, MgTool tool, MgGlaze glaze, const char *path)
{
  MgDesign *design = mg_design_copy (get_design (list));

  mg_test_stroke (design, tool, glaze, path);
  mg_draft_change (mg_draft_list_get_draft (list), design, NULL);
}

static int
compare_letters (gconstpointer a, gconstpointer b)
{
  return *(const char *) a - *(const char *) b;
}

/* The first glaze of each draft, in the list's order. */
static char *
list_corners (MgDraftList *list)
{
  GString *corners = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (MgDraftEntry) entry = g_list_model_get_item (G_LIST_MODEL (list), i);

      g_string_append_c (corners, mg_draft_entry_get_design (entry)->cells[0][0].glaze);
    }

  return g_string_free (corners, FALSE);
}

static void
assert_order (MgDraftList *list, const char *expected)
{
  g_autofree char *corners = list_corners (list);

  g_assert_cmpstr (corners, ==, expected);
}

/* Files that were written within one tick of the clock have no order. */
static void
assert_drafts (MgDraftList *list, const char *sorted)
{
  g_autofree char *corners = list_corners (list);

  qsort (corners, strlen (corners), 1, compare_letters);
  g_assert_cmpstr (corners, ==, sorted);
}

static void
test_many (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  stroke (list, MG_TOOL_BRUSH, 'r', "00");

  MgDraftEntry *first = mg_draft_list_get_open (list);

  mg_draft_list_start (list, mg_test_design ("ab"));
  mg_draft_list_start (list, mg_draft_new_blank_design ());
  stroke (list, MG_TOOL_BRUSH, 'g', "00");
  assert_order (list, "gar");

  /* Undo must not carry one drawing into another. */
  mg_draft_list_open (list, first);
  g_assert_false (mg_draft_can_undo (mg_draft_list_get_draft (list)));
  stroke (list, MG_TOOL_BRUSH, 'y', "00");
  assert_order (list, "yga");

  restart (fixture, &list);
  assert_drafts (list, "agy");
}

static void
test_no_pile (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);
  g_autofree char *folder = g_build_filename (fixture->folder, "drafts", NULL);

  for (int i = 0; i < 3; i++)
    {
      mg_draft_list_start (list, mg_test_design ("ab"));
      mg_draft_list_start (list, mg_draft_new_blank_design ());
    }
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  mg_store_flush (fixture->store);
  mg_draft_undo (mg_draft_list_get_draft (list));
  assert_order (list, "a");
  mg_store_flush (fixture->store);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (g_dir_read_name (files));
  g_assert_null (g_dir_read_name (files));

  mg_draft_redo (mg_draft_list_get_draft (list));
  assert_order (list, "ra");
}

static void
test_begun_while_loading (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  mg_draft_list_start (list, mg_test_design ("ab"));
  mg_store_flush (fixture->store);
  g_object_unref (list);

  list = mg_draft_list_new (fixture->store);
  mg_draft_list_resume (list);
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  mg_test_wait_until (mg_draft_list_get_loaded (list));
  assert_order (list, "ra");
  g_assert_cmpint (get_design (list)->width, ==, 6);
}

static void
test_remove (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  mg_draft_list_start (list, mg_test_design ("ab"));

  g_autoptr (MgDraftEntry) first = g_object_ref (mg_draft_list_get_open (list));

  mg_draft_list_start (list, mg_test_design ("cd"));
  mg_draft_list_start (list, mg_test_design ("ef"));
  mg_store_flush (fixture->store);
  mg_draft_list_remove (list, mg_draft_list_get_open (list));
  g_assert_true (mg_draft_is_blank (mg_draft_list_get_draft (list)));

  guint position = mg_draft_list_remove (list, first);

  assert_order (list, "c");
  mg_store_flush (fixture->store);
  mg_draft_list_restore (list, first, position);
  assert_order (list, "ca");

  restart (fixture, &list);
  assert_drafts (list, "ac");
}

/* The file was written by a released version. Never edit it. */
static char *
plant_single_draft (MgTestStore *fixture)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "model", "saves", "1", "draft.json", NULL), &text, NULL,
      NULL));
  mg_test_store_write (fixture, "draft.json", text);

  return text;
}

static void
assert_open (MgDraftList *list, const char *expected)
{
  g_autofree char *text = mg_draft_file_write (get_design (list), NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_single_draft (MgTestStore *fixture, gconstpointer data)
{
  g_autofree char *text = plant_single_draft (fixture);
  g_autoptr (MgDraftList) list = open_list (fixture);

  assert_open (list, text);
  restart (fixture, &list);
  assert_open (list, text);

  stroke (list, MG_TOOL_BRUSH, 'g', "00");
  restart (fixture, &list);
  assert_order (list, "g");
}

static void
test_single_draft_stuck (MgTestStore *fixture, gconstpointer data)
{
  g_autofree char *text = plant_single_draft (fixture);

  mg_test_store_write (fixture, "drafts", "not a folder");

  g_autoptr (MgDraftList) list = open_list (fixture);
  g_autofree char *kept = mg_test_store_read (fixture, "draft.json");

  assert_open (list, text);
  g_assert_cmpstr (kept, ==, text);
}

static void
assert_survives (MgTestStore *fixture,
                 const char *path,
                 const char *text,
                 const char *message,
                 const char *kept_at)
{
  mg_test_store_restart (fixture);
  mg_test_store_write (fixture, path, text);

  g_autoptr (MgDraftList) list = open_list (fixture);

  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  mg_test_wait_until (fixture->problems->len > 0);
  g_assert_nonnull (strstr (fixture->problems->pdata[0], message));
  restart (fixture, &list);
  assert_order (list, "r");

  g_autofree char *kept = mg_test_store_read (fixture, kept_at);

  g_assert_cmpstr (kept, ==, text);
}

static void
test_unusable_files (MgTestStore *fixture, gconstpointer data)
{
  assert_survives (fixture, "draft.json", "{\"draft\": 1, \"cel", "set aside",
                   "draft.json.damaged");
  assert_survives (fixture, "drafts/a.json",
                   "{\"draft\": 1, \"cells\": [[]], \"level\": \"{\\\"mosaic\\\": 1, "
                   "\\\"board\\\": [\\\"a\\\"]}\"}",
                   "set aside", "drafts/a.json.damaged");
  assert_survives (fixture, "drafts/b.json", "{\"draft\": 99}", "left as it is", "drafts/b.json");
}

static gboolean
keep (MgDraftList *list, gboolean replace)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_draft_list_keep_async (list, replace, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  return mg_draft_list_keep_finish (list, result, NULL);
}

static guint
count_levels (MgTestStore *fixture)
{
  return g_list_model_get_n_items (mg_store_get_own_entries (fixture->store));
}

static MgLevel *
get_level (MgDraftList *list)
{
  return mg_draft_get_level (mg_draft_list_get_draft (list));
}

static void
start_row (MgDraftList *list)
{
  MgDesign *design = mg_test_design ("abcdef");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00 10");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "20 30");
  mg_test_stroke (design, MG_TOOL_JOIN, 0, "40 50");
  mg_draft_list_start (list, design);
}

static void
set_title (MgDraftList *list, const char *title)
{
  MgDesign *design = mg_design_copy (get_design (list));

  design->spec->title = g_strdup (title);
  mg_draft_change (mg_draft_list_get_draft (list), design, NULL);
}

static void
test_save_again (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  start_row (list);
  g_assert_true (keep (list, TRUE));
  g_assert_true (keep (list, TRUE));
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  g_assert_false (mg_draft_list_would_lose_progress (list));
  g_assert_true (keep (list, TRUE));
  g_assert_cmpuint (count_levels (fixture), ==, 1);

  restart (fixture, &list);
  stroke (list, MG_TOOL_BRUSH, 'g', "00");
  g_assert_true (keep (list, TRUE));
  restart (fixture, &list);
  g_assert_cmpuint (count_levels (fixture), ==, 1);
  g_assert_nonnull (mg_store_find (fixture->store, get_level (list)->id));
}

static void
test_played (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  start_row (list);
  g_assert_true (keep (list, TRUE));

  MgSession *session = mg_test_store_open (fixture->store, get_level (list), 0);

  mg_test_play (session, "ab", 0);
  g_object_unref (session);
  restart (fixture, &list);

  set_title (list, "Row");
  g_assert_false (mg_draft_list_would_lose_progress (list));
  g_assert_true (keep (list, TRUE));
  g_assert_cmpuint (count_levels (fixture), ==, 1);

  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  g_assert_true (mg_draft_list_would_lose_progress (list));
  g_assert_true (keep (list, FALSE));
  stroke (list, MG_TOOL_BRUSH, 'g', "00");
  g_assert_false (mg_draft_list_would_lose_progress (list));
  g_assert_true (keep (list, TRUE));
  g_assert_cmpuint (count_levels (fixture), ==, 2);
}

static void
test_copy_spares_original (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  start_row (list);
  g_assert_true (keep (list, TRUE));
  start_row (list);
  g_assert_true (keep (list, TRUE));
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  g_assert_true (keep (list, TRUE));
  g_assert_cmpuint (count_levels (fixture), ==, 2);
  assert_order (list, "ra");
}

static void
test_failed_save (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);
  g_autoptr (GFile) levels = g_file_new_build_filename (fixture->folder, "levels", NULL);
  g_autoptr (GFile) drafts = g_file_new_build_filename (fixture->folder, "drafts", NULL);

  g_assert_true (g_file_delete (levels, NULL, NULL));
  mg_test_store_write (fixture, "levels", "not a folder");
  mg_test_store_write (fixture, "drafts", "not a folder");
  start_row (list);
  g_assert_false (keep (list, TRUE));

  g_assert_true (g_file_delete (levels, NULL, NULL));
  g_assert_true (g_file_delete (drafts, NULL, NULL));
  restart (fixture, &list);
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  g_assert_true (keep (list, TRUE));
  g_assert_cmpuint (count_levels (fixture), ==, 1);
}

static void
resize (MgDraftList *list, int width, int height)
{
  MgDesign *design = mg_design_copy (get_design (list));

  mg_design_resize (design, width, height);
  mg_draft_change (mg_draft_list_get_draft (list), design, NULL);
}

static void
test_cropped (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  resize (list, 7, 6);
  resize (list, 6, 6);
  assert_order (list, "");

  start_row (list);
  stroke (list, MG_TOOL_CLUE, 0, "30");

  g_autofree char *whole = mg_draft_file_write (get_design (list), NULL);

  resize (list, 1, 1);
  restart (fixture, &list);
  g_assert_cmpint (get_design (list)->width, ==, 1);
  resize (list, 6, 1);
  assert_open (list, whole);
}

static void
test_two_games (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  start_row (list);
  restart (fixture, &list);

  MgTestStore second = { .folder = fixture->folder,
                         .problems = g_ptr_array_new_with_free_func (g_free) };

  mg_test_store_start (&second);

  MgDraftList *other = open_list (&second);

  for (int i = 0; i < 3; i++)
    {
      stroke (list, MG_TOOL_BRUSH, "bcd"[i], "00");
      mg_store_flush (fixture->store);
      stroke (other, MG_TOOL_BRUSH, "xyz"[i], "00");
      mg_store_flush (second.store);
    }
  g_assert_cmpuint (mg_test_store_count_problems (fixture), ==, 0);
  g_assert_cmpuint (mg_test_store_count_problems (&second), ==, 1);
  restart (fixture, &list);
  assert_drafts (list, "dz");

  /* Nor does removing a draft take with it what the other game has drawn since. */
  stroke (other, MG_TOOL_BRUSH, 'r', "00");
  mg_store_flush (second.store);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (MgDraftEntry) entry = g_list_model_get_item (G_LIST_MODEL (list), 0);

      mg_draft_list_remove (list, entry);
    }
  restart (fixture, &list);
  assert_drafts (list, "r");

  g_object_unref (other);
  mg_test_store_quit (&second);
  mg_test_wait_until (g_atomic_int_get (&second.n_disks) == 0);
  g_ptr_array_unref (second.problems);
}

static MgDesign *
load_design (MgTestStore *fixture, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "rescued.mosaic", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) warnings = NULL;

  mg_test_store_write (fixture, "rescued.mosaic", text);
  mg_design_load_async (file, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  MgDesign *design = mg_design_load_finish (result, &warnings, NULL);

  g_assert_cmpuint (warnings->len, ==, 0);
  return design;
}

static void
test_export (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDesign) design = mg_test_design ("abcdef");

  mg_test_stroke (design, MG_TOOL_JOIN, 0, "00 10");
  mg_test_stroke (design, MG_TOOL_CLUE, 0, "30");
  mg_design_resize (design, 4, 1);

  g_autofree char *file = mg_draft_file_export (design);
  g_autoptr (MgDesign) whole = load_design (fixture, file);
  g_autofree char *expected = mg_draft_file_write (design, NULL);
  g_autofree char *found = mg_draft_file_write (whole, NULL);

  g_assert_cmpstr (found, ==, expected);

  /* What the author has changed by hand counts for more. */
  *strstr (file, "abcd") = 'z';

  g_autoptr (MgDesign) edited = load_design (fixture, file);

  g_assert_true (edited->cells[0][0].glaze == 'z');
}

static void
test_copy_of_played (MgTestStore *fixture, gconstpointer data)
{
  g_autoptr (MgDraftList) list = open_list (fixture);

  start_row (list);
  g_assert_null (mg_store_find_unsolved (fixture->store, get_design (list)));

  g_autoptr (MgSession) session = mg_test_store_open (fixture->store, get_level (list), 0);
  MgEntry *original = mg_session_get_entry (session);

  g_assert_true (mg_store_find_unsolved (fixture->store, get_design (list)) == original);
  mg_test_win (session);
  g_assert_null (mg_store_find_unsolved (fixture->store, get_design (list)));
  g_assert_true (mg_store_would_lose_progress (fixture->store, original));

  set_title (list, "Copy");
  g_assert_true (keep (list, TRUE));
  g_assert_false (mg_store_would_lose_progress (fixture->store, original));
  stroke (list, MG_TOOL_BRUSH, 'r', "00");
  g_assert_false (mg_draft_list_would_lose_progress (list));
  g_assert_true (keep (list, TRUE));
  restart (fixture, &list);
  g_assert_cmpuint (count_levels (fixture), ==, 2);
  g_assert_true (mg_entry_is_played (mg_store_find (fixture->store, mg_entry_get_id (original))));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  mg_test_store_add ("/draft-list/many", test_many);
  mg_test_store_add ("/draft-list/no-pile", test_no_pile);
  mg_test_store_add ("/draft-list/begun-while-loading", test_begun_while_loading);
  mg_test_store_add ("/draft-list/remove", test_remove);
  mg_test_store_add ("/draft-list/single-draft", test_single_draft);
  mg_test_store_add ("/draft-list/single-draft-stuck", test_single_draft_stuck);
  mg_test_store_add ("/draft-list/unusable-files", test_unusable_files);
  mg_test_store_add ("/draft-list/save-again", test_save_again);
  mg_test_store_add ("/draft-list/played", test_played);
  mg_test_store_add ("/draft-list/copy-spares-original", test_copy_spares_original);
  mg_test_store_add ("/draft-list/failed-save", test_failed_save);
  mg_test_store_add ("/draft-list/cropped", test_cropped);
  mg_test_store_add ("/draft-list/two-games", test_two_games);
  mg_test_store_add ("/draft-list/export", test_export);
  mg_test_store_add ("/draft-list/copy-of-played", test_copy_of_played);

  return g_test_run ();
}
