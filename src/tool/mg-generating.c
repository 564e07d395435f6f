/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generating.h"

#include "mg-generator.h"
#include "mg-output.h"

#include <glib/gi18n.h>

char *
mg_generating_read_grade (const char *text, MgGrade *grade)
{
  *grade = text != NULL ? mg_grade_from_string (text) : MG_GRADE_MEDIUM;

  if (*grade == MG_GRADE_NONE)
    return g_strdup_printf (_ ("--grade takes easy, medium, hard or expert, not ‘%s’"), text);
  return NULL;
}

char *
mg_generating_read_rules (const char *text, MgRuleChoice *rules)
{
  g_autofree char *unknown = mg_rule_choice_parse (text != NULL ? text : "", rules);

  if (text == NULL || (unknown == NULL && *rules != 0))
    return NULL;

  return g_strdup_printf (_ ("--rules takes glazes, seams, joins, sizes, fixed, spare, mirror or "
                             "tallies, with commas between them, not ‘%s’"),
                          unknown != NULL ? unknown : text);
}

MgExit
mg_generating_fail (const char *subject, const GError *error)
{
  gboolean is_late = g_error_matches (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);

  mg_output_message (subject, "%s", is_late ? _ ("out of time") : error->message);
  return is_late ? MG_EXIT_OUT_OF_TIME : MG_EXIT_ERROR;
}
