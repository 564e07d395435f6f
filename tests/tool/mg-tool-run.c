/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <glib/gstdio.h>
#include <string.h>

static char *folder;

static void
remove_folder (gpointer data)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }

  g_assert_no_errno (g_rmdir (folder));
  g_clear_pointer (&folder, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but GLib leaks with it, which fails sanitized builds. */
static const char *
get_folder (void)
{
  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("mosaic-tool-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (remove_folder, NULL);
    }

  return folder;
}

void
mg_tool_write_data (const char *name, gconstpointer data, gsize size)
{
  g_autofree char *path = g_build_filename (get_folder (), name, NULL);
  g_autoptr (GError) error = NULL;

  g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, &error);
  g_assert_no_error (error);
}

void
mg_tool_write_file (const char *name, const char *contents)
{
  mg_tool_write_data (name, contents, strlen (contents));
}

GBytes *
mg_tool_read_file (const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (get_folder (), name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *contents = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return contents;
}

static void
write_level (const char *name, const char *board, const char *pieces)
{
  g_autofree char *text =
      g_strdup_printf ("{\"mosaic\": 1, \"board\": [%s], \"pieces\": [%s]}", board, pieces);

  mg_tool_write_file (name, text);
}

static void
write_levels (void)
{
  g_autoptr (GString) square = g_string_new (NULL);

  for (int y = 0; y < 28; y++)
    g_string_append_printf (square, "%s\"##############################\"", y > 0 ? ", " : "");

  write_level ("one.mosaic", "\"a#.\", \"##c\"",
               "{\"shape\": [\"ab\", \"b.\"]}, {\"shape\": [\"c\", \"d\"]}");
  write_level ("many.mosaic", "\"##\", \"##\"", "{\"shape\": [\"##\"], \"count\": 2}");
  write_level ("none.mosaic", "\"###\"", "{\"shape\": [\"##\", \"#.\"]}");
  write_level ("bad.mosaic", "\"###\"", "{\"shape\": [\"##\"]}");

  /* These cannot tile the board, but no colouring shows it and a search would take ages. */
  write_level ("slow.mosaic", square->str, "{\"shape\": [\"###\", \".#.\"], \"count\": 210}");
}

static MgToolRun *
run (const char *arguments, const char *input, const char *output_path)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                                 (output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autofree char *tool = g_shell_quote (MOSAIC_TOOL);
  g_autofree char *line = g_strjoin (" ", tool, arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  MgToolRun *self = g_new0 (MgToolRun, 1);

  write_levels ();
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_subprocess_launcher_set_cwd (launcher, get_folder ());
  if (output_path != NULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, output_path);

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input != NULL ? input : "", NULL, &self->out, &self->err,
                                 &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  self->status = g_subprocess_get_exit_status (process);

  return self;
}

MgToolRun *
mg_tool_run (const char *arguments, const char *input)
{
  return run (arguments, input, NULL);
}

MgToolRun *
mg_tool_run_into (const char *arguments, const char *path)
{
  return run (arguments, NULL, path);
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

void
mg_tool_assert_run (const char *arguments, int status, const char *out, const char *err)
{
  g_autoptr (MgToolRun) run = mg_tool_run (arguments, NULL);

  assert_matches (run->err, err);
  assert_matches (run->out, out);
  g_assert_cmpint (run->status, ==, status);
}

void
mg_tool_run_free (MgToolRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

JsonObject *
mg_tool_parse_object (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (text, &error);

  g_assert_no_error (error);
  g_assert_nonnull (root);
  return json_node_dup_object (root);
}
