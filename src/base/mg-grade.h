/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The kinds of reasoning, from the simplest. See docs/grades.md. */
typedef enum
{
  MG_GRADE_NONE,
  MG_GRADE_EASY,
  MG_GRADE_MEDIUM,
  MG_GRADE_HARD,
  MG_GRADE_EXPERT,
  MG_N_GRADES,
} MgGrade;

/* The name in files and on the command line, such as "easy". NULL for MG_GRADE_NONE. */
const char *mg_grade_to_string (MgGrade self);

/* MG_GRADE_NONE for anything but the name of a grade, in any letter case. */
MgGrade mg_grade_from_string (const char *name);

/* The translated name for players. */
const char *mg_grade_get_label (MgGrade self);

G_END_DECLS
