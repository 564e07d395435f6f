/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-disk.h"

#include <glib/gi18n.h>

#include "mg-draft-claims.h"
#include "mg-save-file.h"
#include "mg-stored.h"

struct _MgDisk
{
  GObject parent_instance;

  GFile *folder;
  GFile *drawers[MG_N_DRAWERS];
  MgReporter *reporter;
  GThreadPool *worker;

  /* Held while the queue is worked through, and while a file is judged and set aside. The main
   * thread takes it only to flush. Take it before @queue_lock. */
  GMutex file_lock;
  MgDraftClaims *claims;

  GMutex queue_lock;
  GPtrArray *queue;   /* MgChange */
  GHashTable *unread; /* GFiles of progress that was not resumed, and so must not be replaced */
  gboolean worker_due;
};

G_DEFINE_FINAL_TYPE (MgDisk, mg_disk, G_TYPE_OBJECT)

gboolean
mg_disk_set_aside (MgDisk *self, GFile *file, GError **error)
{
  if (!mg_save_file_set_aside (g_file_peek_path (file), error))
    return FALSE;

  mg_reporter_tell_set_aside (self->reporter, file,
                              g_file_has_parent (file, self->drawers[MG_DRAWER_PROGRESS]));
  return TRUE;
}

static gboolean
is_unread (MgDisk *self, GFile *file)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);

  return g_hash_table_contains (self->unread, file);
}

static void
set_unread (MgDisk *self, GFile *file, gboolean unread)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);

  if (unread)
    g_hash_table_add (self->unread, g_object_ref (file));
  else
    g_hash_table_remove (self->unread, file);
}

static gboolean
make_change (MgDisk *self, const MgChange *change, MgFolderLock lock, GError **error)
{
  if (lock == MG_FOLDER_LOCK_BUSY)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("Another copy of the game is using the folder"));
  else if (is_unread (self, change->file))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         _ ("A saved game that could not be read would be replaced"));
  else if (change->kind == MG_CHANGE_DRAFT)
    return mg_draft_claims_make (self->claims, change, self->reporter, error);
  else
    return mg_change_make (change, self->reporter, error);

  return FALSE;
}

/* Call with @queue_lock held. */
static void
wake_worker (MgDisk *self)
{
  if (!self->worker_due)
    g_thread_pool_push (self->worker, g_object_ref (self), NULL);
  self->worker_due = TRUE;
}

gboolean
mg_disk_retry (MgDisk *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);

  if (self->queue->len > 0)
    wake_worker (self);
  return self->queue->len > 0;
}

static GPtrArray *
copy_queue (MgDisk *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  GPtrArray *changes = g_ptr_array_new_full (self->queue->len, (GDestroyNotify) mg_change_unref);

  for (guint i = 0; i < self->queue->len; i++)
    g_ptr_array_add (changes, mg_change_ref (self->queue->pdata[i]));

  return changes;
}

/* Tries each queued change. Fails if that of @file does, or with no @file if any does. */
static gboolean
flush (MgDisk *self, GFile *file, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (GPtrArray) changes = copy_queue (self);
  g_auto (MgFolderLock) lock = changes->len > 0 ? mg_folder_lock_take (self->folder) : -1;
  g_autoptr (GError) first = NULL;
  gboolean made = TRUE;

  for (guint i = 0; i < changes->len; i++)
    {
      MgChange *change = changes->pdata[i];
      g_autoptr (GError) fault = NULL;

      if (make_change (self, change, lock, &fault))
        {
          /* It is not found if a later change has taken its place meanwhile. */
          g_mutex_lock (&self->queue_lock);
          g_ptr_array_remove (self->queue, change);
          g_mutex_unlock (&self->queue_lock);
          continue;
        }

      if (first == NULL)
        first = g_error_copy (fault);
      if (made && (file == NULL || g_file_equal (file, change->file)))
        {
          g_propagate_error (error, g_steal_pointer (&fault));
          made = FALSE;
        }
    }

  mg_reporter_tell_saving (self->reporter, first);
  return made;
}

gboolean
mg_disk_flush (MgDisk *self)
{
  return flush (self, NULL, NULL);
}

static void
work (gpointer data, gpointer user_data)
{
  g_autoptr (MgDisk) self = data;

  g_mutex_lock (&self->queue_lock);
  self->worker_due = FALSE;
  g_mutex_unlock (&self->queue_lock);

  mg_disk_flush (self);
}

static gboolean
is_change_of (gconstpointer change, gconstpointer file)
{
  return g_file_equal (((const MgChange *) change)->file, G_FILE (file));
}

/* Takes @change. */
static void
queue_change (MgDisk *self, MgChange *change)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  guint index;

  if (g_ptr_array_find_with_equal_func (self->queue, change->file, is_change_of, &index))
    {
      g_autoptr (MgChange) earlier = g_ptr_array_steal_index (self->queue, index);

      change->follows_removal = earlier->follows_removal || mg_change_is_removal (earlier);
    }
  else
    index = self->queue->len;
  g_ptr_array_insert (self->queue, (int) index, change);
  wake_worker (self);
}

static MgChange *
find_change (MgDisk *self, GFile *file)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->queue, file, is_change_of, &index))
    return NULL;
  return mg_change_ref (self->queue->pdata[index]);
}

static void
mg_disk_finalize (GObject *object)
{
  MgDisk *self = MG_DISK (object);

  /* The worker holds a reference while it has work, so this may be its own thread. */
  g_thread_pool_free (self->worker, FALSE, FALSE);
  g_ptr_array_unref (self->queue);
  g_hash_table_unref (self->unread);
  mg_draft_claims_free (self->claims);
  g_mutex_clear (&self->queue_lock);
  g_mutex_clear (&self->file_lock);
  for (MgDrawer drawer = 0; drawer < MG_N_DRAWERS; drawer++)
    g_object_unref (self->drawers[drawer]);
  g_object_unref (self->folder);
  g_object_unref (self->reporter);

  G_OBJECT_CLASS (mg_disk_parent_class)->finalize (object);
}

static void
mg_disk_class_init (MgDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_disk_finalize;
}

static void
mg_disk_init (MgDisk *self)
{
  g_mutex_init (&self->file_lock);
  g_mutex_init (&self->queue_lock);
  self->claims = mg_draft_claims_new ();
  self->worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  self->queue = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_change_unref);
  self->unread =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}

MgDisk *
mg_disk_new (const char *folder)
{
  static const char *const names[MG_N_DRAWERS] = { "levels", "daily", "progress", "drafts",
                                                   "packs" };
  MgDisk *self = g_object_new (MG_TYPE_DISK, NULL);

  self->folder = g_file_new_for_path (folder);
  self->reporter = mg_reporter_new (self->folder);
  for (MgDrawer drawer = 0; drawer < MG_N_DRAWERS; drawer++)
    self->drawers[drawer] = g_file_get_child (self->folder, names[drawer]);

  return self;
}

MgReporter *
mg_disk_get_reporter (MgDisk *self)
{
  return self->reporter;
}

GFile *
mg_disk_get_drawer (MgDisk *self, MgDrawer drawer)
{
  return self->drawers[drawer];
}

const char *
mg_drawer_get_suffix (MgDrawer drawer)
{
  return drawer == MG_DRAWER_PROGRESS || drawer == MG_DRAWER_DRAFTS ? ".json" : ".mosaic";
}

GFile *
mg_disk_locate (MgDisk *self, MgDrawer drawer, const char *id)
{
  g_autofree char *name = g_strconcat (id, mg_drawer_get_suffix (drawer), NULL);

  return g_file_get_child (self->drawers[drawer], name);
}

void
mg_disk_write_level (MgDisk *self, GFile *file, MgLevel *level)
{
  /* A daily level's texts are the game's own, in whichever language. */
  gboolean is_daily = g_file_has_parent (file, self->drawers[MG_DRAWER_DAILY]);
  g_autofree char *key = mg_stored_dup_key (level);
  MgChange *change = mg_change_new (MG_CHANGE_LEVEL, file, is_daily ? level->id : key);

  change->level = mg_level_ref (level);
  queue_change (self, change);
}

void
mg_disk_write_progress (MgDisk *self, MgProgress *progress, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_DRAWER_PROGRESS, level->id);
  MgChange *change = mg_change_new (MG_CHANGE_PROGRESS, file, level->id);

  change->level = mg_level_ref (level);
  change->progress = mg_progress_ref (progress);
  queue_change (self, change);
}

void
mg_disk_remove_level (MgDisk *self, GFile *file, const char *key)
{
  queue_change (self, mg_change_new (MG_CHANGE_LEVEL, file, key));
}

void
mg_disk_remove_progress (MgDisk *self, const char *id)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_DRAWER_PROGRESS, id);

  queue_change (self, mg_change_new (MG_CHANGE_PROGRESS, file, id));
}

MgLevel *
mg_disk_read_level (MgDisk *self, GFile *file, GError **error)
{
  g_autoptr (MgChange) change = find_change (self, file);

  if (change == NULL)
    return mg_stored_read_level (file, error);
  if (change->level != NULL)
    return mg_level_ref (change->level);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The level has been deleted"));
  return NULL;
}

MgProgress *
mg_disk_read_progress (MgDisk *self, const char *id, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_DRAWER_PROGRESS, id);
  g_autoptr (MgChange) change = find_change (self, file);

  if (change != NULL)
    return change->progress != NULL ? mg_progress_ref (change->progress) : NULL;

  g_autoptr (GError) fault = NULL;
  MgProgress *progress = mg_stored_read_progress (file, id, level, &fault);

  if (progress == NULL && mg_stored_is_damage (fault))
    {
      /* Only now is the worker held up. A writer may have replaced the file, so look again. */
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
      g_auto (MgFolderLock) lock = mg_folder_lock_take (self->folder);

      g_clear_error (&fault);
      progress = mg_stored_read_progress (file, id, level, &fault);
      if (progress == NULL && mg_stored_is_damage (fault) && lock != MG_FOLDER_LOCK_BUSY &&
          mg_disk_set_aside (self, file, NULL))
        g_clear_error (&fault);
    }

  /* A file with records to salvage stays until the next save takes its place. */
  if (progress == NULL && fault != NULL && !mg_save_file_is_missing (fault))
    mg_reporter_tell_unreadable (self->reporter, fault);
  set_unread (self, file,
              fault != NULL && fault->domain != MG_LEVEL_ERROR && !mg_save_file_is_missing (fault));

  return progress;
}

void
mg_disk_write_pack (MgDisk *self, GFile *file, MgPack *pack)
{
  MgChange *change = mg_change_new (MG_CHANGE_PACK, file, NULL);

  change->pack = pack != NULL ? mg_pack_ref (pack) : NULL;
  queue_change (self, change);
}

void
mg_disk_write_draft (MgDisk *self, const char *id, const char *text)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_DRAWER_DRAFTS, id);
  MgChange *change = mg_change_new (MG_CHANGE_DRAFT, file, id);

  change->text = g_strdup (text);
  queue_change (self, change);
}

void
mg_disk_remove_draft (MgDisk *self, const char *id)
{
  mg_disk_write_draft (self, id, NULL);
}

void
mg_disk_note_draft (MgDisk *self, const char *id, GBytes *contents)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (GFile) file = mg_disk_locate (self, MG_DRAWER_DRAFTS, id);

  mg_draft_claims_note (self->claims, file, contents);
}

GStrv
mg_disk_list_drafts (MgDisk *self, GError **error)
{
  const char *suffix = mg_drawer_get_suffix (MG_DRAWER_DRAFTS);
  g_autoptr (GPtrArray) changes = copy_queue (self);
  g_autoptr (GPtrArray) infos = mg_save_file_list (self->drawers[MG_DRAWER_DRAFTS], error);

  if (infos == NULL)
    return NULL;

  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autoptr (GHashTable) queued = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = changes->len; i-- > 0;)
    {
      const MgChange *change = changes->pdata[i];

      if (change->kind == MG_CHANGE_DRAFT && g_hash_table_add (queued, change->name) &&
          change->text != NULL)
        g_strv_builder_add (ids, change->name);
    }

  for (guint i = 0; i < infos->len; i++)
    {
      const char *name = g_file_info_get_name (infos->pdata[i]);
      g_autofree char *id = g_str_has_suffix (name, suffix)
                                ? g_strndup (name, strlen (name) - strlen (suffix))
                                : NULL;

      if (id != NULL && !g_hash_table_contains (queued, id))
        g_strv_builder_add (ids, id);
    }

  return g_strv_builder_end (ids);
}

static void
confirm_in_thread (GTask *task, gpointer self, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;

  if (flush (self, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
mg_disk_confirm_async (MgDisk *self,
                       GFile *file,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, mg_disk_confirm_async);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, confirm_in_thread);
}

gboolean
mg_disk_confirm_finish (MgDisk *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
