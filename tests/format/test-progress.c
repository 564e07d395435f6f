/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-history.h"
#include "mg-level-file.h"
#include "mg-progress.h"
#include "mg-test-levels.h"

static MgProgress *
read_text (const char *text, MgLevel *level, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mg_progress_read (bytes, level->id, level, error);
}

static MgHistory *
play_at_random (MgRandom *random, MgLevel *level, guint n_moves, guint n_undos)
{
  MgHistory *history = mg_history_new (level);

  for (guint n_made = 0; n_made < n_moves;)
    n_made += mg_history_push (history, mg_random_below (random, 2) == 0
                                            ? mg_test_random_mark (random, level)
                                            : mg_test_random_move (random, level));
  for (guint i = 0; i < n_undos; i++)
    mg_history_undo (history);

  return history;
}

/* Saves at most @max moves of @history, and gives the history that reading them back makes. */
static MgHistory *
pass_through_text (MgHistory *history, guint max)
{
  MgLevel *level = mg_position_get_level (mg_history_get_position (history));
  g_autoptr (MgProgress) saved = mg_progress_new (level->id, "“A” \"b\"\n\\");
  g_autoptr (GError) error = NULL;
  MgHistory *copy = mg_history_new (level);

  saved->n_done = mg_history_save (history, max, saved->moves);
  g_assert_cmpuint (saved->moves->len, <=, max);

  g_autofree char *text = mg_progress_write (saved);
  g_autoptr (MgProgress) read = read_text (text, level, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read->title, ==, saved->title);
  g_assert_true (mg_history_restore (copy, read->moves, read->n_done));

  return copy;
}

static void
assert_same_marks (const MgPencil *a, const MgPencil *b, const MgLevel *level)
{
  g_assert_cmpint (mg_pencil_is_supposing (a), ==, mg_pencil_is_supposing (b));
  g_assert_true (mg_position_equal (mg_pencil_get_firm (a), mg_pencil_get_firm (b)));

  for (int i = 0; i < level->board->width * level->board->height; i++)
    {
      MgCell cell = { i % level->board->width, i / level->board->width };

      for (MgNoteSpot spot = { cell }; spot.place < MG_N_NOTE_PLACES; spot.place++)
        g_assert_cmpuint (mg_pencil_get_note (a, spot), ==, mg_pencil_get_note (b, spot));
      for (guint turn = 0; turn < level->n_kinds * MG_N_ORIENTATIONS; turn++)
        {
          MgFit fit = { turn / MG_N_ORIENTATIONS, turn % MG_N_ORIENTATIONS, (gint8) cell.x,
                        (gint8) cell.y };

          g_assert_cmpint (mg_pencil_is_crossed (a, fit), ==, mg_pencil_is_crossed (b, fit));
        }
    }
}

static void
assert_same_position (MgHistory *a, MgHistory *b)
{
  assert_same_marks (mg_history_get_pencil (a), mg_history_get_pencil (b),
                     mg_position_get_level (mg_history_get_position (a)));
  g_assert_true (mg_position_equal (mg_history_get_position (a), mg_history_get_position (b)));
}

static void
test_history_survives (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 50; round++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 8));
      g_autoptr (MgHistory) history = play_at_random (&random, level, round, round % 7);
      g_autoptr (MgHistory) copy = pass_through_text (history, MG_PROGRESS_MAX_MOVES);

      assert_same_position (history, copy);
      while (mg_history_redo (history))
        g_assert_true (mg_history_redo (copy));
      while (mg_history_undo (history))
        {
          g_assert_true (mg_history_undo (copy));
          assert_same_position (history, copy);
        }
      g_assert_false (mg_history_can_undo (copy));
    }
}

static void
test_abridged_history_keeps_its_middle (void)
{
  MgRandom random = MG_RANDOM_INIT (2);

  for (guint n_undos = 0; n_undos <= 2000; n_undos += 400)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);
      g_autoptr (MgHistory) history = play_at_random (&random, level, 2000, n_undos);
      g_autoptr (MgHistory) copy = pass_through_text (history, 1024);

      assert_same_position (history, copy);
      for (guint i = 0; i < 400; i++)
        g_assert_cmpint (mg_history_undo (copy), ==, mg_history_undo (history));
      assert_same_position (history, copy);
      for (guint i = 0; i < 800; i++)
        g_assert_cmpint (mg_history_redo (copy), ==, mg_history_redo (history));
      assert_same_position (history, copy);
    }
}

static void
test_endless_history_reads_back (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);
  g_autoptr (MgHistory) history = play_at_random (&random, level, MG_PROGRESS_MAX_MOVES + 5000, 1);
  g_autoptr (MgHistory) copy = pass_through_text (history, MG_PROGRESS_MAX_MOVES);

  assert_same_position (history, copy);
}

static void
test_faults_are_refused (void)
{
  static const char *const faults[] = {
    "\"moves\": \"0\"",
    "\"moves\": \"0,0,0\"",
    "\"moves\": \"0,0,0,0,0\"",
    "\"moves\": \"0,0,\"",
    "\"moves\": \"0,8\"",
    "\"moves\": \"2,0\"",
    "\"moves\": \"256,0\"",
    "\"moves\": \"0,0,-1,0\"",
    "\"moves\": \"0,0,9,9\"",
    "\"moves\": \"rr\"",
    "\"moves\": \"r0,0\"",
    "\"moves\": \"k\"",
    "\"moves\": \"s s\"",
    "\"moves\": \"n97,0,0\"",
    "\"moves\": \"n97,1,0,0\"",
    "\"moves\": \"n1,1,1,0\"",
    "\"moves\": \"x9,0,0,0\"",
    "\"moves\": \"u0,0,0,0\"",
    "\"moves\": 3",
    "\"moves\": \"r\", \"done\": 2",
    "\"solution\": \"0,0,0,0\"",
    "\"solution\": \"0,0 1,0\"",
    "\"best-stars\": 4",
    "\"time\": -1",
    "\"daily-day\": 9999999",
    "\"finished\": 7",
  };
  g_autoptr (MgLevel) level = mg_test_level ("##", "a b", FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("{\"progress\": 1, \"id\": \"%s\", %s}", level->id, faults[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, level, &error));
      g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID);
    }

  g_assert_null (read_text ("{\"progress\": 1, \"id\": \"0\"}", level, NULL));
}

static void
test_help_needs_version_2_only_if_not_implied (void)
{
  static const struct
  {
    MgTally tally;
    const char *version;
  } cases[] = {
    { { 0 }, "\"progress\": 1" },
    { { .slips = 1, .aids = MG_AID_GUIDED }, "\"progress\": 1" },
    { { .hints = 4, .asked = 2, .aids = MG_AID_HINT | MG_AID_MOVE }, "\"progress\": 1" },
    { { .hints = 2, .asked = 2, .aids = MG_AID_HINT }, "\"progress\": 2" },
    { { .hints = 1, .asked = 1, .aids = MG_AID_CHECK }, "\"progress\": 2" },
    { { .aids = MG_AID_WAYS | MG_AID_GUIDED }, "\"progress\": 2" },
  };
  g_autoptr (MgLevel) level = mg_test_level ("##", "a b", FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgProgress) saved = mg_progress_new (level->id, "");

      saved->tally = cases[i].tally;

      g_autofree char *text = mg_progress_write (saved);
      g_autoptr (MgProgress) read = read_text (text, level, NULL);

      g_assert_nonnull (strstr (text, cases[i].version));
      g_assert_cmpuint (read->tally.asked, ==, cases[i].tally.asked);
      g_assert_cmpuint (read->tally.aids, ==, cases[i].tally.aids);
    }
}

/* The first release wrote these files in real play. Never edit them. */
static void
test_first_release_keeps_what_it_earned (void)
{
  static const struct
  {
    const char *name;
    guint stars;
    gboolean timed;
    gboolean unaided;
  } wins[] = {
    { "rules-only.json", 3, TRUE, TRUE },    { "guided.json", 3, TRUE, FALSE },
    { "begun-again.json", 3, TRUE, FALSE },  { "move-shown.json", 3, FALSE, FALSE },
    { "hints-alone.json", 1, FALSE, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      const char *path = g_test_get_filename (G_TEST_DIST, "model", "saves", "first-release-wins",
                                              wins[i].name, NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

      g_autofree char *id =
          g_strndup (strstr (text, "\"id\": \"") + strlen ("\"id\": \""), MG_LEVEL_ID_LENGTH);
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
      g_autoptr (MgProgress) read = mg_progress_read (bytes, id, NULL, NULL);
      g_autofree char *written = mg_progress_write (read);

      g_assert_cmpstr (written, ==, text);
      g_assert_cmpuint (read->record.stars, ==, wins[i].stars);
      g_assert_cmpuint (read->record.unhinted_milliseconds, ==,
                        wins[i].timed ? read->record.milliseconds : 0);
      g_assert_cmpint (read->record.unaided, ==, wins[i].unaided);
      g_assert_false (wins[i].stars == 3 && (read->tally.aids & MG_AID_MOVE));
    }
}

/* The marks are older than any move that is kept, and some lie under a supposition. */
static void
test_abridged_history_keeps_old_marks (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("####", "ab cd", FALSE);
  g_autoptr (MgHistory) history = mg_history_new (level);
  MgFit fit;
  guint piece = mg_test_find_piece (level, "ab", 0, 0, &fit);
  const MgMove marks[] = {
    mg_move_note ((MgNoteSpot){ { 2, 0 } }, 'c'),
    mg_move_cross (level, fit, TRUE),
    { MG_MOVE_SUPPOSE },
    mg_move_cross (level, fit, FALSE),
    mg_move_note ((MgNoteSpot){ { 2, 0 }, MG_NOTE_RIGHT }, MG_NOTE_JOIN),
    mg_move_place (piece, fit),
  };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    g_assert_true (mg_history_push (history, marks[i]));
  for (guint i = 0; i < 200; i++)
    mg_history_push (history, mg_move_to_tray (1 - piece, i % 4));

  g_autoptr (MgHistory) copy = pass_through_text (history, 64);

  assert_same_position (history, copy);
  g_assert_true (mg_history_push (history, (MgMove){ MG_MOVE_DISCARD }));
  g_assert_true (mg_history_push (copy, (MgMove){ MG_MOVE_DISCARD }));
  assert_same_position (history, copy);
  g_assert_true (mg_pencil_is_crossed (mg_history_get_pencil (copy), fit));
}

static GBytes *
read_sample (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "model", "saves", path, NULL), &text, NULL, NULL));
  return g_bytes_new_take (text, strlen (text));
}

/* The game wrote this file in real play. Never edit it. */
static void
test_version_2_resumes (void)
{
  g_autoptr (GBytes) file = read_sample ("1/levels/f66934c5477a014f40207e66559d5c99.mosaic");
  g_autoptr (GBytes) saved = read_sample ("2/progress/f66934c5477a014f40207e66559d5c99.json");
  g_autoptr (MgLevel) level = mg_level_file_read (file, NULL, NULL, NULL);
  g_autoptr (MgProgress) read = mg_progress_read (saved, level->id, level, NULL);
  g_autoptr (MgHistory) history = mg_history_new (level);
  const MgPencil *pencil = mg_history_get_pencil (history);

  g_assert_true (mg_history_restore (history, read->moves, read->n_done));
  g_assert_cmpuint (read->tally.aids, ==, MG_AID_WAYS);
  g_assert_cmpuint (mg_pencil_get_note (pencil, (MgNoteSpot){ { 0, 2 }, MG_NOTE_RIGHT }), ==,
                    MG_NOTE_JOIN);
  g_assert_true (mg_pencil_is_supposed (
      pencil, mg_position_get_placed (mg_history_get_position (history), 0)));
}

static void
test_marks_need_version_2 (void)
{
  g_autoptr (MgProgress) saved = mg_progress_new ("0", "");

  g_array_append_val (saved->moves, (MgMove){ MG_MOVE_SUPPOSE });

  g_autofree char *text = mg_progress_write (saved);

  g_assert_nonnull (strstr (text, "\"progress\": 2"));
}

static void
test_newer_version_is_told_apart (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("##", "a b", FALSE);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("{\"moves\": [], \"progress\": 3}", level, &error));
  g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW);
}

static void
test_tray_order (void)
{
  static const char *const wrong[] = { "\"1 1\"",  "\"1\"", "\"1 0 2\"", "\"1 256\"",
                                       "\"1  0\"", "\"\"",  "7" };
  g_autoptr (MgLevel) level = mg_test_level ("###", "a bb", FALSE);
  g_autoptr (MgProgress) saved = mg_progress_new (level->id, "");

  saved->order = (MgTrayOrder){ 2, { 1, 0 } };

  g_autofree char *text = mg_progress_write (saved);
  g_autoptr (MgProgress) read = read_text (text, level, NULL);

  g_assert_nonnull (strstr (text, "\"progress\": 1,"));
  g_assert_true (mg_tray_order_equal (&read->order, &saved->order));

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autofree char *bent = g_strdup_printf (
          "{\"progress\": 1, \"id\": \"%s\", \"hints\": 2, \"tray\": %s}", level->id, wrong[i]);
      g_autoptr (MgProgress) rest = read_text (bent, level, NULL);

      g_assert_cmpuint (rest->tally.hints, ==, 2);
      g_assert_false (mg_tray_order_fits (&rest->order, level));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/history-survives", test_history_survives);
  g_test_add_func ("/progress/abridged-history-keeps-its-middle",
                   test_abridged_history_keeps_its_middle);
  g_test_add_func ("/progress/endless-history-reads-back", test_endless_history_reads_back);
  g_test_add_func ("/progress/faults-are-refused", test_faults_are_refused);
  g_test_add_func ("/progress/help-needs-version-2-only-if-not-implied",
                   test_help_needs_version_2_only_if_not_implied);
  g_test_add_func ("/progress/first-release-keeps-what-it-earned",
                   test_first_release_keeps_what_it_earned);
  g_test_add_func ("/progress/abridged-history-keeps-old-marks",
                   test_abridged_history_keeps_old_marks);
  g_test_add_func ("/progress/version-2-resumes", test_version_2_resumes);
  g_test_add_func ("/progress/marks-need-version-2", test_marks_need_version_2);
  g_test_add_func ("/progress/newer-version-is-told-apart", test_newer_version_is_told_apart);
  g_test_add_func ("/progress/tray-order", test_tray_order);
  return g_test_run ();
}
