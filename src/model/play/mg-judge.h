/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "mg-position.h"
#include "mg-solver.h"
#include "mg-verdict.h"

G_BEGIN_DECLS

/* Gives the Guided verdicts: a placed piece is correct if it belongs to a solution together with
 * the correct pieces placed before it. Searches run on a worker, and "changed" is emitted when one
 * of them has brought news. */
#define MG_TYPE_JUDGE (mg_judge_get_type ())
G_DECLARE_FINAL_TYPE (MgJudge, mg_judge, MG, JUDGE, GObject)

MgJudge *mg_judge_new (MgSolver *solver);

/* Verdicts that need no search are known when this returns. A NULL @position stops judging. */
void mg_judge_update (MgJudge *self, const MgPosition *position);
MgVerdict mg_judge_get_verdict (MgJudge *self, guint piece);

/* Whether a verdict is overdue. The search for it goes on. */
gboolean mg_judge_is_stumped (MgJudge *self);

/* A resting judge runs no search, and takes its questions up again when it is woken. */
void mg_judge_set_resting (MgJudge *self, gboolean resting);

/* How many solutions the level has, as far as a short search could tell. */
MgSolutions mg_judge_get_solutions (MgJudge *self);

G_END_DECLS
