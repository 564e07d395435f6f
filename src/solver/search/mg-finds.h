/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-solution.h"
#include "mg-symmetry.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SOLUTIONS_UNKNOWN, /* the search was stopped before it could tell */
  MG_SOLUTIONS_NONE,
  MG_SOLUTIONS_ONE,
  MG_SOLUTIONS_MANY,
} MgSolutions;

/* Searches take turns by the work that they count, never by the clock, so that they give the same
 * solutions on every machine. A unit is roughly a nanosecond. */
typedef gint64 MgWork;

#define MG_WORK_MILLISECOND ((MgWork) 1000000)
#define MG_WORK_UNLIMITED G_MAXINT64

/* The different solutions that searches have met between them. */
typedef struct
{
  const MgLevel *level;
  guint n_wanted;                 /* 1 or 2 */
  const MgSolution *guide;        /* nullable; a solution whose fits are worth trying first */
  const MgSymmetries *symmetries; /* nullable; with them, a solution's images are found too */
  guint n_found;
  MgSolution solutions[2];
} MgFinds;

void mg_finds_add (MgFinds *self, const MgSolution *solution);

/* Finds the images of the solutions so far, and of those to come. */
void mg_finds_use_symmetries (MgFinds *self, const MgSymmetries *symmetries);

static inline gboolean
mg_finds_are_enough (const MgFinds *self)
{
  return self->n_found >= self->n_wanted;
}

/* What the finds mean once they are enough, or a search has seen all. */
static inline MgSolutions
mg_finds_conclude (const MgFinds *self)
{
  return MG_SOLUTIONS_NONE + self->n_found;
}

G_END_DECLS
