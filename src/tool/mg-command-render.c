/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-export.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output-file.h"
#include "mg-output.h"
#include "mg-solver.h"

#include <unistd.h>

#define MIN_SIZE 16
#define DEFAULT_SIZE 512
#define DEFAULT_SHEET_SIZE 256

static gboolean solved;
static char *size_text;
static char *format_text;
static char *output_path;

static const GOptionEntry options[] = {
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The file to write, ending in .png, .svg or .pdf, or ‘-’ for standard output"),
    N_ ("OUT") },
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_text,
    N_ ("png, svg or pdf, whatever the name of the file"), N_ ("FORMAT") },
  { "solved", 0, 0, G_OPTION_ARG_NONE, &solved, N_ ("Draw the solution instead of the puzzle") },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
    N_ ("Longer side of each level in an image (default: 512, or 256 for several)"), N_ ("PX") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

static MgExportFormat
choose_format (void)
{
  if (format_text != NULL)
    return mg_export_format_from_string (format_text);
  if (mg_output_is_standard (output_path))
    return MG_EXPORT_PNG;
  return mg_export_format_from_file_name (output_path);
}

/* Returns what is wrong with the options, if anything. */
static char *
read_request (MgExportOptions *request, gboolean several)
{
  guint64 size = several ? DEFAULT_SHEET_SIZE : DEFAULT_SIZE;

  if (output_path == NULL)
    return g_strdup (_ ("--output is missing"));
  if (size_text != NULL &&
      !g_ascii_string_to_unsigned (size_text, 10, MIN_SIZE, MG_EXPORT_MAX_SIDE, &size, NULL))
    return g_strdup_printf (_ ("--size takes a number from %d to %d, not ‘%s’"), MIN_SIZE,
                            MG_EXPORT_MAX_SIDE, size_text);

  *request = (MgExportOptions){ choose_format (), solved, (int) size };
  if (request->format != MG_EXPORT_SVG && mg_output_is_standard (output_path) &&
      isatty (STDOUT_FILENO))
    return g_strdup (_ ("standard output is a terminal; redirect it, or name a file"));
  if (request->format != MG_EXPORT_NONE)
    return NULL;
  if (format_text != NULL)
    return g_strdup_printf (_ ("--format takes png, svg or pdf, not ‘%s’"), format_text);
  return g_strdup_printf (_ ("‘%s’ does not end in .png, .svg or .pdf, and there is no --format"),
                          output_path);
}

static void
clear_exhibit (gpointer data)
{
  MgExhibit *exhibit = data;

  mg_level_unref (exhibit->level);
  g_free (exhibit->solution);
}

static MgExit
solve_exhibit (MgExhibit *exhibit, const char *path)
{
  g_autoptr (MgSolver) solver = mg_solver_new (exhibit->level);
  g_autofree MgSolution *solution = g_new (MgSolution, 1);
  MgStop stop = mg_options_start_timeout ();

  switch (mg_solver_solve (solver, &stop, solution))
    {
    case MG_SOLUTIONS_UNKNOWN:
      mg_output_message (path, "%s", _ ("out of time"));
      return MG_EXIT_OUT_OF_TIME;
    case MG_SOLUTIONS_NONE:
      mg_output_message (
          path, "%s", solved ? _ ("no solution") : _ ("warning: no solution, so no answer page"));
      return solved ? MG_EXIT_NO_SOLUTION : MG_EXIT_DONE;
    default:
      exhibit->solution = g_steal_pointer (&solution);
      return MG_EXIT_DONE;
    }
}

static gboolean
write_output (GBytes *contents, GError **error)
{
  if (mg_output_is_standard (output_path))
    {
      mg_output_write (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
      return TRUE;
    }

  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), output_path);

  return mg_output_file_write_export (file, contents, error);
}

static MgExit
render (GArray *exhibits, MgExportOptions request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents =
      mg_export (&g_array_index (exhibits, MgExhibit, 0), exhibits->len, request, &error);

  if (contents != NULL && write_output (contents, &error))
    return MG_EXIT_DONE;

  mg_output_message (output_path, "%s", error->message);
  return MG_EXIT_ERROR;
}

static MgExit
run (const char *const *paths)
{
  MgExportOptions request = { 0 };
  g_autofree char *fault = read_request (&request, paths[1] != NULL);

  if (fault != NULL)
    return mg_options_refuse (&mg_command_render, fault);
  if (!mg_output_check_place (output_path))
    return MG_EXIT_ERROR;

  g_autoptr (GArray) exhibits = g_array_new (FALSE, FALSE, sizeof (MgExhibit));
  gboolean needs_solutions = solved || request.format == MG_EXPORT_PDF;
  MgExit status = MG_EXIT_DONE;

  g_array_set_clear_func (exhibits, clear_exhibit);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      MgExhibit exhibit = { mg_input_load_level (paths[i]) };

      if (exhibit.level != NULL)
        g_array_append_val (exhibits, exhibit);
      else
        status = MG_EXIT_ERROR;
    }

  for (guint i = 0; needs_solutions && status == MG_EXIT_DONE && i < exhibits->len; i++)
    status = solve_exhibit (&g_array_index (exhibits, MgExhibit, i), paths[i]);

  return status == MG_EXIT_DONE ? render (exhibits, request) : status;
}

const MgCommand mg_command_render = {
  .name = "render",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Draw levels as an image, or as pages to print"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run,
};
