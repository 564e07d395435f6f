/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* Whether @self has a fit that looks like @fit. */
gboolean mg_solution_contains (const MgSolution *self, const MgLevel *level, MgFit fit);
gboolean mg_solution_contains_all (const MgSolution *self,
                                   const MgLevel *level,
                                   const MgFit *fits,
                                   guint n_fits);

/* Copies @self to @sorted in the order of the pieces' numbers, which @pieces receives. */
void mg_solution_sort (const MgSolution *self,
                       const MgLevel *level,
                       MgSolution *sorted,
                       guint8 pieces[MG_MAX_PIECES]);

/* The finished picture, fixed pieces included, in a shape the size of the board. */
MgShape *mg_solution_paint (const MgSolution *self, const MgLevel *level);

/* Appends to @rules every MgRule of @klass that @self obeys. */
void mg_solution_list_true (const MgSolution *self,
                            const MgLevel *level,
                            const MgRuleClass *klass,
                            GArray *rules);

G_END_DECLS
