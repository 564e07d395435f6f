/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-options.h"

#include "mg-output.h"

#include <math.h>

/* Three centuries: as good as for ever, and far from overflowing the clock. */
#define MAX_TIMEOUT_SECONDS 1e10

static double timeout_seconds;

gboolean
mg_options_parse_timeout (const char *name, const char *value, gpointer data, GError **error)
{
  char *end = NULL;
  double seconds = g_strtod (value, &end);

  if (*end != '\0' || !isfinite (seconds) || seconds <= 0)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s takes a number of seconds above 0, not ‘%s’"), name, value);
      return FALSE;
    }

  timeout_seconds = MIN (seconds, MAX_TIMEOUT_SECONDS);
  return TRUE;
}

MgStop
mg_options_start_timeout (void)
{
  MgStop stop = { 0 };

  if (timeout_seconds > 0)
    stop.deadline = g_get_monotonic_time () + (gint64) (timeout_seconds * G_USEC_PER_SEC);

  return stop;
}

MgExit
mg_options_refuse (const MgCommand *command, const char *message)
{
  g_autofree char *invocation =
      g_strjoin (" ", MG_TOOL_NAME, command != NULL ? command->name : NULL, NULL);

  mg_output_message (invocation, "%s", message);
  mg_output_message (NULL, _ ("Try ‘%s --help’ for more information."), invocation);

  return MG_EXIT_ERROR;
}

static MgExit
run_with_operands (const MgCommand *command, const char *const *operands)
{
  g_autofree char *message = NULL;
  guint n_operands = 0;

  while (operands[n_operands] != NULL)
    n_operands++;

  if (n_operands < command->min_operands)
    message = g_strdup_printf (_ ("an argument is missing: %s"), _ (command->operands));
  else if (n_operands > command->max_operands)
    message =
        g_strdup_printf (_ ("‘%s’ is one argument too many"), operands[command->max_operands]);
  else
    return command->run (operands);

  return mg_options_refuse (command, message);
}

MgExit
mg_options_run (const MgCommand *command, int argc, char **argv)
{
  static const char *const no_operands[] = { NULL };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *invocation = g_strjoin (" ", MG_TOOL_NAME, command->name, NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = NULL;
  gboolean help = FALSE;
  const GOptionEntry common[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->operands },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (invocation);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  /* GLib's own --help exits with 0 even if it could not be written. */
  g_option_context_set_help_enabled (context, FALSE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return mg_options_refuse (command, error->message);

  if (!help)
    return run_with_operands (command,
                              operands != NULL ? (const char *const *) operands : no_operands);

  g_autofree char *text = g_option_context_get_help (context, TRUE, NULL);

  mg_output_print ("%s\n", g_strchomp (text));
  return MG_EXIT_DONE;
}
