/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"
#include "mg-grade.h"
#include "mg-rule-choice.h"
#include "mg-solver.h"

G_BEGIN_DECLS

/* What an author needs to know of a level. */
typedef struct
{
  MgSolutions solutions;
  MgGrade grade;               /* MG_GRADE_NONE unless steps finish it */
  MgSolution solution;         /* the level's own, if it has one */
  guint n_rivals;              /* with several solutions: */
  MgFit rivals[MG_MAX_PIECES]; /* the fits of a second one that are not in @solution */
} MgReview;

void mg_review_run (MgReview *self, MgLevel *level, const MgStop *stop);

/* The two below return a changed copy of @design, or an error in MG_GENERATOR_ERROR whose message
 * tells the author why and what to change. */

/* Cuts the picture anew and picks clues, and marks of the @rules, for exactly @grade. A picture
 * with no glazes and no @rules is just cut, into a plain packing. */
MgDesign *mg_design_make_puzzle (const MgDesign *design,
                                 MgGrade grade,
                                 MgRuleChoice rules,
                                 guint64 seed,
                                 const MgStop *stop,
                                 GError **error);

/* Leaves the cut of @design, which is a valid level, as its only solution. It shows more clues, and
 * seams and joins only where no clue could tell the solutions apart. */
MgDesign *mg_design_make_unique (const MgDesign *design, const MgStop *stop, GError **error);

G_END_DECLS
