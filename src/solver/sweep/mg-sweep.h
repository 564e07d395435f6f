/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-finds.h"

G_BEGIN_DECLS

/* Looks for solutions by sweeping the board, and can be left and taken up again. Of solutions that
 * are images of each other it may meet only one, so its finds must use the symmetries. */
typedef struct _MgSweep MgSweep;

/* @start, whose @symmetries these are, is not solved. NULL if a sweep does not suit it. */
MgSweep *mg_sweep_new (const MgCover *start, const MgSymmetries *symmetries, MgFinds *finds);
void mg_sweep_free (MgSweep *self);

/* Goes on for about @work. Returns TRUE once the finds are enough, or it has seen all. */
gboolean mg_sweep_run (MgSweep *self, MgWork work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSweep, mg_sweep_free)

G_END_DECLS
