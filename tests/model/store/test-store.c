/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "mg-level-file.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

static guint
count_own (MgTestStore *self)
{
  return g_list_model_get_n_items (mg_store_get_own_entries (self->store));
}

static MgEntry *
get_own (MgTestStore *self, guint nth)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_store_get_own_entries (self->store), nth);

  return entry;
}

static guint
count_placed (MgSession *session)
{
  return mg_position_get_n_placed (mg_game_get_position (mg_session_get_game (session)));
}

static void
test_reopening_sees_the_last_move (MgTestStore *self, gconstpointer data)
{
  MgRandom random = MG_RANDOM_INIT (1);
  g_autoptr (MgLevel) level = mg_test_level ("####/####/####", "ab cd ef gh ij kl", TRUE);
  g_autoptr (MgGame) twin = mg_game_new (level);

  for (guint i = 0; i < 150; i++)
    {
      g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
      MgGame *game = mg_session_get_game (session);
      MgRandom same = random;

      g_assert_true (mg_position_equal (mg_game_get_position (game), mg_game_get_position (twin)));
      g_assert_cmpint (mg_game_can_undo (game), ==, mg_game_can_undo (twin));
      g_assert_cmpint (mg_game_can_redo (game), ==, mg_game_can_redo (twin));
      mg_test_play_at_random (game, &random);
      mg_test_play_at_random (twin, &same);
      g_assert_finalize_object (g_steal_pointer (&session));
      if (i % 30 == 29)
        mg_test_store_restart (self);
    }
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
}

static void
test_progress_fits_every_spelling (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgLevel) respelled = mg_test_level ("a#c#e#", "f/e ba c/d", FALSE);
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
  guint piece = mg_test_play (session, "cd", 2);

  g_clear_object (&session);
  mg_test_store_restart (self);
  session = mg_test_store_open (self->store, respelled, 0);

  MgFit fit = mg_position_get_fit (mg_game_get_position (mg_session_get_game (session)), piece);

  g_assert_true (mg_test_fit_is (respelled, fit, "cd", 2, 0));
}

static void
test_level_has_one_session (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) first = mg_test_store_open (self->store, level, 0);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MgSession) second = mg_test_store_open (self->store, level, 0);

  g_assert_true (first == second);
  g_clear_object (&second);

  /* A move made while the level is being read again. */
  mg_store_open_level_async (self->store, level, 0, NULL, mg_test_keep_result, &result);
  mg_store_flush (self->store);
  mg_test_play (first, "ab", 0);
  g_clear_object (&first);
  mg_test_wait_until (result != NULL);
  second = mg_store_open_finish (self->store, result, NULL);
  g_assert_cmpuint (count_placed (second), ==, 1);
}

static void
test_opened_level_is_stored_whole (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  g_assert_null (mg_store_get_latest (self->store));
  mg_test_play (session, "ab", 0);
  g_clear_object (&session);
  mg_test_store_restart (self);

  MgEntry *entry = mg_store_get_latest (self->store);
  const MgEntryInfo *info = mg_entry_get_info (entry);

  g_assert_true (entry == get_own (self, 0));
  g_assert_cmpstr (info->title, ==, "Row");
  g_assert_cmpint (info->state, ==, MG_ENTRY_STARTED);
  g_assert_cmpint (info->grade, ==, MG_GRADE_EASY);
  g_assert_cmpint (info->width, ==, 6);
  g_assert_cmpuint (info->n_placed, ==, 1);

  session = mg_test_store_open_entry (self->store, entry, NULL);
  g_assert_cmpuint (count_placed (session), ==, 1);
}

static void
test_built_in_level_is_not_copied (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autofree char *text = mg_level_file_write (level->spec);
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, "row.mosaic", NULL);
  const MgEntryInfo info = { "Translated", MG_GRADE_HARD };
  MgEntry *entry = mg_store_add_built_in (self->store, level->id, file, FALSE, &info);
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  g_assert_true (mg_session_get_entry (session) == entry);
  g_assert_cmpint (mg_session_get_grade (session), ==, MG_GRADE_HARD);
  mg_test_win (session);
  g_clear_object (&session);
  mg_test_store_quit (self);

  mg_test_store_write (self, "row.mosaic", text);
  self->store = mg_store_new (self->folder);
  entry = mg_store_add_built_in (self->store, level->id, file, FALSE, &info);
  mg_test_wait_until (mg_store_get_loaded (self->store));
  g_assert_cmpuint (count_own (self), ==, 0);
  g_assert_cmpint (mg_entry_get_info (entry)->state, ==, MG_ENTRY_SOLVED);
  g_assert_cmpstr (mg_entry_get_info (entry)->title, ==, "Translated");

  session = mg_test_store_open_entry (self->store, entry, NULL);
  g_assert_true (mg_session_is_finished (session));
}

static void
test_daily_result_outlasts_its_level (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 739000);
  g_autofree char *path = g_strdup_printf ("%s/daily/%s.mosaic", self->folder, level->id);

  mg_test_win (session);
  g_assert_cmpuint (count_own (self), ==, 0);
  mg_test_store_quit (self);
  g_assert_no_errno (g_remove (path));
  mg_test_store_start (self);

  const MgEntryInfo *info = mg_entry_get_info (mg_store_find (self->store, level->id));

  g_assert_cmpuint (count_own (self), ==, 0);
  g_assert_cmpuint (info->daily_day, ==, 739000);
  g_assert_cmpuint (info->solved_day, >, 0);
}

static void
test_removing_spares_a_daily_result (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 739000);

  mg_test_win (session);
  g_object_unref (mg_test_store_open (self->store, level, 0));
  mg_store_remove (self->store, get_own (self, 0));
  g_clear_object (&session);
  mg_test_store_restart (self);

  MgEntry *entry = mg_store_find (self->store, level->id);

  g_assert_cmpuint (count_own (self), ==, 0);
  g_assert_nonnull (entry);
  g_assert_cmpint (mg_entry_get_info (entry)->state, ==, MG_ENTRY_SOLVED);
}

static void
test_untitled_level_stays_untitled (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_level ("##", "ab", FALSE);

  g_object_unref (mg_test_store_open (self->store, level, 0));
  mg_test_store_restart (self);

  g_autoptr (MgSession) session = mg_test_store_open_entry (self->store, get_own (self, 0), NULL);

  g_assert_null (mg_game_get_level (mg_session_get_game (session))->spec->title);
}

static void
test_open_game_takes_new_texts (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  spec->author = g_strdup ("Ada");

  g_autoptr (MgLevel) edited = mg_test_build (spec);

  mg_test_play (session, "ab", 0);
  g_object_unref (mg_test_store_open (self->store, edited, 0));
  g_assert_cmpstr (mg_game_get_level (mg_session_get_game (session))->spec->author, ==, "Ada");
  g_assert_cmpuint (count_placed (session), ==, 1);
}

static void
test_thumbnail_shows_a_solution_once_won (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
  MgEntry *entry = mg_session_get_entry (session);
  MgFit fit;
  guint piece = mg_test_find_piece (level, "cd", 2, 0, &fit);

  for (guint won = 0; won < 2; won++)
    {
      g_autoptr (GAsyncResult) result = NULL;
      g_autofree MgSolution *solution = NULL;

      mg_entry_load_async (entry, NULL, mg_test_keep_result, &result);
      mg_test_wait_until (result != NULL);

      g_autoptr (MgLevel) loaded = mg_entry_load_finish (entry, result, &solution, NULL);

      g_assert_cmpstr (loaded->id, ==, level->id);
      g_assert_true (won ? mg_level_fits_equal (level, solution->fits[piece], fit)
                         : solution == NULL);
      mg_test_win (session);
      mg_session_play_again (session);
    }
}

static void
test_cancelling_changes_nothing (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  mg_store_open_level_async (self->store, level, 0, cancellable, mg_test_keep_result, &result);
  g_cancellable_cancel (cancellable);
  mg_test_wait_until (result != NULL);
  g_assert_null (mg_store_open_finish (self->store, result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (count_own (self), ==, 0);

  g_object_unref (mg_test_store_open (self->store, level, 0));
  g_clear_object (&result);
  mg_entry_load_async (get_own (self, 0), cancellable, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);
  g_assert_null (mg_entry_load_finish (get_own (self, 0), result, NULL, NULL));
  g_assert_cmpint (mg_entry_get_info (get_own (self, 0))->state, ==, MG_ENTRY_NEW);
}

static void
test_copied_file_shows_up (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autofree char *text = mg_level_file_write (level->spec);

  mg_test_store_write (self, "levels/notes.txt", "Not a level");
  mg_test_store_write (self, "levels/From a friend.mosaic", text);
  mg_test_wait_until (count_own (self) > 0);

  g_autoptr (MgSession) session = mg_test_store_open_entry (self->store, get_own (self, 0), NULL);

  mg_test_play (session, "ab", 0);
  mg_test_store_write (self, "levels/Twice.MOSAIC", text);
  mg_test_store_restart (self);
  g_assert_cmpuint (count_own (self), ==, 1);
  g_assert_cmpint (mg_entry_get_info (get_own (self, 0))->grade, ==, MG_GRADE_EASY);
  g_assert_cmpuint (mg_entry_get_info (get_own (self, 0))->n_placed, ==, 1);

  mg_store_remove (self->store, get_own (self, 0));
  mg_test_store_restart (self);
  g_assert_cmpuint (count_own (self), ==, 0);
}

static void
test_removed_level_stays_removed (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  mg_test_play (session, "ab", 0);
  mg_store_flush (self->store);
  mg_store_remove (self->store, mg_session_get_entry (session));
  mg_test_play (session, "cd", 2);
  g_assert_null (mg_test_store_open_entry (self->store, mg_session_get_entry (session), NULL));
  g_clear_object (&session);

  mg_test_store_restart (self);
  g_assert_cmpuint (g_list_model_get_n_items (mg_store_get_entries (self->store)), ==, 0);
  session = mg_test_store_open (self->store, level, 0);
  g_assert_cmpuint (count_placed (session), ==, 0);
}

static void
test_removing_spares_a_rewritten_file (MgTestStore *self, gconstpointer data)
{
  static const char second[] =
      "{\"mosaic\": 1, \"board\": [\"b\"], \"pieces\": [{\"shape\": [\"b\"]}]}";
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autofree char *first = mg_level_file_write (level->spec);

  mg_test_store_write (self, "levels/draft.mosaic", first);
  mg_test_store_restart (self);
  mg_test_store_write (self, "levels/draft.mosaic", second);
  mg_store_remove (self->store, get_own (self, 0));
  mg_store_flush (self->store);

  g_autofree char *kept = mg_test_store_read (self, "levels/draft.mosaic");

  g_assert_cmpstr (kept, ==, second);
}

static void
batch_cb (GListModel *list, guint position, guint removed, guint added, guint *n_listed)
{
  g_assert_cmpuint (position, ==, *n_listed);
  g_assert_cmpuint (added, <=, 64);
  *n_listed += added;
}

static void
test_latest_come_first_in_batches (MgTestStore *self, gconstpointer data)
{
  guint n_listed = 0;

  mg_test_store_quit (self);
  mg_test_store_fill (self, 300);
  self->store = mg_store_new (self->folder);

  GListModel *list = mg_store_get_own_entries (self->store);

  g_signal_connect (list, "items-changed", G_CALLBACK (batch_cb), &n_listed);
  mg_test_wait_until (mg_store_get_loaded (self->store));
  g_signal_handlers_disconnect_by_data (list, &n_listed);
  g_assert_cmpuint (n_listed, ==, 300);
  for (guint i = 1; i < n_listed; i++)
    g_assert_cmpint (mg_entry_get_info (get_own (self, i - 1))->played_at, >,
                     mg_entry_get_info (get_own (self, i))->played_at);

  MgEntry *oldest = get_own (self, 299);

  g_object_unref (mg_test_store_open_entry (self->store, oldest, NULL));
  g_assert_true (get_own (self, 0) == oldest);
  g_assert_true (mg_store_get_latest (self->store) == oldest);
}

static void
count_entries_cb (MgStore *store, guint *n_visited)
{
  *n_visited += g_list_model_get_n_items (mg_store_get_entries (store));
}

static void
test_scan_gives_listeners_linear_work (MgTestStore *self, gconstpointer data)
{
  guint n_visited = 0;

  mg_test_store_quit (self);
  mg_test_store_fill_days (self, 1000);
  self->store = mg_store_new (self->folder);
  g_signal_connect (self->store, "changed", G_CALLBACK (count_entries_cb), &n_visited);
  mg_test_wait_until (mg_store_get_loaded (self->store));
  g_assert_cmpuint (n_visited, >=, 1000);
  g_assert_cmpuint (n_visited, <=, 3000);
}

static void
test_playing_during_the_scan (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  mg_test_play (session, "ab", 0);
  g_clear_object (&session);
  mg_test_store_quit (self);
  mg_test_store_fill (self, 100);

  self->store = mg_store_new (self->folder);
  session = mg_test_store_open (self->store, level, 0);
  mg_test_play (session, "cd", 2);
  mg_test_wait_until (mg_store_get_loaded (self->store));
  g_assert_cmpuint (count_own (self), ==, 101);
  g_assert_true (get_own (self, 0) == mg_session_get_entry (session));
  g_assert_cmpuint (mg_entry_get_info (get_own (self, 0))->n_placed, ==, 2);
}

/* The files under saves/ were written by released versions. Never edit them. */
static MgSession *
open_sample (MgTestStore *self, const char *shelf, const char *id)
{
  g_autofree char *level = g_strdup_printf ("%s/%s.mosaic", shelf, id);
  g_autofree char *progress = g_strdup_printf ("progress/%s.json", id);
  const char *paths[] = { level, progress };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (
          g_test_get_filename (G_TEST_DIST, "model", "saves", "1", paths[i], NULL), &text, NULL,
          NULL));
      mg_test_store_write (self, paths[i], text);
    }
  mg_test_store_restart (self);

  return mg_test_store_open_entry (self->store, mg_store_find (self->store, id), NULL);
}

static void
test_version_1_in_progress (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_sample (self, "levels", "f66934c5477a014f40207e66559d5c99");
  MgGame *game = mg_session_get_game (session);
  const MgPosition *position = mg_game_get_position (game);
  MgFit fit = mg_position_get_fit (position, mg_position_get_placed (position, 0));
  MgTally tally = mg_session_get_tally (session);

  g_assert_cmpuint (count_placed (session), ==, 1);
  g_assert_true (mg_test_fit_is (mg_game_get_level (game), fit, "sg/gg", 0, 0));
  g_assert_cmpuint (tally.milliseconds, ==, 83000);
  g_assert_cmpuint (tally.hints, ==, 1);
  g_assert_cmpuint (tally.slips, ==, 1);

  mg_game_redo (game);
  g_assert_cmpuint (mg_game_count_verdicts (game, MG_VERDICT_INCORRECT), ==, 1);
  g_assert_cmpuint (mg_session_get_tally (session).slips, ==, 1);
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
}

static void
test_version_1_solved_daily (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_sample (self, "daily", "7ec976c08af201072ac0ceb9555e627b");
  const MgEntryInfo *info = mg_entry_get_info (mg_session_get_entry (session));

  g_assert_true (mg_session_is_finished (session));
  g_assert_true (mg_game_get_solved (mg_session_get_game (session)));
  g_assert_cmpuint (info->daily_day, ==, 739000);
  g_assert_cmpuint (info->solved_day, ==, 739975);
  g_assert_cmpuint (info->stars, ==, 3);
  g_assert_cmpuint (info->score, ==, 84);
  g_assert_cmpuint (info->milliseconds, ==, 12000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/store/reopening-sees-the-last-move", test_reopening_sees_the_last_move);
  mg_test_store_add ("/store/progress-fits-every-spelling", test_progress_fits_every_spelling);
  mg_test_store_add ("/store/level-has-one-session", test_level_has_one_session);
  mg_test_store_add ("/store/opened-level-is-stored-whole", test_opened_level_is_stored_whole);
  mg_test_store_add ("/store/built-in-level-is-not-copied", test_built_in_level_is_not_copied);
  mg_test_store_add ("/store/removing-spares-a-daily-result", test_removing_spares_a_daily_result);
  mg_test_store_add ("/store/untitled-level-stays-untitled", test_untitled_level_stays_untitled);
  mg_test_store_add ("/store/open-game-takes-new-texts", test_open_game_takes_new_texts);
  mg_test_store_add ("/store/daily-result-outlasts-its-level",
                     test_daily_result_outlasts_its_level);
  mg_test_store_add ("/store/thumbnail-shows-a-solution-once-won",
                     test_thumbnail_shows_a_solution_once_won);
  mg_test_store_add ("/store/cancelling-changes-nothing", test_cancelling_changes_nothing);
  mg_test_store_add ("/store/copied-file-shows-up", test_copied_file_shows_up);
  mg_test_store_add ("/store/removed-level-stays-removed", test_removed_level_stays_removed);
  mg_test_store_add ("/store/removing-spares-a-rewritten-file",
                     test_removing_spares_a_rewritten_file);
  mg_test_store_add ("/store/latest-come-first-in-batches", test_latest_come_first_in_batches);
  mg_test_store_add ("/store/scan-gives-listeners-linear-work",
                     test_scan_gives_listeners_linear_work);
  mg_test_store_add ("/store/playing-during-the-scan", test_playing_during_the_scan);
  mg_test_store_add ("/store/version-1-in-progress", test_version_1_in_progress);
  mg_test_store_add ("/store/version-1-solved-daily", test_version_1_solved_daily);
  return g_test_run ();
}
