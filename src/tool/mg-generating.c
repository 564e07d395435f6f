/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generating.h"

#include "mg-generator.h"
#include "mg-output.h"

#include <glib/gi18n.h>
#include <string.h>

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

char *
mg_generating_read_seed (const char *text, guint64 *seed)
{
  *seed = g_random_int ();

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return g_strdup_printf (_ ("--seed takes a whole number from 0 to 2^64 - 1, not ‘%s’"), text);
  return NULL;
}

static gboolean
parse_side (const char *text, int *side)
{
  guint64 number = 0;
  gboolean is_valid = g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &number, NULL);

  *side = (int) number;
  return is_valid;
}

gboolean
mg_generating_parse_size (const char *text, int *width, int *height)
{
  g_auto (GStrv) sides =
      strstr (text, "×") != NULL ? g_strsplit (text, "×", -1) : g_strsplit_set (text, "xX", -1);

  return g_strv_length (sides) == 2 && parse_side (sides[0], width) &&
         parse_side (sides[1], height);
}

char *
mg_generating_get_stem (const char *path)
{
  if (g_str_equal (path, "-"))
    return g_strdup ("picture");

  char *stem = g_path_get_basename (path);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot != stem)
    *dot = '\0';
  return stem;
}

MgExit
mg_generating_fail (const char *subject, const GError *error)
{
  gboolean is_late = g_error_matches (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);

  mg_output_message (subject, "%s", is_late ? _ ("out of time") : error->message);
  return is_late ? MG_EXIT_OUT_OF_TIME : MG_EXIT_ERROR;
}
