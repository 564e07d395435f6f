/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-finds.h"

G_BEGIN_DECLS

/* The cover search: depth first, on the target with the fewest candidates. It suits any level, and
 * can be left and taken up again.
 *
 * Without a guide it tries candidates in their order, and passes over only what has no solution.
 * The first solution that it meets is therefore always the same, however it is improved. */
typedef struct _MgDescent MgDescent;

/* Searches on from where @cover stands, and leaves it so when freed. Both must outlive it. */
MgDescent *mg_descent_new (MgCover *cover, MgFinds *finds);
void mg_descent_free (MgDescent *self);

/* About what it takes to place every piece once. */
MgWork mg_descent_measure_dive (const MgDescent *self);

/* Goes on for about @work. Returns TRUE once the finds are enough, or it has seen all. */
gboolean mg_descent_run (MgDescent *self, MgWork work, const MgStop *stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDescent, mg_descent_free)

G_END_DECLS
