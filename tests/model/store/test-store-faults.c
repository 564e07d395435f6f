/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <unistd.h>

#include "mg-test-store.h"
#include "mg-test-wait.h"

#define NOBODY 65534

static char *
dup_row_path (const char *shelf, const char *suffix)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autofree char *key = mg_store_dup_key (level);

  return g_strconcat (shelf, "/", g_str_equal (shelf, "levels") ? key : level->id, suffix, NULL);
}

static MgSession *
open_row (MgTestStore *self)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();

  return mg_test_store_open (self->store, level, 0);
}

static void
play_row (MgTestStore *self, const char *rows, int x)
{
  g_autoptr (MgSession) session = open_row (self);

  mg_test_play (session, rows, x);
  mg_store_flush (self->store);
}

static guint
count_resumed (MgTestStore *self)
{
  g_autoptr (MgSession) session = open_row (self);

  return mg_position_get_n_placed (mg_game_get_position (mg_session_get_game (session)));
}

static MgEntry *
get_only_entry (MgTestStore *self)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_store_get_own_entries (self->store), 0);

  g_assert_cmpuint (g_list_model_get_n_items (mg_store_get_own_entries (self->store)), ==, 1);
  return entry;
}

static void
spoil (MgTestStore *self, const char *shelf, const char *suffix, const char *text)
{
  g_autofree char *path = dup_row_path (shelf, suffix);

  mg_test_store_write (self, path, text);
}

static void
assert_file (MgTestStore *self, const char *shelf, const char *suffix, const char *text)
{
  g_autofree char *path = dup_row_path (shelf, suffix);
  g_autofree char *found = mg_test_store_read (self, path);

  g_assert_cmpstr (found, ==, text);
}

static void
assert_told_once (MgTestStore *self, const char *words)
{
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 1);
  g_assert_nonnull (strstr (self->problems->pdata[0], words));
  g_ptr_array_set_size (self->problems, 0);
}

static void
assert_unsaved (MgTestStore *self, const char *words)
{
  g_assert_false (mg_store_flush (self->store));

  g_autofree char *failure = mg_store_dup_failure (self->store);

  g_assert_nonnull (strstr (failure, words));
}

/* Plays on while @obstruct has made saving impossible, twice over. */
static void
check_outage (MgTestStore *self, void (*obstruct) (MgTestStore *self, gboolean on))
{
  play_row (self, "ab", 0);
  for (int x = 2; x <= 3; x++)
    {
      obstruct (self, TRUE);
      play_row (self, "cd", x == 2 ? 3 : 2);
      play_row (self, "cd", 4);
      play_row (self, "cd", x);

      guint n_placed = count_resumed (self);
      gboolean saved = mg_store_flush (self->store);
      g_autofree char *failure = mg_store_dup_failure (self->store);

      obstruct (self, FALSE);
      g_assert_cmpuint (n_placed, ==, 2);
      g_assert_false (saved);
      g_assert_nonnull (strstr (failure, "cannot be saved"));
      play_row (self, "cd", 4);
      g_assert_null (mg_store_dup_failure (self->store));
    }

  mg_test_store_restart (self);
  g_assert_cmpuint (count_resumed (self), ==, 2);
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
}

/* As on a full disk, a write stops part of the way. */
static void
limit_file_size (MgTestStore *self, gboolean on)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = on ? 20 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_full_disk (MgTestStore *self, gconstpointer data)
{
  check_outage (self, limit_file_size);
}

static void
test_failed_save_is_made_at_exit (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);

  limit_file_size (self, TRUE);
  mg_test_play (session, "ab", 0);
  mg_store_flush (self->store);
  limit_file_size (self, FALSE);

  mg_test_store_restart (self);
  g_assert_cmpuint (count_resumed (self), ==, 1);
}

static void
make_read_only (MgTestStore *self, gboolean on)
{
  g_autofree char *path = g_build_filename (self->folder, "progress", NULL);

  g_assert_no_errno (g_chmod (path, on ? 0500 : 0700));
}

/* Permissions do not hold back root, so root runs @check as another user. */
static void
run_as_user (void (*check) (MgTestStore *self))
{
  gboolean is_root = geteuid () == 0;
  MgTestStore fixture;

  if (is_root && seteuid (NOBODY) != 0)
    {
      g_test_skip ("There is no other user to be");
      return;
    }

  if (faccessat (AT_FDCWD, g_get_tmp_dir (), W_OK, AT_EACCESS) == 0)
    {
      mg_test_store_set_up (&fixture, NULL);
      check (&fixture);
      mg_test_store_tear_down (&fixture, NULL);
    }
  else
    g_test_skip ("The temporary folder is for root alone");

  if (is_root)
    g_assert_no_errno (seteuid (0));
}

static void
check_read_only_folder (MgTestStore *self)
{
  check_outage (self, make_read_only);
}

static void
test_read_only_folder (void)
{
  run_as_user (check_read_only_folder);
}

static void
fill_disk (MgTestStore *self, gboolean on)
{
  g_autofree char *path = g_build_filename (self->root, "ballast", NULL);

  if (on)
    {
      int fd = g_creat (path, 0600);

      while (write (fd, path, strlen (path)) > 0)
        ;
      g_assert_cmpint (errno, ==, ENOSPC);
      close (fd);
    }
  else
    g_assert_no_errno (g_remove (path));
}

static void
protect_disk (MgTestStore *self, gboolean on)
{
  g_assert_no_errno (mount (NULL, self->root, NULL, MS_REMOUNT | (on ? MS_RDONLY : 0), NULL));
}

static void
check_outage_of_small_disk (MgTestStore *self, void (*obstruct) (MgTestStore *self, gboolean on))
{
  mg_test_store_quit (self);
  g_assert_no_errno (mount ("none", self->root, "tmpfs", 0, "size=256k"));
  mg_test_store_start (self);
  check_outage (self, obstruct);
  mg_test_store_quit (self);
  g_assert_no_errno (umount2 (self->root, MNT_DETACH));
}

static void
test_mounted_full (MgTestStore *self, gconstpointer data)
{
  check_outage_of_small_disk (self, fill_disk);
}

static void
test_mounted_read_only (MgTestStore *self, gconstpointer data)
{
  check_outage_of_small_disk (self, protect_disk);
}

static void
check_unreadable_progress (MgTestStore *self)
{
  g_autofree char *name = dup_row_path ("progress", ".json");
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  play_row (self, "ab", 0);
  play_row (self, "cd", 2);
  g_assert_no_errno (g_chmod (path, 0));
  play_row (self, "ef", 4);
  assert_unsaved (self, "could not be read");
  g_assert_cmpuint (mg_test_store_count_problems (self), >, 0);
  g_assert_nonnull (strstr (self->problems->pdata[0], "permission"));

  g_assert_no_errno (g_chmod (path, 0600));
  mg_test_store_restart (self);
  g_assert_cmpuint (count_resumed (self), ==, 2);
}

static void
test_unreadable_progress_is_not_replaced (void)
{
  run_as_user (check_unreadable_progress);
}

static void
test_folder_is_made_when_it_can_be (MgTestStore *self, gconstpointer data)
{
  mg_test_store_quit (self);
  mg_test_store_write (self, "file", "");

  g_autofree char *obstacle = g_build_filename (self->folder, "file", NULL);

  g_free (self->folder);
  self->folder = g_build_filename (obstacle, "saves", NULL);
  mg_test_store_start (self);
  play_row (self, "ab", 0);
  assert_told_once (self, "cannot be saved");

  g_assert_no_errno (g_remove (obstacle));
  mg_test_store_restart (self);
  g_assert_cmpint (mg_entry_get_info (get_only_entry (self))->state, ==, MG_ENTRY_STARTED);
}

static void
test_damaged_progress_is_set_aside (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autofree char *misfit =
      g_strdup_printf ("{\"progress\": 1, \"id\": \"%s\", \"moves\": \"9,0\"}", level->id);

  play_row (self, "ab", 0);
  spoil (self, "progress", ".json", "{\"progress\": 1, \"id");
  mg_test_store_restart (self);
  assert_told_once (self, "its board was reset");
  g_assert_cmpint (mg_entry_get_info (get_only_entry (self))->state, ==, MG_ENTRY_NEW);

  spoil (self, "progress", ".json", misfit);
  g_assert_cmpuint (count_resumed (self), ==, 0);

  g_autoptr (MgSession) session = open_row (self);

  mg_store_flush (self->store);
  spoil (self, "progress", ".json", "");
  mg_test_play (session, "ab", 0);
  mg_test_store_restart (self);

  g_assert_cmpuint (count_resumed (self), ==, 1);
  assert_file (self, "progress", ".json.damaged", "{\"progress\": 1, \"id");
  assert_file (self, "progress", ".json.2.damaged", misfit);
  assert_file (self, "progress", ".json.3.damaged", "");
}

static void
test_damaged_level_is_healed (MgTestStore *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  play_row (self, "ab", 0);
  spoil (self, "levels", ".mosaic", "{");
  mg_test_store_restart (self);

  const MgEntryInfo *info = mg_entry_get_info (get_only_entry (self));

  g_assert_cmpint (info->state, ==, MG_ENTRY_BROKEN);
  g_assert_cmpstr (info->title, ==, "Row");
  g_assert_null (mg_store_get_latest (self->store));
  g_assert_null (mg_test_store_open_entry (self->store, get_only_entry (self), &error));
  g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID);

  g_assert_cmpuint (count_resumed (self), ==, 1);
  g_assert_cmpint (info->state, ==, MG_ENTRY_STARTED);
  mg_test_store_restart (self);
  g_assert_cmpint (mg_entry_get_info (get_only_entry (self))->state, ==, MG_ENTRY_STARTED);
  assert_file (self, "levels", ".mosaic.damaged", "{");
}

static void
test_removed_broken_level_is_set_aside (MgTestStore *self, gconstpointer data)
{
  spoil (self, "levels", " copy.mosaic", "{");
  mg_test_store_restart (self);
  g_assert_true (
      g_str_has_suffix (mg_entry_get_info (get_only_entry (self))->title, " copy.mosaic"));
  mg_store_remove (self->store, get_only_entry (self));
  assert_told_once (self, "set aside");
  assert_file (self, "levels", " copy.mosaic", NULL);
  assert_file (self, "levels", " copy.mosaic.damaged", "{");
}

static void
test_newer_files_are_left_alone (MgTestStore *self, gconstpointer data)
{
  spoil (self, "progress", ".json", "{\"progress\": 99}");
  spoil (self, "levels", ".mosaic", "{\"mosaic\": 99}");
  mg_test_store_restart (self);
  play_row (self, "ab", 0);
  play_row (self, "cd", 2);
  g_assert_cmpuint (count_resumed (self), ==, 2);

  assert_unsaved (self, "newer version");
  assert_file (self, "progress", ".json", "{\"progress\": 99}");
  assert_file (self, "levels", ".mosaic", "{\"mosaic\": 99}");
}

static void
test_newer_level_is_named_and_removed (MgTestStore *self, gconstpointer data)
{
  spoil (self, "levels", " copy.mosaic", "{\"mosaic\": 99}");
  mg_test_store_restart (self);
  g_assert_true (mg_entry_get_info (get_only_entry (self))->too_new);

  mg_store_remove (self->store, get_only_entry (self));
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
  assert_file (self, "levels", " copy.mosaic", NULL);
}

static void
check_records (MgTestStore *self)
{
  const MgEntryInfo *info = mg_entry_get_info (get_only_entry (self));

  g_assert_cmpuint (info->stars, ==, 2);
  g_assert_cmpuint (info->score, ==, 70);
  g_assert_cmpuint (info->milliseconds, ==, 9000);
  g_assert_cmpuint (info->solved_day, ==, 739000);
}

static void
test_damaged_attempt_keeps_records (MgTestStore *self, gconstpointer data)
{
  static const char *const faults[] = { "\"moves\": \"0,0,60,0\", \"done\": 1", "\"moves\": \"?\"",
                                        "\"solution\": \"0,0\"", "\"played-at\": -1" };
  g_autoptr (MgLevel) level = mg_test_row_level ();

  play_row (self, "ab", 0);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{\"progress\": 1, \"id\": \"%s\", %s, \"best-stars\": 2, \"best-score\": 70, "
          "\"best-time\": 9000, \"solved-day\": 739000}",
          level->id, faults[i]);

      spoil (self, "progress", ".json", text);
      mg_test_store_restart (self);
      check_records (self);

      limit_file_size (self, TRUE);
      play_row (self, "ab", 0);
      mg_test_store_quit (self);
      mg_test_wait_until (g_atomic_int_get (&self->n_disks) == 0);
      limit_file_size (self, FALSE);
      assert_file (self, "progress", ".json", text);

      mg_test_store_start (self);
      g_assert_cmpuint (count_resumed (self), ==, 0);
      assert_told_once (self, "set aside");
      mg_test_store_restart (self);
      check_records (self);
    }
}

static void
test_newer_file_that_comes_during_play (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);

  mg_store_flush (self->store);
  spoil (self, "progress", ".json", "{\"progress\": 99}");
  mg_test_play (session, "ab", 0);

  assert_told_once (self, "newer version");
  assert_file (self, "progress", ".json", "{\"progress\": 99}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/store-faults/full-disk", test_full_disk);
  mg_test_store_add ("/store-faults/failed-save-is-made-at-exit", test_failed_save_is_made_at_exit);
  g_test_add_func ("/store-faults/read-only-folder", test_read_only_folder);
  g_test_add_func ("/store-faults/unreadable-progress-is-not-replaced",
                   test_unreadable_progress_is_not_replaced);
  mg_test_store_add ("/store-faults/folder-is-made-when-it-can-be",
                     test_folder_is_made_when_it_can_be);
  mg_test_store_add ("/store-faults/damaged-progress-is-set-aside",
                     test_damaged_progress_is_set_aside);
  mg_test_store_add ("/store-faults/damaged-level-is-healed", test_damaged_level_is_healed);
  mg_test_store_add ("/store-faults/removed-broken-level-is-set-aside",
                     test_removed_broken_level_is_set_aside);
  mg_test_store_add ("/store-faults/newer-files-are-left-alone", test_newer_files_are_left_alone);
  mg_test_store_add ("/store-faults/newer-level-is-named-and-removed",
                     test_newer_level_is_named_and_removed);
  mg_test_store_add ("/store-faults/damaged-attempt-keeps-records",
                     test_damaged_attempt_keeps_records);
  mg_test_store_add ("/store-faults/newer-file-that-comes-during-play",
                     test_newer_file_that_comes_during_play);

  /* build-aux/faults sets this inside a mount namespace of its own. */
  if (g_getenv ("MG_TEST_MOUNTS") != NULL)
    {
      mg_test_store_add ("/store-faults/mounted/full", test_mounted_full);
      mg_test_store_add ("/store-faults/mounted/read-only", test_mounted_read_only);
    }

  return g_test_run ();
}
