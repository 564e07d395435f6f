/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-sweep-plan.h"
#include "mg-symmetry.h"

G_BEGIN_DECLS

/* A plan to finish @start, whose @symmetries these are, with starts such that of the solutions that
 * are images of each other the sweeps meet as few as they can. NULL if a sweep does not suit it. */
MgSweepPlan *mg_sweep_plan_with_starts (const MgCover *start, const MgSymmetries *symmetries);

G_END_DECLS
