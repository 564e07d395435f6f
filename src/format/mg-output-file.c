/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-output-file.h"

#include "mg-level-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static gboolean
fail (GError **error, const char *cause)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause);
  return FALSE;
}

static gboolean
write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  FILE *stream = fopen (path, "wb");

  if (stream == NULL)
    return fail (error, g_strerror (errno));

  gboolean written = fwrite (data, 1, size, stream) == size;

  return (fclose (stream) == 0 && written) || fail (error, g_strerror (errno));
}

/* g_file_replace_contents() would not do: after a failed write it keeps what it has written. */
static gboolean
write_whole (const char *path, const char *data, gsize size, int mode, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (g_file_set_contents_full (path, data, (gssize) size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &fault))
    return TRUE;

  /* Before the cause, GLib names a temporary file that the user has never heard of. */
  const char *colon = g_strrstr (fault->message, ": ");

  return fail (error, colon != NULL ? colon + strlen (": ") : fault->message);
}

gboolean
mg_output_file_write (GFile *file, GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  const char *path = g_file_peek_path (file);
  GStatBuf old;

  if (!g_file_is_native (file))
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);
  if (g_stat (path, &old) != 0)
    return write_whole (path, data, size, 0666, error);

  g_autofree char *target = realpath (path, NULL);

  if (!S_ISREG (old.st_mode) || target == NULL)
    return write_in_place (path, data, size, error);
  if (g_access (target, W_OK) != 0)
    return fail (error, g_strerror (errno));
  return write_whole (target, data, size, (int) (old.st_mode & 0777), error);
}

static void
write_in_thread (GTask *task, gpointer file, gpointer contents, GCancellable *cancellable)
{
  GError *error = NULL;

  if (mg_output_file_write (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
mg_output_file_write_async (GFile *file,
                            GBytes *contents,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, mg_output_file_write_async);
  g_task_set_task_data (task, g_bytes_ref (contents), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
mg_output_file_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

typedef enum
{
  HOLDS_OTHER,
  HOLDS_LEVEL, /* or may do */
  HOLDS_PACK,
} Holding;

static Holding
read_holding (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (MgLevelSpec) spec =
      contents != NULL ? mg_level_file_read_spec (contents, NULL, NULL, &error) : NULL;

  if (g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_PACK))
    return HOLDS_PACK;
  if (spec != NULL || g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW))
    return HOLDS_LEVEL;
  return HOLDS_OTHER;
}

/* The name counts too, since a level with a mistake in it is still somebody's work. */
static Holding
find_holding (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL;
  GStatBuf status;

  if (target == NULL || g_stat (target, &status) != 0 || !S_ISREG (status.st_mode) ||
      status.st_size == 0)
    return HOLDS_OTHER;

  g_autofree char *name = g_ascii_strdown (target, -1);
  Holding holding = status.st_size <= MG_LEVEL_FILE_MAX_BYTES ? read_holding (file) : HOLDS_OTHER;

  return holding == HOLDS_OTHER && g_str_has_suffix (name, ".mosaic") ? HOLDS_LEVEL : holding;
}

static gboolean
spare_level (GError **error)
{
  return fail (error, _ ("This file is a level, so it was not replaced. Choose another name."));
}

gboolean
mg_output_file_write_export (GFile *file, GBytes *contents, GError **error)
{
  Holding holding = find_holding (file);

  if (holding == HOLDS_PACK)
    return fail (error, _ ("This file is a pack, so it was not replaced. Choose another name."));
  return holding == HOLDS_LEVEL ? spare_level (error)
                                : mg_output_file_write (file, contents, error);
}

gboolean
mg_output_file_write_pack (GFile *file, GBytes *contents, GError **error)
{
  return find_holding (file) == HOLDS_LEVEL ? spare_level (error)
                                            : mg_output_file_write (file, contents, error);
}
