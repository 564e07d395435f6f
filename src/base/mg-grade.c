/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-grade.h"

#include <glib/gi18n.h>

static const char *const names[MG_N_GRADES] = { NULL, "easy", "medium", "hard", "expert" };

const char *
mg_grade_to_string (MgGrade self)
{
  return names[self];
}

MgGrade
mg_grade_from_string (const char *name)
{
  for (MgGrade grade = MG_GRADE_EASY; name != NULL && grade < MG_N_GRADES; grade++)
    if (g_ascii_strcasecmp (name, names[grade]) == 0)
      return grade;

  return MG_GRADE_NONE;
}

const char *
mg_grade_get_label (MgGrade self)
{
  static const char *const labels[MG_N_GRADES] = {
    N_ ("Ungraded"), N_ ("Easy"), N_ ("Medium"), N_ ("Hard"), N_ ("Expert"),
  };

  return _ (labels[self]);
}
