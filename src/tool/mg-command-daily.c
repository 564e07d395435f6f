/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-generating.h"
#include "mg-level-file.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-twist.h"

#include <string.h>

static char *grade_text;
static gboolean twist;

static const GOptionEntry options[] = {
  MG_OPTION_GRADE (&grade_text),
  { "twist", 0, 0, G_OPTION_ARG_NONE, &twist,
    N_ ("The day’s twist, whose rule and grade go by the day of the week"), NULL },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

/* NULL unless @text is YYYY-MM-DD. ISO 8601 has other forms of a date, such as 2026-W52-5. */
static GDateTime *
parse_date (const char *text)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);

  if (strlen (text) != strlen ("YYYY-MM-DD") || text[strspn (text, "0123456789-")] != '\0')
    return NULL;
  return g_date_time_new_from_iso8601 (noon, NULL);
}

static MgExit
run (const char *const *operands)
{
  const char *date_text = operands[0];
  MgGrade grade;
  g_autofree char *fault = mg_generating_read_grade (grade_text, &grade);
  g_autoptr (GDateTime) date =
      date_text != NULL ? parse_date (date_text) : g_date_time_new_now_local ();

  if (fault == NULL && date == NULL)
    fault = g_strdup_printf (_ ("‘%s’ is not a date in the form YYYY-MM-DD"), date_text);
  if (fault == NULL && twist && grade_text != NULL)
    fault = g_strdup (_ ("--grade cannot be used with --twist, whose grade goes by the day"));
  if (fault != NULL)
    return mg_options_refuse (&mg_command_daily, fault);

  MgStop stop = mg_options_start_timeout ();
  g_autoptr (GError) error = NULL;
  guint32 day = mg_day_from_time (date);
  g_autoptr (MgLevel) level = twist ? mg_twist_generate (day, &stop, &error)
                                    : mg_daily_level_generate (day, grade, &stop, &error);

  if (level == NULL)
    return mg_generating_fail (MG_TOOL_NAME, error);

  g_autofree char *text = mg_level_file_write (level->spec);

  mg_output_print ("%s", text);
  return MG_EXIT_DONE;
}

const MgCommand mg_command_daily = {
  .name = "daily",
  .operands = N_ ("[YYYY-MM-DD]"),
  .summary = N_ ("Print the daily level of a date, or of today"),
  .max_operands = 1,
  .options = options,
  .run = run,
};
