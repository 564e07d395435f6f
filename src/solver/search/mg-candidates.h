/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-stop.h"

G_BEGIN_DECLS

#define MG_NO_CANDIDATE (-1)
#define MG_WORD_BITS 64

/* One word of a set of candidates: bit i stands for candidate number word × MG_WORD_BITS + i. */
typedef struct
{
  guint64 bits;
  guint word;
} MgMask;

#define MG_GLAZE_BITS 5

/* The glazes that the candidates of one MgMask of a cell lay on it: plane i has bit i of each. */
typedef struct
{
  guint64 planes[MG_GLAZE_BITS];
} MgMaskGlazes;

/* Every fit of a level that breaks no rule by itself, numbered, with look-alike turns and twins
 * listed once. It is immutable, so threads may share it.
 *
 * A "target" is what a solution must use up: a cell or a kind. The cells come first, numbered like
 * the floor's tiles, and kind k is target n_cells + k. Each has the set of candidates that serve
 * it, stored without its empty words, which keeps the largest levels to tens of megabytes. */
typedef struct
{
  const MgLevel *level;
  const MgRuleSet *rules;
  MgAudit *audit; /* of the empty board */
  guint n_cells;
  guint n_targets;
  guint n_fits;
  MgFit *fits;          /* sorted by kind, y, x and orientation */
  guint16 *cell_at;     /* the number of each cell, over the board's grid */
  MgMask *masks;        /* the sets of all targets, end to end */
  guint *mask_offsets;  /* where each target's set starts in @masks, and where the last ends */
  MgMaskGlazes *glazes; /* beside the cells' masks; NULL unless twins or quotas need them */
} MgCandidates;

/* @level must outlive the result, and so must @rules (nullable). Those stand in for the level's, on
 * the same floor, so that others can be tried without making a level. Returns NULL if stopped. */
MgCandidates *mg_candidates_new (const MgLevel *level, const MgRuleSet *rules, const MgStop *stop);

/* Those of @self whose bits are set in @kept, numbered anew in the same order. */
MgCandidates *mg_candidates_select (const MgCandidates *self, const guint64 *kept);
void mg_candidates_free (MgCandidates *self);

/* The number of the candidate that looks like @fit, or MG_NO_CANDIDATE. Any @fit is safe. */
int mg_candidates_find (const MgCandidates *self, MgFit fit);

/* Where the cell numbered @cell is. */
static inline MgCell
mg_candidates_locate (const MgCandidates *self, guint cell)
{
  return mg_tile_get_cell (self->level->floor->tiles[cell], (MgCell){ 0, 0 });
}

/* The number of @cell, which is on the floor. */
static inline guint
mg_candidates_number (const MgCandidates *self, MgCell cell)
{
  return self->cell_at[mg_shape_get_index (self->level->floor, cell)];
}

/* The low bits that tell the glazes apart. Plain clay has those of 'x', which is no glaze. */
static inline guint
mg_glaze_get_bits (MgGlaze glaze)
{
  return (mg_glaze_is_letter (glaze) ? glaze : 'x') - 'a';
}

/* The cell that a @tile of @fit covers. */
static inline guint
mg_candidates_get_cell (const MgCandidates *self, MgFit fit, const MgTile *tile)
{
  return self->cell_at[(fit.y + tile->y) * self->level->board->width + fit.x + tile->x];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCandidates, mg_candidates_free)

G_END_DECLS
