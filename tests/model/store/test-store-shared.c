/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One folder that is used by two games at once, or by an earlier version. */

#include "mg-campaign.h"
#include "mg-progress.h"
#include "mg-session-private.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

#define N_WRITES 40

static gint64 now;

static gint64
read_clock (void)
{
  return now;
}

static void
test_idle_game_spares_a_win (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) idle = mg_test_store_open (self->store, level, 0);
  g_autoptr (MgStore) other = mg_store_new (self->folder);
  g_autoptr (MgSession) winner = mg_test_store_open (other, level, 0);

  mg_test_win (winner);
  g_assert_true (mg_store_flush (other));

  mg_session_set_clock (idle, read_clock);
  mg_session_set_running (idle, TRUE);
  now += G_USEC_PER_SEC;
  mg_session_set_running (idle, FALSE);
  g_assert_true (mg_store_flush (self->store));

  /* Opening it again takes up what the other game left. */
  g_object_unref (mg_test_store_open (self->store, level, 0));
  g_assert_true (mg_session_is_finished (idle));
  g_assert_true (mg_game_get_solved (mg_session_get_game (idle)));
  g_assert_cmpuint (mg_entry_get_info (mg_session_get_entry (idle))->stars, ==, 3);
}

static void
test_later_move_keeps_the_records (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) slow = mg_test_store_open (self->store, level, 0);
  g_autoptr (MgStore) other = mg_store_new (self->folder);
  g_autoptr (MgSession) winner = mg_test_store_open (other, level, 0);

  mg_test_win (winner);
  g_assert_true (mg_store_flush (other));
  mg_test_play (slow, "ab", 0);
  mg_test_store_restart (self);

  const MgEntryInfo *info = mg_entry_get_info (mg_store_find (self->store, level->id));

  g_assert_cmpuint (info->n_placed, ==, 1);
  g_assert_cmpuint (info->score, ==, mg_session_get_score (winner).total);
  g_assert_cmpuint (info->solved_day, >, 0);
}

static void
save_record (MgDisk *disk, MgLevel *level, MgRecord record)
{
  g_autoptr (MgProgress) progress = mg_progress_new (level->id, "Row");

  progress->record = record;
  mg_disk_write_progress (disk, progress, level);
}

/* Each disk has a worker and takes the lock for itself, as a process would. */
static void
test_writers_at_once_lose_nothing (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgDisk) first = mg_disk_new (self->folder);
  g_autoptr (MgDisk) second = mg_disk_new (self->folder);

  for (guint i = 1; i <= N_WRITES; i++)
    {
      save_record (first, level, (MgRecord){ .score = i });
      save_record (second, level, (MgRecord){ .milliseconds = 1000 - i });
      g_assert_true (mg_disk_flush (first));
      g_assert_true (mg_disk_flush (second));

      g_autoptr (MgProgress) found = mg_disk_read_progress (first, level->id, level);

      g_assert_cmpuint (found->record.score, ==, i);
      g_assert_cmpuint (found->record.milliseconds, ==, 1000 - i);
    }
}

static void
test_clock_set_back_still_saves (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();

  save_record (mg_store_get_disk (self->store), level,
               (MgRecord){ .played_at = g_get_real_time () + G_TIME_SPAN_DAY });
  mg_store_flush (self->store);

  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  mg_test_play (session, "ab", 0);
  mg_test_store_restart (self);
  g_assert_cmpuint (mg_entry_get_info (mg_store_find (self->store, level->id))->n_placed, ==, 1);
}

static void
copy_shelf (MgTestStore *self, const char *shelf)
{
  const char *folder =
      g_test_get_filename (G_TEST_DIST, "model", "saves", "first-release", shelf, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *from = g_build_filename (folder, name, NULL);
      g_autofree char *to = g_build_filename (shelf, name, NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (from, &text, NULL, NULL));
      mg_test_store_write (self, to, text);
    }
}

/* Opens each level that has been played, and checks that it resumes as it was listed. */
static guint
resume_all (MgTestStore *self, guint *n_stars, guint *n_placed)
{
  GListModel *entries = mg_store_get_entries (self->store);
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);
      MgEntryInfo before = *mg_entry_get_info (entry);

      if (before.played_at == 0)
        continue;

      g_autoptr (MgSession) session = mg_test_store_open_entry (self->store, entry, NULL);

      g_assert_cmpuint (
          mg_position_get_n_placed (mg_game_get_position (mg_session_get_game (session))), ==,
          before.n_placed);
      *n_stars += before.stars;
      *n_placed += before.n_placed;
      count++;
    }

  return count;
}

/* The first release wrote this folder in real play. Never edit it. */
static void
test_first_release_opens_whole (MgTestStore *self, gconstpointer data)
{
  mg_test_store_quit (self);
  copy_shelf (self, "levels");
  copy_shelf (self, "daily");
  copy_shelf (self, "progress");

  for (guint run = 0; run < 2; run++)
    {
      self->store = mg_store_new (self->folder);

      MgCampaign *campaign = mg_campaign_new (self->store);
      guint n_stars = 0;
      guint n_placed = 0;

      mg_test_wait_until (mg_store_get_loaded (self->store));
      g_assert_cmpuint (g_list_model_get_n_items (mg_store_get_own_entries (self->store)), ==, 1);
      g_assert_cmpuint (resume_all (self, &n_stars, &n_placed), ==, 4);
      g_assert_cmpuint (n_stars, ==, 1);
      g_assert_cmpuint (n_placed, ==, 5);
      g_assert_true (mg_store_flush (self->store));
      mg_campaign_free (campaign);
      mg_test_store_quit (self);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/store-shared/idle-game-spares-a-win", test_idle_game_spares_a_win);
  mg_test_store_add ("/store-shared/later-move-keeps-the-records",
                     test_later_move_keeps_the_records);
  mg_test_store_add ("/store-shared/writers-at-once-lose-nothing",
                     test_writers_at_once_lose_nothing);
  mg_test_store_add ("/store-shared/clock-set-back-still-saves", test_clock_set_back_still_saves);
  mg_test_store_add ("/store-shared/first-release-opens-whole", test_first_release_opens_whole);
  return g_test_run ();
}
