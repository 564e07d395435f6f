/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-scan.h"

#include "mg-draft-file.h"
#include "mg-level-loader.h"
#include "mg-save-file.h"

typedef struct
{
  MgDisk *disk;
  GPtrArray *entries;
  GError *fault;
} Scan;

static void
scan_free (gpointer data)
{
  Scan *scan = data;

  g_ptr_array_unref (scan->entries);
  g_clear_error (&scan->fault);
  g_free (scan);
}

static void
deal_with (Scan *scan, GFile *file, const GError *error)
{
  gboolean damaged = error->domain == MG_LEVEL_ERROR && error->code != MG_LEVEL_ERROR_TOO_NEW;

  if (mg_save_file_is_missing (error) || (damaged && mg_disk_set_aside (scan->disk, file, NULL)))
    return;
  if (scan->fault == NULL)
    scan->fault = g_error_copy (error);
}

/* Returns NULL if @file holds no draft that can be used. */
static MgDraftEntry *
read_entry (Scan *scan, GFile *file, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *made = NULL;
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_DRAFT_FILE_MAX_BYTES, NULL, &error);
  MgDesign *design = contents != NULL ? mg_draft_file_read (contents, &made, &error) : NULL;

  if (design == NULL)
    {
      deal_with (scan, file, error);
      return NULL;
    }

  MgDraftEntry *entry = mg_draft_entry_new (id, design);

  mg_disk_note_draft (scan->disk, mg_draft_entry_get_id (entry), contents);
  mg_draft_entry_set_made (entry, made);
  g_ptr_array_add (scan->entries, entry);

  return entry;
}

/* If the file cannot be moved, its draft is still listed, and the next start tries again. */
static void
adopt_single_draft (Scan *scan)
{
  GFile *drawer = mg_disk_get_drawer (scan->disk, MG_DRAWER_DRAFTS);
  g_autoptr (GFile) folder = g_file_get_parent (drawer);
  g_autoptr (GFile) file = g_file_get_child (folder, "draft.json");
  MgDraftEntry *entry = read_entry (scan, file, NULL);

  if (entry == NULL)
    return;

  g_autoptr (GFile) place =
      mg_disk_locate (scan->disk, MG_DRAWER_DRAFTS, mg_draft_entry_get_id (entry));

  g_mkdir_with_parents (g_file_peek_path (drawer), 0700);
  g_file_move (file, place, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, NULL);
}

static void
scan_in_thread (GTask *task, gpointer disk, gpointer data, GCancellable *cancellable)
{
  Scan *scan = data;
  g_auto (GStrv) ids = mg_disk_list_drafts (disk, &scan->fault);

  adopt_single_draft (scan);
  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (GFile) file = mg_disk_locate (disk, MG_DRAWER_DRAFTS, ids[i]);

      read_entry (scan, file, ids[i]);
    }
  g_task_return_boolean (task, TRUE);
}

void
mg_draft_scan_async (MgDisk *disk,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (disk, cancellable, callback, user_data);
  Scan *scan = g_new (Scan, 1);

  *scan = (Scan){ disk, g_ptr_array_new_with_free_func (g_object_unref) };
  g_task_set_source_tag (task, mg_draft_scan_async);
  g_task_set_task_data (task, scan, scan_free);
  g_task_run_in_thread (task, scan_in_thread);
}

GPtrArray *
mg_draft_scan_finish (GAsyncResult *result, GError **fault)
{
  Scan *scan = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return NULL;

  if (scan->fault != NULL)
    g_propagate_error (fault, g_steal_pointer (&scan->fault));
  return g_ptr_array_ref (scan->entries);
}
