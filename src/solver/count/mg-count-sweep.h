/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-count-options.h"
#include "mg-sweep-plan.h"

G_BEGIN_DECLS

/* Counts all the solutions of a plan's level, at a few nanoseconds a move. */
MgCountStatus mg_count_by_sweep (const MgSweepPlan *plan,
                                 const MgCountOptions *options,
                                 guint64 *count);

G_END_DECLS
