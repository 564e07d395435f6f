/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-disk.h"

#include <glib/gi18n.h>

#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-save-file.h"

#define RETRY_SECONDS 10

/* What a file is to become. It is immutable and shared. */
typedef struct
{
  GFile *file;
  char *id;             /* NULL unless the file holds progress */
  MgLevel *level;       /* NULL to remove the file */
  MgProgress *progress; /* what to write, if not the level itself */
} Change;

struct _MgDisk
{
  GObject parent_instance;

  GFile *folder;
  GFile *shelves[MG_N_SHELVES];
  GMainContext *context;
  GThreadPool *worker;

  /* Held while the queue is worked through, and while a file is judged and set aside. The main
   * thread takes it only to flush. Take it before @queue_lock. */
  GMutex file_lock;
  GHashTable *spared; /* the GFiles that are never to be changed */
  gboolean failing;

  GMutex queue_lock;
  GPtrArray *queue; /* Change */
  GHashTable *told; /* messages */
  gboolean worker_due;
  gboolean retry_due;
};

G_DEFINE_FINAL_TYPE (MgDisk, mg_disk, G_TYPE_OBJECT)

static guint problem_signal;

static void
change_clear (gpointer data)
{
  Change *change = data;

  g_object_unref (change->file);
  g_free (change->id);
  g_clear_pointer (&change->level, mg_level_unref);
  g_clear_pointer (&change->progress, mg_progress_unref);
}

static void
change_unref (gpointer change)
{
  g_atomic_rc_box_release_full (change, change_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_unref)

/* A call on the main context, which does not keep the disk alive. */
typedef struct
{
  GWeakRef disk;
  char *message;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_weak_ref_clear (&errand->disk);
  g_free (errand->message);
  g_free (errand);
}

/* Takes @source. */
static void
send_errand (MgDisk *self, GSource *source, GSourceFunc func, const char *message)
{
  Errand *errand = g_new0 (Errand, 1);

  g_weak_ref_init (&errand->disk, self);
  errand->message = g_strdup (message);
  g_source_set_callback (source, func, errand, errand_free);
  g_source_attach (source, self->context);
  g_source_unref (source);
}

static gboolean
tell_cb (gpointer data)
{
  Errand *errand = data;
  g_autoptr (MgDisk) self = g_weak_ref_get (&errand->disk);

  if (self != NULL)
    g_signal_emit (self, problem_signal, 0, errand->message);
  return G_SOURCE_REMOVE;
}

/* Takes @message. A thousand files with the same fault make one message. */
static void
tell_once (MgDisk *self, char *message)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);

  if (g_hash_table_add (self->told, message))
    send_errand (self, g_idle_source_new (), tell_cb, message);
}

void
mg_disk_report_unreadable (MgDisk *self, const GError *error)
{
  g_autofree char *folder = g_file_get_parse_name (self->folder);
  gboolean denied = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);

  if (g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW))
    tell_once (self, g_strdup (_("Some levels were saved by a newer version of Mosaic Grid. "
                                 "Upgrade to resume them and to save your progress in them.")));
  else if (denied)
    tell_once (self, g_strdup_printf (_("You do not have permission to read some of the saved "
                                        "games in “%s”."),
                                         folder));
  else
    tell_once (self,
               g_strdup_printf (_("Some of the saved games in “%s” cannot be read."), folder));
}

/* Deals with a @file that could not be read because of @fault. Returns FALSE if it is damaged and
 * still in the way. */
static gboolean
preserve (MgDisk *self, GFile *file, const GError *fault, GError **error)
{
  if (mg_save_file_is_missing (fault))
    return TRUE;

  if (fault->domain != MG_LEVEL_ERROR || fault->code == MG_LEVEL_ERROR_TOO_NEW)
    {
      g_hash_table_add (self->spared, g_object_ref (file));
      mg_disk_report_unreadable (self, fault);
      return TRUE;
    }

  if (!mg_save_file_set_aside (g_file_peek_path (file), error))
    return FALSE;

  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *folder = g_file_get_parse_name (parent);

  tell_once (self, g_strdup_printf (_("A damaged file was set aside in “%s”."), folder));
  return TRUE;
}

static MgProgress *
load_progress (GFile *file, const char *id, MgLevel *level, GError **error)
{
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_PROGRESS_MAX_BYTES, NULL, error);

  return contents != NULL ? mg_progress_read (contents, id, level, error) : NULL;
}

/* Why the file that @change would destroy is not simply an older state of the same thing. */
static GError *
inspect (const Change *change)
{
  GError *fault = NULL;

  if (change->id != NULL)
    {
      MgProgress *progress = load_progress (change->file, change->id, change->level, &fault);

      g_clear_pointer (&progress, mg_progress_unref);
      return fault;
    }

  g_autoptr (MgLevel) level = mg_level_load (change->file, NULL, NULL, &fault);

  if (level != NULL && change->level != NULL && !g_str_equal (level->id, change->level->id))
    return g_error_new_literal (MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, "another level");
  return fault;
}

/* Returns FALSE with no error if the file is spared. */
static gboolean
make_change (MgDisk *self, const Change *change, GError **error)
{
  if (g_hash_table_contains (self->spared, change->file))
    return FALSE;

  const char *path = g_file_peek_path (change->file);
  g_autoptr (GError) fault = inspect (change);

  if ((fault != NULL && !preserve (self, change->file, fault, error)) ||
      g_hash_table_contains (self->spared, change->file))
    return FALSE;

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

static gboolean
retry_cb (gpointer data)
{
  Errand *errand = data;
  g_autoptr (MgDisk) self = g_weak_ref_get (&errand->disk);

  if (self == NULL)
    return G_SOURCE_REMOVE;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);

  self->retry_due = FALSE;
  wake_worker (self);

  return G_SOURCE_REMOVE;
}

static void
handle_failure (MgDisk *self, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  g_autofree char *folder = g_file_get_parse_name (self->folder);
  /* Translators: the second %s is a reason such as “No space left on device”. */
  g_autofree char *message =
      g_strdup_printf (_("Your progress cannot be saved in “%s”: %s"), folder, error->message);

  if (!self->failing)
    send_errand (self, g_idle_source_new (), tell_cb, message);
  if (!self->retry_due)
    send_errand (self, g_timeout_source_new_seconds (RETRY_SECONDS), retry_cb, NULL);
  self->retry_due = TRUE;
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

  if (error != NULL)
    handle_failure (self, error);
  self->failing = error != NULL;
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
queue_change (MgDisk *self, GFile *file, const char *id, MgLevel *level, MgProgress *progress)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->queue_lock);
  Change *change = g_atomic_rc_box_new0 (Change);
  guint index;

  change->file = g_object_ref (file);
  change->id = g_strdup (id);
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
  g_hash_table_unref (self->told);
  g_hash_table_unref (self->spared);
  g_mutex_clear (&self->queue_lock);
  g_mutex_clear (&self->file_lock);
  g_main_context_unref (self->context);
  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    g_object_unref (self->shelves[shelf]);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (mg_disk_parent_class)->finalize (object);
}

static void
mg_disk_class_init (MgDiskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_disk_finalize;

  problem_signal = g_signal_new ("problem", MG_TYPE_DISK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mg_disk_init (MgDisk *self)
{
  g_mutex_init (&self->file_lock);
  g_mutex_init (&self->queue_lock);
  self->context = g_main_context_ref_thread_default ();
  self->worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
  self->queue = g_ptr_array_new_with_free_func (change_unref);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->spared =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
}

MgDisk *
mg_disk_new (const char *folder)
{
  static const char *const names[MG_N_SHELVES] = { "levels", "daily", "progress" };
  MgDisk *self = g_object_new (MG_TYPE_DISK, NULL);

  self->folder = g_file_new_for_path (folder);
  for (MgShelf shelf = 0; shelf < MG_N_SHELVES; shelf++)
    self->shelves[shelf] = g_file_get_child (self->folder, names[shelf]);

  return self;
}

GFile *
mg_disk_get_shelf (MgDisk *self, MgShelf shelf)
{
  return self->shelves[shelf];
}

const char *
mg_shelf_get_suffix (MgShelf shelf)
{
  return shelf == MG_SHELF_PROGRESS ? ".json" : ".mosaic";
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
  queue_change (self, file, NULL, level, NULL);
}

void
mg_disk_write_progress (MgDisk *self, MgProgress *progress, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, level->id);

  queue_change (self, file, level->id, level, progress);
}

void
mg_disk_remove_level (MgDisk *self, GFile *file)
{
  queue_change (self, file, NULL, NULL, NULL);
}

void
mg_disk_remove_progress (MgDisk *self, const char *id)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, id);

  queue_change (self, file, id, NULL, NULL);
}

MgLevel *
mg_disk_read_level (MgDisk *self, GFile *file, GError **error)
{
  g_autoptr (Change) change = find_change (self, file);

  if (change == NULL)
    return mg_level_load (file, NULL, NULL, error);
  if (change->level != NULL)
    return mg_level_ref (change->level);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The level has been deleted"));
  return NULL;
}

MgProgress *
mg_disk_read_progress (MgDisk *self, const char *id, MgLevel *level)
{
  g_autoptr (GFile) file = mg_disk_locate (self, MG_SHELF_PROGRESS, id);
  g_autoptr (Change) change = find_change (self, file);

  if (change != NULL)
    return change->progress != NULL ? mg_progress_ref (change->progress) : NULL;

  MgProgress *progress = load_progress (file, id, level, NULL);

  if (progress != NULL)
    return progress;

  /* Only now is the worker held up. It may have replaced the file, so look again. */
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (GError) fault = NULL;

  progress = load_progress (file, id, level, &fault);
  if (progress == NULL && !preserve (self, file, fault, NULL))
    mg_disk_report_unreadable (self, fault);

  return progress;
}
