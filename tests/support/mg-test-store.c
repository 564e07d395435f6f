/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-store.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "mg-level-file.h"
#include "mg-progress.h"
#include "mg-store-private.h"
#include "mg-test-levels.h"
#include "mg-test-wait.h"

static void
problem_cb (GPtrArray *problems, const char *message)
{
  g_ptr_array_add (problems, g_strdup (message));
}

static void
failure_changed_cb (GPtrArray *problems, MgStore *store)
{
  char *failure = mg_store_dup_failure (store);

  if (failure != NULL)
    g_ptr_array_add (problems, failure);
}

static void
disk_gone_cb (gpointer n_disks, GObject *disk)
{
  g_atomic_int_add ((int *) n_disks, -1);
  g_main_context_wakeup (NULL);
}

void
mg_test_store_start (MgTestStore *self)
{
  g_ptr_array_set_size (self->problems, 0);
  self->store = mg_store_new (self->folder);
  g_atomic_int_inc (&self->n_disks);
  g_object_weak_ref (G_OBJECT (mg_store_get_disk (self->store)), disk_gone_cb, &self->n_disks);
  g_signal_connect_swapped (self->store, "problem", G_CALLBACK (problem_cb), self->problems);
  g_signal_connect_swapped (self->store, "failure-changed", G_CALLBACK (failure_changed_cb),
                            self->problems);
  mg_test_wait_until (mg_store_get_loaded (self->store));
}

void
mg_test_store_quit (MgTestStore *self)
{
  if (self->store == NULL)
    return;

  mg_store_flush (self->store);
  g_signal_handlers_disconnect_by_data (self->store, self->problems);
  g_clear_object (&self->store);
}

void
mg_test_store_restart (MgTestStore *self)
{
  mg_test_store_quit (self);
  mg_test_store_start (self);
}

void
mg_test_store_set_up (MgTestStore *self, gconstpointer data)
{
  *self = (MgTestStore){ g_dir_make_tmp ("mosaic-store-XXXXXX", NULL) };
  g_assert_nonnull (self->root);
  self->folder = g_build_filename (self->root, "data", "mosaic-grid", NULL);
  self->problems = g_ptr_array_new_with_free_func (g_free);
  mg_test_store_start (self);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

void
mg_test_store_tear_down (MgTestStore *self, gconstpointer data)
{
  mg_test_store_quit (self);

  /* A worker may yet try a failed save again. */
  mg_test_wait_until (g_atomic_int_get (&self->n_disks) == 0);
  remove_tree (self->root);
  g_ptr_array_unref (self->problems);
  g_free (self->folder);
  g_free (self->root);
}

void
mg_test_store_add (const char *path, MgTestStoreFunc func)
{
  g_test_add (path, MgTestStore, NULL, mg_test_store_set_up, func, mg_test_store_tear_down);
}

guint
mg_test_store_count_problems (MgTestStore *self)
{
  mg_store_flush (self->store);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  return self->problems->len;
}

void
mg_test_keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

MgSession *
mg_test_store_open (MgStore *store, MgLevel *level, guint32 daily_day)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  mg_store_open_level_async (store, level, daily_day, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  MgSession *session = mg_store_open_finish (store, result, &error);

  g_assert_no_error (error);
  return session;
}

MgSession *
mg_test_store_open_entry (MgStore *store, MgEntry *entry, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_store_open_entry_async (store, entry, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  return mg_store_open_finish (store, result, error);
}

void
mg_test_store_write (MgTestStore *self, const char *path, const char *text)
{
  g_autofree char *full = g_build_filename (self->folder, path, NULL);

  g_assert_true (g_file_set_contents_full (
      full, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
      NULL));
}

char *
mg_test_store_read (MgTestStore *self, const char *path)
{
  g_autofree char *full = g_build_filename (self->folder, path, NULL);
  char *text = NULL;

  g_file_get_contents (full, &text, NULL, NULL);
  return text;
}

/* Takes @path and @text. */
static void
write_dated (MgTestStore *self, char *path, char *text, time_t date)
{
  g_autofree char *full = g_build_filename (self->folder, path, NULL);

  mg_test_store_write (self, path, text);
  g_assert_no_errno (g_utime (full, &(struct utimbuf){ date, date }));
  g_free (path);
  g_free (text);
}

void
mg_test_store_fill (MgTestStore *self, guint count)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MgRandom random = MG_RANDOM_INIT (1);
  time_t date = 1700000000;

  while (g_hash_table_size (ids) < count)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);

      if (level->board->n_tiles < 25 || !g_hash_table_add (ids, g_strdup (level->id)))
        continue;

      g_autoptr (MgProgress) progress = mg_progress_new (level->id, "Sample");
      MgMove move = mg_move_to_tray (0, 1);

      date -= 60;
      progress->record.played_at = (gint64) date * G_USEC_PER_SEC;
      for (; progress->n_done < 20; progress->n_done++)
        g_array_append_val (progress->moves, move);
      write_dated (self, g_strdup_printf ("levels/%s.mosaic", level->id),
                   mg_level_file_write (level->spec), date);
      write_dated (self, g_strdup_printf ("progress/%s.json", level->id),
                   mg_progress_write (progress), date);
    }
}

void
mg_test_store_fill_days (MgTestStore *self, guint count)
{
  for (guint day = 1; day <= count; day++)
    {
      g_autofree char *id = g_strdup_printf ("%032x", day);
      g_autoptr (MgProgress) progress = mg_progress_new (id, "Daily");

      progress->record = (MgRecord){
        .grade = MG_GRADE_EASY, .daily_day = 700000 + day, .solved_day = 700000 + day, .stars = 3
      };
      write_dated (self, g_strdup_printf ("progress/%s.json", id), mg_progress_write (progress),
                   1600000000);
    }
}

MgLevel *
mg_test_row_level (void)
{
  MgLevelSpec *spec = mg_test_spec ("a#c#e#", "ab cd ef", FALSE);

  g_free (spec->title);
  spec->title = g_strdup ("Row");
  return mg_test_build (spec);
}

guint
mg_test_play (MgSession *session, const char *rows, int x)
{
  MgGame *game = mg_session_get_game (session);
  MgFit fit;
  guint piece = mg_test_find_piece (mg_game_get_level (game), rows, x, 0, &fit);

  g_assert_true (mg_game_play (game, mg_move_place (piece, fit)));
  return piece;
}

void
mg_test_win (MgSession *session)
{
  mg_test_play (session, "ab", 0);
  mg_test_play (session, "cd", 2);
  mg_test_play (session, "ef", 4);
  g_assert_true (mg_session_is_finished (session));
}

void
mg_test_play_at_random (MgGame *game, MgRandom *random)
{
  guint roll = mg_random_below (random, 8);

  if (roll == 0)
    mg_game_undo (game);
  else if (roll == 1)
    mg_game_redo (game);
  else
    mg_game_play (game, mg_test_random_move (random, mg_game_get_level (game)));
}
