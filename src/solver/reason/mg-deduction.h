/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-chain.h"
#include "mg-grade.h"

G_BEGIN_DECLS

#define MG_STEP_MAX_CANDIDATES 6

/* Takes the steps of docs/grades.md on a cover. The grader, the hints and the generator all reason
 * through this, so they cannot disagree about what a grade allows. */
typedef struct _MgDeduction MgDeduction;

/* A step: of the @n_candidates of @target, only @move is left. */
typedef struct
{
  MgGrade grade;
  guint n_candidates;
  guint target;
  guint move;
} MgInference;

/* The steps that may be taken. */
typedef struct
{
  MgGrade grade;
  guint min_open; /* easy moves count only if this many are open at once, or they end the level */
  gboolean is_brief; /* a refutation counts only with MG_BRIEF_MOVES forced moves or fewer */
} MgAllowance;

/* What it took to get as far as the steps went. */
typedef struct
{
  MgGrade grade; /* the highest that was needed, or MG_GRADE_NONE if the board is unfinished */
  guint n_steps[MG_N_GRADES];
  guint effort;
} MgOutcome;

/* @candidates and @stop (nullable) must outlive the result. */
MgDeduction *mg_deduction_new (const MgCandidates *candidates, const MgStop *stop);
void mg_deduction_free (MgDeduction *self);

/* The position, at first empty. Refutations are remembered, so once a step has been looked for,
 * whatever the caller places must be taken back before the next. */
MgCover *mg_deduction_get_cover (MgDeduction *self);

/* Finds a step of the lowest grade that is @allowed, and among those of the fewest candidates. */
gboolean mg_deduction_find (MgDeduction *self, MgAllowance allowed, MgInference *inference);

/* Moves on from what mg_deduction_find() gave to the next step that ties with it. */
gboolean mg_deduction_find_next (MgDeduction *self, MgInference *inference);

/* Takes the @allowed steps, always the simplest, until none is left or it is stopped. */
MgOutcome mg_deduction_run (MgDeduction *self, MgAllowance allowed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDeduction, mg_deduction_free)

G_END_DECLS
