/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-count-options.h"

G_BEGIN_DECLS

/* One run of a counting search: it cuts the top of the search into branches, shares them among
 * threads, and adds up their counts. */
typedef struct _MgCensus MgCensus;

/* A search, seen as a tree. A walker is one thread's place in it, and starts at the root. */
typedef struct
{
  /* Walkers with an odd @index should try choices backwards. Where branches merge, threads then
   * fill different parts of their shared memo instead of racing for the same. */
  gpointer (*walker_new) (gconstpointer search, MgCensus *census, guint index);
  GDestroyNotify walker_free;

  /* Goes back up to @depth, and down from there by a @choice that was listed for that place. */
  void (*choose) (gpointer walker, guint depth, guint choice);

  /* Appends the choices at the walker's place, as guints. FALSE if the place is a solution. */
  gboolean (*list_choices) (gpointer walker, GArray *choices);

  /* The solutions at and below the walker's place. Anything will do once the census is over. */
  guint64 (*count) (gpointer walker);
} MgCensusFuncs;

/* The tree is at most MG_MAX_PIECES + 1 choices deep. @max_walkers keeps memory in bounds. */
MgCountStatus mg_census_run (const MgCensusFuncs *funcs,
                             gconstpointer search,
                             guint max_walkers,
                             const MgCountOptions *options,
                             guint64 *count);

/* Whether walkers should give up. It reads the clock, so a fast search asks only now and then. */
gboolean mg_census_is_over (MgCensus *self);

/* Adds to the positions that progress tells of. Threads meet here, so they should come seldom. */
void mg_census_report (MgCensus *self, guint64 n_positions);

/* Ends the run with MG_COUNT_TOO_LARGE. */
void mg_census_overflow (MgCensus *self);

/* @a + @b, unless that ends the run by being too large. */
static inline guint64
mg_census_add (MgCensus *self, guint64 a, guint64 b)
{
  guint64 sum;

  if (G_UNLIKELY (!g_uint64_checked_add (&sum, a, b)))
    mg_census_overflow (self);
  return sum;
}

G_END_DECLS
