/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-random.h"

G_BEGIN_DECLS

#define MG_CUT_MIN_TILES 3
#define MG_CUT_MAX_TILES 6

/* A picture cut into compact pieces of varied shapes. Its 2×2 blocks lie on even coordinates. */
typedef struct _MgCut MgCut;

/* @picture, whose board is all glazes, and @random must outlive the result and its copies. Returns
 * NULL if it finds no way to cut the outline. @paves fills wide areas of one glaze with blocks. */
MgCut *mg_cut_new (const MgLevelSpec *picture, MgRandom *random, gboolean paves);
void mg_cut_free (MgCut *self);

/* A copy in which the piece at @cell, and some that touch it, are cut anew. May return NULL.
 *
 * @likes_twins gives up variety. A wide area of one glaze has too many tilings with varied pieces,
 * but just one with copies of a few, and above all with blocks. */
MgCut *mg_cut_vary (const MgCut *self, MgCell cell, gboolean likes_twins);

/* The level with every clue showing, its pieces shuffled and turned, and its solution. */
MgLevel *mg_cut_make_level (const MgCut *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCut, mg_cut_free)

G_END_DECLS
