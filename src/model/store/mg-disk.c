/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-disk.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-save-file.h"

/* What a file is to become. It is immutable and shared. */
typedef struct
{
  GFile *file;
  char *id; /* of the level or draft that it is about */
  gboolean is_progress;
  gboolean is_draft;
  char *text;           /* a draft's; NULL to remove the file */
  MgLevel *level;       /* NULL to remove the file */
  MgProgress *progress; /* what to write, if not the level itself */
} Change;

struct _MgDisk
{
  GObject parent_instance;

  GFile *shelves[MG_N_SHELVES];
  MgReporter *reporter;
  GThreadPool *worker;

  /* Held while the queue is worked through, and while a file is judged and set aside. The main
   * thread takes it only to flush. Take it before @queue_lock. */
  GMutex file_lock;

  GMutex queue_lock;
  GPtrArray *queue;   /* Change */
  GHashTable *unread; /* GFiles of progress that was not resumed, and so must not be replaced */
  gboolean worker_due;
};

G_DEFINE_FINAL_TYPE (MgDisk, mg_disk, G_TYPE_OBJECT)

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_object_unref (change->file);
  g_free (change->id);
  g_free (change->text);
  g_clear_pointer (&change->level, mg_level_unref);
  g_clear_pointer (&change->progress, mg_progress_unref);
}

static void
change_unref (gpointer change)
{
  g_atomic_rc_box_release_full (change, change_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_unref)

static gboolean
is_damage (const GError *fault)
{
  return fault != NULL && fault->domain == MG_LEVEL_ERROR && fault->code != MG_LEVEL_ERROR_TOO_NEW;
}

gboolean
mg_disk_set_aside (MgDisk *self, GFile *file, GError **error)
{
  if (!mg_save_file_set_aside (g_file_peek_path (file), error))
    return FALSE;

  mg_reporter_tell_set_aside (self->reporter, file);
  return TRUE;
}

static MgProgress *
load_progress (GFile *file, const char *id, MgLevel *level, GError **error)
{
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_PROGRESS_MAX_BYTES, NULL, error);

  return contents != NULL ? mg_progress_read (contents, id, level, error) : NULL;
}

/* Reads the file that @change would destroy. Returns whether it holds some other level. */
static gboolean
inspect (const Change *change, GError **fault)
{
  if (change->is_progress)
    {
      MgProgress *progress = load_progress (change->file, change->id, change->level, fault);

      g_clear_pointer (&progress, mg_progress_unref);
      return FALSE;
    }

  g_autoptr (MgLevel) level = mg_level_load (change->file, NULL, NULL, fault);

  return level != NULL && !g_str_equal (level->id, change->id);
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

/* Returns FALSE with no error if the file has to be left as it is. */
static gboolean
make_change (MgDisk *self, const Change *change, GError **error)
{
  if (is_unread (self, change->file))
    return FALSE;

  const char *path = g_file_peek_path (change->file);

  if (change->is_draft)
    return change->text != NULL ? mg_save_file_write (path, change->text, error)
                                : mg_save_file_remove (path, error);

  g_autoptr (GError) fault = NULL;
  gboolean foreign = inspect (change, &fault);

  if (foreign && change->level == NULL)
    return TRUE;

  if (foreign || is_damage (fault))
    {
      if (!mg_disk_set_aside (self, change->file, error))
        return FALSE;
    }
  else if (fault != NULL && !mg_save_file_is_missing (fault))
    {
      if (fault->domain == MG_LEVEL_ERROR)
        mg_reporter_tell_unreadable (self->reporter, fault);
      else
        g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  if (change->level == NULL)
    return mg_save_file_remove (path, error);

  g_autofree char *text = change->progress != NULL ? mg_progress_write (change->progress)
                                                   : mg_level_file_write (change->level->spec);

  return mg_save_file_write (path, text, error);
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
  GPtrArray *changes = g_ptr_array_new_full (self->queue->len, change_unref);

  for (guint i = 0; i < self->queue->len; i++)
    g_ptr_array_add (changes, g_atomic_rc_box_acquire (self->queue->pdata[i]));

  return changes;
}

void
mg_disk_flush (MgDisk *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (GPtrArray) changes = copy_queue (self);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < changes->len; i++)
    if (make_change (self, changes->pdata[i], error == NULL ? &error : NULL))
      {
        /* It is not found if a later change has taken its place meanwhile. */
        g_mutex_lock (&self->queue_lock);
        g_ptr_array_remove (self->queue, changes->pdata[i]);
        g_mutex_unlock (&self->queue_lock);
      }

  mg_reporter_tell_saving (self->reporter, error);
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
  return g_file_equal (((const Change *) change)->file, G_FILE (file));
}

static void
queue_change (MgDisk *self,
              GFile *file,
              const char *id,
              MgLevel *level,
              MgProgress *progress,
              const char *text)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  Change *change = g_atomic_rc_box_new0 (Change);
  guint index;

  change->file = g_object_ref (file);
  change->id = g_strdup (id);
  change->is_progress = g_file_has_parent (file, self->shelves[MG_SHELF_PROGRESS]);
  change->is_draft = g_file_has_parent (file, self->shelves[MG_SHELF_DRAFTS]);
  change->text = g_strdup (text);
  change->level = level != NULL ? mg_level_ref (level) : NULL;
  change->progress = progress != NULL ? mg_progress_ref (progress) : NULL;

  if (g_ptr_array_find_with_equal_func (self->queue, file, is_change_of, &index))
    g_ptr_array_remove_index (self->queue, index);
  else
    index = self->queue->len;
  g_ptr_array_insert (self->queue, (int) index, change);
  wake_worker (self);
}

static Change *
find_change (MgDisk *self, GFile *file)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->queue, file, is_change_of, &index))
    return NULL;
  return g_atomic_rc_box_acquire (self->queue->pdata[index]);
}

static void
mg_disk_finalize (GObject *object)
{
  MgDisk *self = MG_DISK (object);

  /* The worker holds a reference while it has work, so this may be its own thread. */
  g_thread_pool_free (self->worker, FALSE, FALSE);
  g_ptr_array_unref (self->queue);
  g_hash_table_unref (self->unread);
  g_mutex_clear (&self->queue_lock);
  g_mutex_clear (&self->file_lock);
  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    g_object_unref (self->shelves[shelf]);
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
  self->worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  self->queue = g_ptr_array_new_with_free_func (change_unref);
  self->unread =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}

MgDisk *
mg_disk_new (const char *folder)
{
  static const char *const names[MG_N_SHELVES] = { "levels", "daily", "progress", "drafts" };
  MgDisk *self = g_object_new (MG_TYPE_DISK, NULL);
  g_autoptr (GFile) root = g_file_new_for_path (folder);

  self->reporter = mg_reporter_new (root);
  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    self->shelves[shelf] = g_file_get_child (root, names[shelf]);

  return self;
}

MgReporter *
mg_disk_get_reporter (MgDisk *self)
{
  return self->reporter;
}

GFile *
mg_disk_get_shelf (MgDisk *self, MgShelf shelf)
{
  return self->shelves[shelf];
}

const char *
mg_shelf_get_suffix (MgShelf shelf)
{
  return shelf == MG_SHELF_PROGRESS || shelf == MG_SHELF_DRAFTS ? ".json" : ".mosaic";
}

GFile *
mg_disk_locate (MgDisk *self, MgShelf shelf, const char *id)
{
  g_autofree char *name = g_strconcat (id, mg_shelf_get_suffix (shelf), NULL);

  return g_file_get_child (self->shelves[shelf], name);
}

void
mg_disk_write_level (MgDisk *self, GFile *file, MgLevel *level)
{
  queue_change (self, file, level->id, level, NULL, NULL);
}

void
mg_disk_write_progress (MgDisk *self, MgProgress *progress, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, level->id);

  queue_change (self, file, level->id, level, progress, NULL);
}

void
mg_disk_remove_level (MgDisk *self, GFile *file, const char *id)
{
  queue_change (self, file, id, NULL, NULL, NULL);
}

void
mg_disk_remove_progress (MgDisk *self, const char *id)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, id);

  queue_change (self, file, id, NULL, NULL, NULL);
}

/* A level that was stored without a title would be named after its file, which is its id. */
static MgLevel *
load_level (GFile *file, GError **error)
{
  MgLevel *level = mg_level_load (file, NULL, NULL, error);

  if (level != NULL && g_strcmp0 (level->spec->title, level->id) == 0)
    g_clear_pointer (&level->spec->title, g_free);

  return level;
}

MgLevel *
mg_disk_read_level (MgDisk *self, GFile *file, GError **error)
{
  g_autoptr (Change) change = find_change (self, file);

  if (change == NULL)
    return load_level (file, error);
  if (change->level != NULL)
    return mg_level_ref (change->level);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The level has been deleted"));
  return NULL;
}

MgProgress *
mg_disk_read_progress (MgDisk *self, const char *id, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, id);
  g_autoptr (Change) change = find_change (self, file);

  if (change != NULL)
    return change->progress != NULL ? mg_progress_ref (change->progress) : NULL;

  g_autoptr (GError) fault = NULL;
  MgProgress *progress = load_progress (file, id, level, &fault);

  if (is_damage (fault))
    {
      /* Only now is the worker held up. It may have replaced the file, so look again. */
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);

      g_clear_error (&fault);
      progress = load_progress (file, id, level, &fault);
      if (is_damage (fault) && mg_disk_set_aside (self, file, NULL))
        g_clear_error (&fault);
    }

  if (fault != NULL && !mg_save_file_is_missing (fault))
    mg_reporter_tell_unreadable (self->reporter, fault);
  set_unread (self, file,
              fault != NULL && fault->domain != MG_LEVEL_ERROR && !mg_save_file_is_missing (fault));

  return progress;
}

void
mg_disk_write_draft (MgDisk *self, const char *id, const char *text)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_DRAFTS, id);

  queue_change (self, file, id, NULL, NULL, text);
}

void
mg_disk_remove_draft (MgDisk *self, const char *id)
{
  mg_disk_write_draft (self, id, NULL);
}

GBytes *
mg_disk_read_draft (MgDisk *self, const char *id, gsize max_bytes, GError **error)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_DRAFTS, id);
  g_autoptr (Change) change = find_change (self, file);

  if (change == NULL)
    return mg_file_load_bounded (file, max_bytes, NULL, error);
  if (change->text != NULL)
    return g_bytes_new (change->text, strlen (change->text));

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
  return NULL;
}

GStrv
mg_disk_list_drafts (MgDisk *self, GError **error)
{
  const char *suffix = mg_shelf_get_suffix (MG_SHELF_DRAFTS);
  g_autoptr (GPtrArray) changes = copy_queue (self);
  g_autoptr (GPtrArray) infos = mg_save_file_list (self->shelves[MG_SHELF_DRAFTS], error);

  if (infos == NULL)
    return NULL;

  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autoptr (GHashTable) queued = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = changes->len; i-- > 0;)
    {
      const Change *change = changes->pdata[i];

      if (change->is_draft && g_hash_table_add (queued, change->id) && change->text != NULL)
        g_strv_builder_add (ids, change->id);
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
confirm_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  MgDisk *self = source;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (Change) change = find_change (self, file);
  GError *error = NULL;

  if (change == NULL || make_change (self, change, &error))
    g_task_return_boolean (task, TRUE);
  else if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", g_strerror (EEXIST));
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
