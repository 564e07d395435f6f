/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* Counts, up to @limit, the solutions that contain the @fixed fits. It is slow and plain on
 * purpose: it plays moves on a position, and shares no code with the solver. */
guint64 mg_reference_count (MgLevel *level, const MgFit *fixed, guint n_fixed, guint64 limit);

/* Counts the solutions up to the turns and mirrorings that map @level onto itself, by writing every
 * one down in each of those ways. */
guint64 mg_reference_count_distinct (MgLevel *level);

/* Whether @solution solves @level when it is played. */
gboolean mg_reference_is_solution (MgLevel *level, const MgSolution *solution);

G_END_DECLS
