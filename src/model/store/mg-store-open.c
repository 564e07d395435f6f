/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include <glib/gi18n.h>

#include "mg-scan.h"
#include "mg-session-private.h"
#include "mg-stored.h"

/* A level that takes longer is played without a grade. */
#define GRADING_MILLISECONDS 1500

typedef struct
{
  MgDisk *disk;
  char *id;
  MgEntry *entry; /* NULL if the level was given */
  MgEntrySource *source;
  guint32 daily_day;
  MgOrigin origin;
  guint revision; /* of the entry, when the reading began */
  gboolean built_in;

  /* What the worker finds. */
  MgLevel *level;
  MgProgress *progress;
  MgGrade grade;
} Opening;

static void start_reading (GTask *task);

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->disk);
  g_free (opening->id);
  g_clear_object (&opening->entry);
  g_clear_pointer (&opening->source, mg_entry_source_free);
  g_clear_pointer (&opening->level, mg_level_unref);
  g_clear_pointer (&opening->progress, mg_progress_unref);
  g_free (opening);
}

static void
read_in_thread (GTask *reading, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Opening *opening = task_data;
  GError *error = NULL;

  if (opening->level == NULL)
    opening->level = mg_entry_source_read (opening->source, &error);
  if (opening->level == NULL)
    {
      g_task_return_error (reading, error);
      return;
    }

  g_clear_pointer (&opening->progress, mg_progress_unref);
  opening->progress = mg_disk_read_progress (opening->disk, opening->id, opening->level);
  if (!opening->built_in)
    opening->grade = mg_scan_find_grade (opening->level, opening->progress, GRADING_MILLISECONDS);
  g_task_return_boolean (reading, TRUE);
}

static char *
dup_stem (MgStore *self, const MgLevel *level, MgOrigin origin)
{
  g_autofree char *key = mg_store_dup_key (level);
  MgEntry *entry = mg_store_find (self, key);

  if (entry != NULL)
    origin = MAX (origin, mg_entry_get_origin (entry));
  return g_strconcat (key, mg_stored_get_mark (origin), NULL);
}

/* Each new game takes the place of those that were never played. */
static void
drop_untouched_games (MgStore *self, MgEntry *successor)
{
  GListModel *own = mg_store_get_own_entries (self);

  for (guint i = g_list_model_get_n_items (own); i-- > 0;)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (own, i);

      if (entry != successor && mg_entry_get_info (entry)->state == MG_ENTRY_NEW &&
          mg_entry_get_origin (entry) == MG_ORIGIN_GENERATED)
        mg_store_remove (self, entry);
    }
}

/* Stores @level whole in @drawer, unless it is built in, and lists it. */
static MgEntry *
keep_level (MgStore *self, MgLevel *level, MgGrade grade, MgDrawer drawer, MgOrigin origin)
{
  g_autofree char *stem = dup_stem (self, level, origin);
  g_autoptr (GFile) file =
      mg_disk_locate (self->disk, drawer, drawer == MG_DRAWER_LEVELS ? stem : level->id);
  MgStoreItem *item = mg_store_lookup (self, level->id);
  MgEntry *entry = mg_store_item_choose (item, level, file);
  gboolean is_new = entry == NULL;

  if (item != NULL && item->built_in)
    return entry;
  if (is_new)
    entry = mg_store_add_entry (self, level->id, NULL);

  mg_disk_write_level (self->disk, file, level);
  mg_entry_describe_level (entry, file, level, grade, level->spec->title);
  if (is_new)
    g_list_store_append (self->entries, entry);
  if (drawer == MG_DRAWER_LEVELS)
    mg_own_list_put_first (self->own, entry, g_get_real_time ());

  return entry;
}

static MgSession *
open_session (MgStore *self, const Opening *opening)
{
  g_autoptr (MgSession) session = NULL;
  MgDrawer drawer = opening->daily_day != 0 ? MG_DRAWER_DAILY : MG_DRAWER_LEVELS;
  MgEntry *entry = opening->entry != NULL
                       ? opening->entry
                       : keep_level (self, opening->level, opening->grade, drawer, opening->origin);
  MgStoreItem *item = mg_store_lookup (self, opening->id);

  if (!item->built_in && mg_entry_get_info (entry)->state == MG_ENTRY_BROKEN)
    mg_entry_describe_level (entry, opening->source->file, opening->level, opening->grade,
                             opening->level->spec->title);
  mg_entry_set_fault (entry, NULL);
  mg_store_item_prefer (item, entry);

  MgGrade grade = item->built_in ? mg_entry_get_info (entry)->grade : opening->grade;

  if (g_set_object (&session, item->session))
    {
      mg_game_restyle (mg_session_get_game (session), opening->level);
      if (opening->progress != NULL)
        mg_session_catch_up (session, opening->progress);
    }
  else
    {
      session = mg_session_resume (entry, opening->level, grade, opening->progress);
      g_set_weak_pointer (&item->session, session);
    }
  mg_session_note_opened (session, opening->daily_day);
  if (opening->origin == MG_ORIGIN_GENERATED)
    drop_untouched_games (self, entry);

  return g_steal_pointer (&session);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MgStore *self = g_task_get_source_object (task);
  Opening *opening = g_task_get_task_data (task);
  MgStoreItem *item = mg_store_lookup (self, opening->id);
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  gboolean read = g_task_propagate_boolean (G_TASK (result), &error);

  if (!read)
    mg_entry_set_fault (opening->entry, error);

  if (!read)
    g_task_return_error (task, error);
  else if (opening->entry != NULL &&
           (item == NULL || !g_ptr_array_find (item->entries, opening->entry, NULL)))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("The level has been deleted"));
  else if (mg_store_item_get_revision (item) != opening->revision &&
           (item == NULL || item->session == NULL))
    start_reading (task);
  else
    g_task_return_pointer (task, open_session (self, opening), g_object_unref);
}

static void
start_reading (GTask *task)
{
  Opening *opening = g_task_get_task_data (task);
  MgStoreItem *item = mg_store_lookup (g_task_get_source_object (task), opening->id);
  g_autoptr (GTask) reading = g_task_new (NULL, NULL, read_cb, g_object_ref (task));

  opening->revision = mg_store_item_get_revision (item);
  opening->built_in = item != NULL && item->built_in;

  /* The player is waiting, but the priority must not be raised: on Wayland, GTK 4.8 deadlocks when
   * a callback that outranks its events shows a window. Thumbnails give way instead. */
  g_task_set_source_tag (reading, start_reading);
  g_task_set_task_data (reading, opening, NULL);
  g_task_run_in_thread (reading, read_in_thread);
}

static Opening *
prepare (GTask *task, const char *id)
{
  Opening *opening = g_new0 (Opening, 1);

  opening->disk = g_object_ref (mg_store_get_disk (g_task_get_source_object (task)));
  opening->id = g_strdup (id);
  g_task_set_source_tag (task, mg_store_open_finish);
  g_task_set_task_data (task, opening, opening_free);

  return opening;
}

void
mg_store_open_entry_async (MgStore *self,
                           MgEntry *entry,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (MG_IS_STORE (self));
  g_return_if_fail (MG_IS_ENTRY (entry));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Opening *opening = prepare (task, mg_entry_get_id (entry));

  opening->entry = g_object_ref (entry);
  opening->source = mg_entry_dup_source (entry);
  start_reading (task);
}

void
mg_store_open_level_async (MgStore *self,
                           MgLevel *level,
                           guint32 daily_day,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (MG_IS_STORE (self));
  g_return_if_fail (level != NULL);

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Opening *opening = prepare (task, level->id);

  opening->level = mg_level_ref (level);
  opening->daily_day = daily_day;
  opening->origin = MG_ORIGIN_OPENED;
  start_reading (task);
}

void
mg_store_open_own_async (MgStore *self,
                         MgLevel *level,
                         MgOrigin origin,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Opening *opening = prepare (task, level->id);

  opening->level = mg_level_ref (level);
  opening->origin = origin;
  start_reading (task);
}

MgSession *
mg_store_open_finish (MgStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
