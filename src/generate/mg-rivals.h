/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-candidates.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* Some other ways to cover the board with @candidates, each an MgSolution that leaves all but
 * @n_lifted neighbouring pieces of the level's own solution where they are. */
GPtrArray *mg_rivals_find (const MgCandidates *candidates, guint n_lifted, MgRandom *random);

G_END_DECLS
