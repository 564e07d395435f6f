/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-input.h"

#include "mg-level-file.h"
#include "mg-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
is_standard_input (const char *path)
{
  return g_str_equal (path, "-");
}

/* Stops one byte past the limit, so that the reader refuses an endless file as too large. */
static GBytes *
read_contents (const char *path)
{
  g_autofree char *data = g_malloc (MG_LEVEL_FILE_MAX_BYTES + 1);
  FILE *file = is_standard_input (path) ? stdin : fopen (path, "rb");
  gsize size = file != NULL ? fread (data, 1, MG_LEVEL_FILE_MAX_BYTES + 1, file) : 0;
  int cause = errno;
  gboolean failed = file == NULL || ferror (file);

  if (file != NULL && !is_standard_input (path))
    (void) fclose (file);

  if (!failed)
    return g_bytes_new_take (g_steal_pointer (&data), size);

  mg_output_message (path, "%s", g_strerror (cause));
  return NULL;
}

MgLevel *
mg_input_load_level (const char *path)
{
  g_autoptr (GBytes) contents = read_contents (path);

  if (contents == NULL)
    return NULL;

  g_autofree char *name = is_standard_input (path) ? NULL : g_filename_display_basename (path);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  MgLevel *level = mg_level_file_read (contents, name, warnings, &error);

  for (guint i = 0; i < warnings->len; i++)
    mg_output_message (path, _("warning: %s"), (const char *) warnings->pdata[i]);
  if (level == NULL)
    mg_output_message (path, "%s", error->message);

  return level;
}
