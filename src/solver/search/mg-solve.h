/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-stop.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SOLUTIONS_UNKNOWN, /* the search was stopped before it could tell */
  MG_SOLUTIONS_NONE,
  MG_SOLUTIONS_ONE,
  MG_SOLUTIONS_MANY,
} MgSolutions;

/* Looks for a solution that contains the @fixed fits, which must not overlap. Returns
 * MG_SOLUTIONS_ONE as soon as it has one, and writes its n_pieces fits to @solution. */
MgSolutions mg_solve (const MgLevel *level,
                      const MgFit *fixed,
                      guint n_fixed,
                      const MgStop *stop,
                      MgFit *solution);

/* Tells whether the level has no solution, one, or more. @first and @second are nullable, and
 * receive the n_pieces fits of the solutions that were found. */
MgSolutions mg_solve_classify (const MgLevel *level,
                               const MgStop *stop,
                               MgFit *first,
                               MgFit *second);

G_END_DECLS
