/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output-file.h"
#include "mg-output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define MAX_NAME_BYTES 60

static char *folder;

static const GOptionEntry options[] = {
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The folder to write the levels to"),
    N_ ("DIR") },
  G_OPTION_ENTRY_NULL,
};

/* The number, then the letters and digits of the title: "007-red-fox.mosaic". */
static char *
build_path (guint index, const char *title)
{
  g_autoptr (GString) name = g_string_new (NULL);
  gboolean in_word = FALSE;

  g_string_printf (name, "%03u", index + 1);
  for (const char *at = title; at != NULL && *at != '\0' && name->len < MAX_NAME_BYTES;
       at = g_utf8_next_char (at))
    {
      gunichar character = g_unichar_tolower (g_utf8_get_char (at));
      gboolean is_kept = g_unichar_isalnum (character) || g_unichar_ismark (character);

      if (is_kept)
        g_string_append_unichar (g_string_append (name, in_word ? "" : "-"), character);
      in_word = is_kept;
    }

  return g_build_filename (folder, g_string_append (name, ".mosaic")->str, NULL);
}

static gboolean
holds (const char *path, const char *text)
{
  g_autofree char *contents = NULL;
  GStatBuf status;

  return g_stat (path, &status) == 0 && (gsize) status.st_size == strlen (text) &&
         g_file_get_contents (path, &contents, NULL, NULL) && g_str_equal (contents, text);
}

/* Adds the path to @written if the file is new. */
static gboolean
write_level (const MgLevel *level, guint index, GPtrArray *written)
{
  g_autofree char *path = build_path (index, level->spec->title);
  g_autofree char *text = mg_level_file_write (level->spec);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (holds (path, text))
    return TRUE;

  if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    mg_output_message (
        path, "%s",
        _ ("another file has this name, so nothing was unpacked; choose another folder"));
  else if (!mg_output_file_write (file, contents, &error))
    mg_output_message (path, "%s", error->message);
  else
    {
      g_ptr_array_add (written, g_steal_pointer (&path));
      return TRUE;
    }

  return FALSE;
}

/* All of them, or none. */
static gboolean
write_levels (const MgPack *pack)
{
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  gboolean is_whole = TRUE;

  for (guint i = 0; is_whole && i < pack->n_levels; i++)
    is_whole = write_level (pack->levels[i], i, written);
  for (guint i = 0; !is_whole && i < written->len; i++)
    g_unlink (written->pdata[i]);

  return is_whole;
}

static MgExit
run (const char *const *paths)
{
  g_auto (MgMosaic) mosaic = { 0 };

  if (folder == NULL)
    return mg_options_refuse (&mg_command_unpack, _ ("--output is missing"));
  if (mg_output_is_standard (folder))
    return mg_options_refuse (&mg_command_unpack, _ ("--output must be a folder"));
  if (!mg_output_check_place (folder) || !mg_input_load_mosaic (paths[0], &mosaic, NULL))
    return MG_EXIT_ERROR;

  if (mosaic.pack == NULL)
    mg_output_message (paths[0], "%s", _ ("this is one level, and a pack is needed"));
  else if (g_mkdir_with_parents (folder, 0777) != 0)
    mg_output_message (folder, "%s", g_strerror (errno));
  else if (write_levels (mosaic.pack))
    return MG_EXIT_DONE;

  return MG_EXIT_ERROR;
}

const MgCommand mg_command_unpack = {
  .name = "unpack",
  .operands = N_ ("FILE"),
  .summary = N_ ("Write the levels of a pack as numbered files"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
