/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-loader.h"

#include <glib/gi18n.h>

#include "mg-draft-file.h"
#include "mg-install.h"
#include "mg-level-file.h"

char *
mg_level_dup_file_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}

const char *
mg_file_describe_failure (const GError *error)
{
  gboolean unseen = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
                    g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);

  /* A file manager that does not use the portal drops a path that exists only outside. */
  if (unseen && mg_install_is_sandboxed ())
    return _ ("Mosaic Grid runs in a sandbox, which cannot reach this file. Choose it with Open "
              "(Ctrl+O) instead.");
  return error->message;
}

GBytes *
mg_file_load_bounded (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 buffer[16384];
  gsize size = sizeof buffer;

  if (stream == NULL)
    return NULL;

  while (size == sizeof buffer && contents->len <= max_bytes)
    {
      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, sizeof buffer, &size,
                                    cancellable, error))
        return NULL;
      g_byte_array_append (contents, buffer, size);
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

MgLevel *
mg_level_load (GFile *file, GPtrArray *warnings, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents =
      mg_file_load_bounded (file, MG_LEVEL_FILE_MAX_BYTES, cancellable, error);

  if (contents == NULL)
    return NULL;

  g_autofree char *name = mg_level_dup_file_name (file);

  return mg_level_file_read (contents, name, warnings, error);
}

static void
mosaic_free (gpointer mosaic)
{
  mg_mosaic_clear (mosaic);
  g_free (mosaic);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer warnings, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autoptr (GBytes) contents =
      mg_file_load_bounded (file, MG_LEVEL_FILE_MAX_BYTES, cancellable, &error);
  MgMosaic mosaic = { 0 };
  gboolean read = contents != NULL && mg_mosaic_read (&mosaic, contents, name, warnings, &error);
  g_autoptr (MgDesign) draft = contents != NULL && !read ? mg_draft_file_import (contents) : NULL;

  if (draft != NULL)
    {
      g_clear_error (&error);
      g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                           _ ("This is an unfinished drawing. Open it on its own to edit it."));
    }

  if (read)
    g_task_return_pointer (task, g_memdup2 (&mosaic, sizeof mosaic), mosaic_free);
  else
    g_task_return_error (task, error);
}

static void
load_design_in_thread (GTask *task, gpointer file, gpointer warnings, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autoptr (GBytes) contents =
      mg_file_load_bounded (file, MG_LEVEL_FILE_MAX_BYTES, cancellable, &error);
  g_autoptr (MgLevelSpec) spec =
      contents != NULL ? mg_level_file_read_spec (contents, name, warnings, &error) : NULL;

  if (spec == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  MgDesign *design = mg_draft_file_import (contents);

  if (design == NULL)
    design = mg_design_new_from_spec (spec);
  if (spec->solution->len > 0 && design->n_pieces == 0)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("The file’s solution does not fit, and has been left out")));
  g_task_return_pointer (task, design, (GDestroyNotify) mg_design_free);
}

static void
start_loading (GTask *task, GTaskThreadFunc func)
{
  g_task_set_source_tag (task, start_loading);
  g_task_set_task_data (task, g_ptr_array_new_with_free_func (g_free),
                        (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, func);
  g_object_unref (task);
}

static gpointer
finish_loading (GAsyncResult *result, GPtrArray **warnings, GError **error)
{
  *warnings = g_ptr_array_ref (g_task_get_task_data (G_TASK (result)));

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
mg_mosaic_load_async (GFile *file,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  start_loading (g_task_new (file, cancellable, callback, user_data), load_in_thread);
}

gboolean
mg_mosaic_load_finish (GAsyncResult *result, MgMosaic *mosaic, GPtrArray **warnings, GError **error)
{
  g_autofree MgMosaic *loaded = finish_loading (result, warnings, error);

  if (loaded != NULL)
    *mosaic = *loaded;
  return loaded != NULL;
}

void
mg_design_load_async (GFile *file,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  start_loading (g_task_new (file, cancellable, callback, user_data), load_design_in_thread);
}

MgDesign *
mg_design_load_finish (GAsyncResult *result, GPtrArray **warnings, GError **error)
{
  return finish_loading (result, warnings, error);
}
