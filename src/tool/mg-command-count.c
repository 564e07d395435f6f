/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-solver.h"

#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static gboolean distinct;
static guint n_threads;

static gboolean
parse_threads (const char *name, const char *value, gpointer data, GError **error)
{
  guint64 number = 0;

  if (!g_ascii_string_to_unsigned (value, 10, 1, G_MAXUINT, &number, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a whole number above 0, not ‘%s’"), name, value);
      return FALSE;
    }

  n_threads = number;
  return TRUE;
}

static const GOptionEntry options[] = {
  { "distinct", 0, 0, G_OPTION_ARG_NONE, &distinct,
    N_ ("Count turned and mirrored copies of a solution once") },
  { "threads", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse_threads,
    N_ ("Use this many threads instead of one for each processor"), N_ ("N") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  gint64 start_time;
  gboolean is_shown;
} Progress;

static void
show_progress (double fraction, guint64 n_positions, gpointer data)
{
  Progress *progress = data;
  guint seconds = (g_get_monotonic_time () - progress->start_time) / G_USEC_PER_SEC;

  g_autofree char *tried = g_strdup_printf ("%'" G_GUINT64_FORMAT, n_positions);

  /* Translators: the share of the search that is done, the minutes and seconds so far, and a
   * number. */
  g_autofree char *text =
      g_strdup_printf (_ ("Counting… %.1f%% after %u:%02u, positions tried: %s"), 100 * fraction,
                       seconds / 60, seconds % 60, tried);

  (void) fprintf (stderr, ERASE_LINE "%s", text);
  progress->is_shown = TRUE;
}

static MgCountStatus
count_with_progress (MgLevel *level, guint64 *count)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgStop stop = mg_options_start_timeout ();
  Progress progress = { g_get_monotonic_time () };
  MgCountOptions how = {
    .distinct = distinct,
    .n_threads = n_threads,
    .stop = &stop,
    .progress = isatty (STDERR_FILENO) ? show_progress : NULL,
    .progress_data = &progress,
  };
  MgCountStatus status = mg_solver_count (solver, &how, count);

  if (progress.is_shown)
    (void) fputs (ERASE_LINE, stderr);

  return status;
}

static MgExit
run (const char *const *paths)
{
  g_autoptr (MgLevel) level = mg_input_load_level (paths[0]);

  if (level == NULL)
    return MG_EXIT_ERROR;

  guint64 count = 0;
  MgCountStatus status = count_with_progress (level, &count);

  if (status == MG_COUNT_STOPPED)
    {
      mg_output_message (paths[0], "%s", _ ("out of time"));
      return MG_EXIT_OUT_OF_TIME;
    }

  if (status == MG_COUNT_TOO_LARGE)
    {
      mg_output_message (paths[0], "%s",
                         _ ("the count is too large: there are 2⁶⁴ solutions or more"));
      return MG_EXIT_ERROR;
    }

  mg_output_print ("%" G_GUINT64_FORMAT "\n", count);
  return MG_EXIT_DONE;
}

const MgCommand mg_command_count = {
  .name = "count",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print how many solutions a level has"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
