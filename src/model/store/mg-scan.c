/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-scan.h"

#include <string.h>

#include "mg-save-file.h"
#include "mg-solver.h"
#include "mg-stored.h"

#define BATCH_SIZE 64
#define BATCH_MICROSECONDS 50000

/* A level that takes longer is graded when it is first opened. */
#define GRADING_MILLISECONDS 20

typedef struct
{
  MgDisk *disk;
  MgScanFunc func;
  gpointer user_data;
  gboolean listed;
  GPtrArray *unread; /* MgFinding, the most recent last */
} Scan;

static void
finding_free (gpointer data)
{
  MgFinding *finding = data;

  g_free (finding->id);
  g_clear_object (&finding->file);
  g_clear_pointer (&finding->level, mg_level_unref);
  g_clear_pointer (&finding->progress, mg_progress_unref);
  g_free (finding);
}

static void
scan_clear (gpointer data)
{
  Scan *scan = data;

  g_object_unref (scan->disk);
  g_ptr_array_unref (scan->unread);
}

static void
scan_unref (gpointer scan)
{
  g_atomic_rc_box_release_full (scan, scan_clear);
}

/* The id that the game's own name for a file begins with, or NULL. */
static char *
parse_id (const char *name, MgDrawer drawer)
{
  static const char digits[] = "0123456789abcdef";

  if (strspn (name, digits) != MG_LEVEL_ID_LENGTH)
    return NULL;

  const char *rest = name + MG_LEVEL_ID_LENGTH;

  if (drawer == MG_DRAWER_LEVELS && *rest == '-')
    rest += 1 + strspn (rest + 1, digits);
  for (MgOrigin origin = MG_ORIGIN_GENERATED; origin <= MG_ORIGIN_MADE; origin++)
    if (drawer == MG_DRAWER_LEVELS && g_str_has_prefix (rest, mg_stored_get_mark (origin)))
      rest += strlen (mg_stored_get_mark (origin));
  return g_str_equal (rest, mg_drawer_get_suffix (drawer)) ? g_strndup (name, MG_LEVEL_ID_LENGTH)
                                                           : NULL;
}

static gboolean
is_level_name (const char *name)
{
  const char *suffix = strrchr (name, '.');

  return name[0] != '.' && suffix != NULL &&
         g_ascii_strcasecmp (suffix, mg_drawer_get_suffix (MG_DRAWER_LEVELS)) == 0;
}

static MgFinding *
add_finding (Scan *scan, MgDrawer drawer, const char *name)
{
  MgFinding *finding = g_new0 (MgFinding, 1);

  finding->drawer = drawer;
  finding->id = parse_id (name, drawer);
  if (finding->id == NULL)
    finding->id = g_compute_checksum_for_string (G_CHECKSUM_MD5, name, -1);
  if (drawer != MG_DRAWER_PROGRESS)
    finding->file = g_file_get_child (mg_disk_get_drawer (scan->disk, drawer), name);
  g_ptr_array_add (scan->unread, finding);

  return finding;
}

/* @by_id holds the levels listed so far, so that one finding stands for a level and its progress.
 */
static void
list_file (Scan *scan, MgDrawer drawer, GFileInfo *info, GHashTable *by_id)
{
  const char *name = g_file_info_get_name (info);
  g_autofree char *id = parse_id (name, drawer);
  gboolean is_progress = drawer == MG_DRAWER_PROGRESS;

  if (is_progress ? id == NULL : !is_level_name (name))
    return;

  MgFinding *finding = is_progress ? g_hash_table_lookup (by_id, id) : NULL;

  if (finding == NULL)
    {
      finding = add_finding (scan, drawer, name);
      g_hash_table_insert (by_id, finding->id, finding);
    }
  finding->modified_at = MAX (finding->modified_at, mg_save_file_get_time (info));
}

static void
list_drawer (Scan *scan, MgDrawer drawer, GHashTable *by_id)
{
  GFile *folder = mg_disk_get_drawer (scan->disk, drawer);
  g_autoptr (GError) error = NULL;

  /* If this fails, so will the first save, which says why. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);

  g_autoptr (GPtrArray) infos = mg_save_file_list (folder, &error);

  for (guint i = 0; infos != NULL && i < infos->len; i++)
    list_file (scan, drawer, infos->pdata[i], by_id);

  if (infos == NULL)
    mg_reporter_tell_unreadable (mg_disk_get_reporter (scan->disk), error);
}

static int
compare_age (gconstpointer a, gconstpointer b)
{
  const MgFinding *first = *(MgFinding *const *) a;
  const MgFinding *second = *(MgFinding *const *) b;

  return (first->modified_at > second->modified_at) - (first->modified_at < second->modified_at);
}

static void
list_all (Scan *scan)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (MgDrawer drawer = 0; drawer <= MG_DRAWER_PROGRESS; drawer++)
    list_drawer (scan, drawer, by_id);
  g_ptr_array_sort (scan->unread, compare_age);
  scan->listed = TRUE;
}

MgGrade
mg_scan_find_grade (MgLevel *level, const MgProgress *progress, guint milliseconds)
{
  MgStop stop = { .deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND };
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRating rating;

  if (progress != NULL)
    return progress->record.grade;
  return mg_solver_rate (solver, &stop, &rating) ? rating.grade : MG_GRADE_NONE;
}

/* Returns FALSE if the file has gone since it was listed. */
static gboolean
read_finding (MgDisk *disk, MgFinding *finding)
{
  g_autoptr (GError) error = NULL;

  if (finding->file != NULL)
    finding->level = mg_disk_read_level (disk, finding->file, &error);
  if (mg_save_file_is_missing (error))
    return FALSE;
  finding->too_new = g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW);

  if (finding->level != NULL)
    {
      g_free (finding->id);
      finding->id = g_strdup (finding->level->id);
    }

  finding->progress = mg_disk_read_progress (disk, finding->id, finding->level);
  if (finding->level != NULL)
    finding->grade = mg_scan_find_grade (finding->level, finding->progress, GRADING_MILLISECONDS);

  return TRUE;
}

static void
read_batch_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Scan *scan = task_data;
  GPtrArray *batch = g_ptr_array_new_with_free_func (finding_free);

  if (!scan->listed)
    list_all (scan);

  gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;

  while (scan->unread->len > 0 && batch->len < BATCH_SIZE && g_get_monotonic_time () < deadline)
    {
      MgFinding *finding = g_ptr_array_steal_index (scan->unread, scan->unread->len - 1);

      if (read_finding (scan->disk, finding))
        g_ptr_array_add (batch, finding);
      else
        finding_free (finding);
    }

  g_task_return_pointer (task, batch, (GDestroyNotify) g_ptr_array_unref);
}

static void read_batch (Scan *scan, GCancellable *cancellable);

static void
batch_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GTask *task = G_TASK (result);
  Scan *scan = g_task_get_task_data (task);
  g_autoptr (GPtrArray) batch = g_task_propagate_pointer (task, NULL);

  if (batch == NULL)
    return;

  gboolean last = scan->unread->len == 0;

  if (!last)
    read_batch (scan, g_task_get_cancellable (task));
  scan->func (batch, last, scan->user_data);
}

/* One batch is read while the last is taken in, so they cannot pile up; and input and drawing come
 * before either. */
static void
read_batch (Scan *scan, GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, batch_read_cb, NULL);

  g_task_set_source_tag (task, mg_scan_start);
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (scan), scan_unref);
  g_task_run_in_thread (task, read_batch_in_thread);
}

static Scan *
scan_new (MgDisk *disk, MgScanFunc func, gpointer user_data)
{
  Scan *scan = g_atomic_rc_box_new (Scan);

  *scan = (Scan){ g_object_ref (disk), func, user_data, FALSE,
                  g_ptr_array_new_with_free_func (finding_free) };
  return scan;
}

void
mg_scan_start (MgDisk *disk, GCancellable *cancellable, MgScanFunc func, gpointer user_data)
{
  Scan *scan = scan_new (disk, func, user_data);

  read_batch (scan, cancellable);
  scan_unref (scan);
}

void
mg_scan_levels (MgDisk *disk,
                GPtrArray *files,
                GCancellable *cancellable,
                MgScanFunc func,
                gpointer user_data)
{
  Scan *scan = scan_new (disk, func, user_data);

  scan->listed = TRUE;
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);

      if (is_level_name (name))
        add_finding (scan, MG_DRAWER_LEVELS, name)->modified_at = g_get_real_time ();
    }

  read_batch (scan, cancellable);
  scan_unref (scan);
}
