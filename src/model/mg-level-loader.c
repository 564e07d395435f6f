/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-loader.h"

#include "mg-level-file.h"

char *
mg_level_dup_file_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}

MgLevel *
mg_level_load (GFile *file, GPtrArray *warnings, GCancellable *cancellable, GError **error)
{
  /* One byte past the limit is enough for the reader to see that a file is too large. */
  const gsize room = MG_LEVEL_FILE_MAX_BYTES + 1;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *buffer = g_malloc (room);
  gsize size;

  if (stream == NULL ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, room, &size, cancellable, error))
    return NULL;

  g_autoptr (GBytes) contents = g_bytes_new_take (g_steal_pointer (&buffer), size);
  g_autofree char *name = mg_level_dup_file_name (file);

  return mg_level_file_read (contents, name, warnings, error);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer warnings, GCancellable *cancellable)
{
  GError *error = NULL;
  MgLevel *level = mg_level_load (file, warnings, cancellable, &error);

  if (level != NULL)
    g_task_return_pointer (task, level, (GDestroyNotify) mg_level_unref);
  else
    g_task_return_error (task, error);
}

void
mg_level_load_async (GFile *file,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, mg_level_load_async);
  g_task_set_task_data (task, g_ptr_array_new_with_free_func (g_free),
                        (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, load_in_thread);
}

MgLevel *
mg_level_load_finish (GAsyncResult *result, GPtrArray **warnings, GError **error)
{
  *warnings = g_ptr_array_ref (g_task_get_task_data (G_TASK (result)));

  return g_task_propagate_pointer (G_TASK (result), error);
}
