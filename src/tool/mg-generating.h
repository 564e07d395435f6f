/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-command.h"
#include "mg-grade.h"
#include "mg-rule-choice.h"

G_BEGIN_DECLS

/* What the commands that make a level have in common. */

/* The entry for --grade, which writes to the string at @text. */
#define MG_OPTION_GRADE(text)                                                                      \
  {                                                                                                \
    "grade", 0, 0, G_OPTION_ARG_FILENAME, text,                                                    \
        N_ ("easy, medium, hard or expert (default: medium)"), N_ ("GRADE")                        \
  }

/* Reads the value of --grade (nullable). Returns what is wrong with it, if anything. */
char *mg_generating_read_grade (const char *text, MgGrade *grade);

/* The entry for --rules, likewise. */
#define MG_OPTION_RULES(text)                                                                      \
  {                                                                                                \
    "rules", 0, 0, G_OPTION_ARG_FILENAME, text,                                                    \
        N_ ("Any of glazes, seams, joins, sizes, fixed, spare, mirror and tallies, with commas "   \
            "between"),                                                                            \
        N_ ("LIST")                                                                                \
  }

/* Reads the value of --rules (nullable), and gives none without it. Returns what is wrong with it,
 * if anything. */
char *mg_generating_read_rules (const char *text, MgRuleChoice *rules);

/* Reads the value of --seed (nullable), and draws one without it. Returns likewise. */
char *mg_generating_read_seed (const char *text, guint64 *seed);

/* Reads a size such as "6x6". */
gboolean mg_generating_parse_size (const char *text, int *width, int *height);

/* The name of the picture's file at @path, without its folder and its suffix. */
char *mg_generating_get_stem (const char *path);

/* Reports an error of the generator. */
MgExit mg_generating_fail (const char *subject, const GError *error);

G_END_DECLS
