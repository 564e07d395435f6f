/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-count-options.h"
#include "mg-finds.h"
#include "mg-grade.h"

G_BEGIN_DECLS

/* The one place to ask about a level. It answers from what it remembers, by deduction, by a proof
 * that there is no solution, or by search, whichever comes first. Threads may share it.
 *
 * A @stop is the budget of one question. @placed fits must not overlap, but may break rules. */
typedef struct _MgSolver MgSolver;

typedef struct
{
  MgGrade grade;
  guint effort; /* orders the levels of one grade; more is harder */
} MgRating;

/* It does no work until it is asked. */
MgSolver *mg_solver_new (MgLevel *level);
MgSolver *mg_solver_ref (MgSolver *self);
void mg_solver_unref (MgSolver *self);

MgLevel *mg_solver_get_level (MgSolver *self);

/* For reasoning about positions. NULL if stopped. */
const MgCandidates *mg_solver_get_candidates (MgSolver *self, const MgStop *stop);

/* Finds the lowest grade whose steps finish the level. Returns FALSE if stopped. */
gboolean mg_solver_rate (MgSolver *self, const MgStop *stop, MgRating *rating);

/* Whether any solution has the @placed fits: MG_SOLUTIONS_ONE as soon as there is one to write to
 * @solution (nullable). Which one that is may depend on earlier questions. */
MgSolutions mg_solver_find (MgSolver *self,
                            const MgFit *placed,
                            guint n_placed,
                            const MgStop *stop,
                            MgSolution *solution);

/* The same from memory alone, which is quick enough for the main thread. */
MgSolutions mg_solver_recall (MgSolver *self,
                              const MgFit *placed,
                              guint n_placed,
                              MgSolution *solution);

/* The solution to publish, which is always the same: the level's own, or else the first in the
 * order of the cover search. Where seconds of work cannot show which that is, it is the earliest
 * found. */
MgSolutions mg_solver_solve (MgSolver *self, const MgStop *stop, MgSolution *solution);

/* Whether the level has no solution, one, or more. @first and @second are nullable, and receive
 * those that were found. The first is the level's own, if it has one. */
MgSolutions mg_solver_classify (MgSolver *self,
                                const MgStop *stop,
                                MgSolution *first,
                                MgSolution *second);

/* Counts the solutions in at most 256 MiB. Twins that trade places, and turns that leave a piece
 * looking the same, make no new solution. @count is set only with MG_COUNT_DONE. */
MgCountStatus mg_solver_count (MgSolver *self, const MgCountOptions *options, guint64 *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSolver, mg_solver_unref)

G_END_DECLS
