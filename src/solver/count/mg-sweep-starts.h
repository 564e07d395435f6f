/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-sweep-plan.h"

G_BEGIN_DECLS

/* Fills in the starts of a plan whose other tables are ready, so that of the solutions that are
 * images of each other the sweeps meet as few as they can. */
void mg_sweep_plan_add_starts (MgSweepPlan *self, const MgSymmetries *symmetries);

G_END_DECLS
