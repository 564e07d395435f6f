/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-input.h"

#include "mg-install.h"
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
read_contents (const char *path, GError **error)
{
  g_autofree char *data = g_malloc (MG_LEVEL_FILE_MAX_BYTES + 1);
  FILE *file = is_standard_input (path) ? stdin : fopen (path, "rb");
  gsize size = file != NULL ? fread (data, 1, MG_LEVEL_FILE_MAX_BYTES + 1, file) : 0;
  int cause = errno;
  gboolean failed = file == NULL || ferror (file);

  if (file != NULL && !is_standard_input (path))
    (void) fclose (file);

  if (!failed)
    return g_bytes_new_take (g_realloc (g_steal_pointer (&data), size + 1), size);

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause), g_strerror (cause));
  mg_output_message (path, "%s", g_strerror (cause));
  if (cause == ENOENT && mg_install_is_sandboxed ())
    mg_output_message (path, "%s",
                       _ ("the Flatpak sandbox hides your files; use ‘- < FILE’, or give "
                          "‘flatpak run’ the option --filesystem=FOLDER"));
  return NULL;
}

/* A file being read, and what the reader had to say about it. */
typedef struct
{
  const char *path;
  GBytes *contents;
  char *name;
  GPtrArray *warnings;
  GError *error;
} Input;

static Input
begin_input (const char *path, GBytes *contents)
{
  return (Input){ path, g_bytes_ref (contents),
                  is_standard_input (path) ? NULL : g_filename_display_basename (path),
                  g_ptr_array_new_with_free_func (g_free) };
}

static gboolean
open_input (Input *self, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = read_contents (path, error);

  if (contents != NULL)
    *self = begin_input (path, contents);
  return contents != NULL;
}

static void
report_and_close (Input *self)
{
  for (guint i = 0; i < self->warnings->len; i++)
    mg_output_message (self->path, _ ("warning: %s"), (const char *) self->warnings->pdata[i]);
  if (self->error != NULL)
    mg_output_message (self->path, "%s", self->error->message);

  g_bytes_unref (self->contents);
  g_free (self->name);
  g_ptr_array_unref (self->warnings);
  g_clear_error (&self->error);
}

MgLevel *
mg_input_load_level (const char *path)
{
  Input input;

  if (!open_input (&input, path, NULL))
    return NULL;

  MgLevel *level = mg_level_file_read (input.contents, input.name, input.warnings, &input.error);

  report_and_close (&input);
  return level;
}

GBytes *
mg_input_load_bytes (const char *path)
{
  return read_contents (path, NULL);
}

MgLevelSpec *
mg_input_load_spec (const char *path)
{
  g_autoptr (GBytes) contents = mg_input_load_bytes (path);

  return contents != NULL ? mg_input_parse_spec (path, contents) : NULL;
}

MgLevelSpec *
mg_input_parse_spec (const char *path, GBytes *contents)
{
  Input input = begin_input (path, contents);
  MgLevelSpec *spec =
      mg_level_file_read_spec (input.contents, input.name, input.warnings, &input.error);

  report_and_close (&input);
  return spec;
}

gboolean
mg_input_load_mosaic (const char *path, MgMosaic *mosaic, GError **error)
{
  Input input;

  if (!open_input (&input, path, error))
    return FALSE;

  gboolean is_read =
      mg_mosaic_read (mosaic, input.contents, input.name, input.warnings, &input.error);

  if (!is_read)
    g_propagate_error (error, g_error_copy (input.error));
  report_and_close (&input);
  return is_read;
}

char *
mg_input_name_level (const char *path, const MgMosaic *mosaic, guint index)
{
  if (mosaic->pack == NULL)
    return g_strdup (path);

  g_autofree char *name = mg_pack_name_level (index, mosaic->pack->levels[index]->spec->title);

  return g_strconcat (path, ": ", name, NULL);
}

char *
mg_input_load_text (const char *path)
{
  g_autoptr (GBytes) contents = read_contents (path, NULL);

  if (contents == NULL)
    return NULL;

  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  return g_strndup (size > 0 ? data : "", size);
}
