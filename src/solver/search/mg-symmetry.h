/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cover.h"

G_BEGIN_DECLS

/* A turn or mirroring that maps a level onto itself: the board, the rules, the set of pieces,
 * and the fits of aligned pieces. It therefore maps solutions to solutions. Where pieces may not
 * flip, a mirroring pairs each kind with its mirror image. */
typedef struct
{
  const MgLevel *level;
  MgOrientation orientation;
  guint8 kinds[MG_MAX_PIECES];                           /* what each kind becomes */
  MgOrientation turns[MG_MAX_PIECES][MG_N_ORIENTATIONS]; /* and each of its distinct orientations */
} MgSymmetry;

typedef struct
{
  guint n_items;
  MgSymmetry items[MG_N_ORIENTATIONS]; /* the identity is first */
} MgSymmetries;

/* All the symmetries of @level, which must outlive them. Free them with g_free(). */
MgSymmetries *mg_symmetries_new (const MgLevel *level);

/* Those that also map the pieces placed on @cover onto themselves. */
MgSymmetries *mg_symmetries_narrow (const MgSymmetries *self, const MgCover *cover);

/* The image of @fit, in one of its kind's distinct orientations. */
MgFit mg_symmetry_map (const MgSymmetry *self, MgFit fit);

/* Whether some orientation of @kind is its own image, as a fit must be to stay in place. */
gboolean mg_symmetry_may_keep_a_fit (const MgSymmetry *self, guint kind);

/* FALSE if the pieces alone show that no solution is its own image. */
gboolean mg_symmetry_may_keep_a_solution (const MgSymmetry *self);

G_END_DECLS
