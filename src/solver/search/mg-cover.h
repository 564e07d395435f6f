/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-candidates.h"

G_BEGIN_DECLS

#define MG_NO_TARGET (-1)

/* A partly covered board, for searching and reasoning: a stack of placed candidates, and the "live"
 * ones that could still join them. Placing costs a few word operations a tile and taking back
 * almost nothing; counts are read from the bits on demand. Only mg_cover_new() allocates. */
typedef struct _MgCover MgCover;

/* An empty board. @candidates must outlive it. */
MgCover *mg_cover_new (const MgCandidates *candidates);
MgCover *mg_cover_copy (const MgCover *self);
void mg_cover_free (MgCover *self);

const MgCandidates *mg_cover_get_candidates (const MgCover *self);

gboolean mg_cover_is_live (const MgCover *self, guint candidate);
guint mg_cover_count_all_live (const MgCover *self);

/* The candidates that are placed or live, which are all that the rest of a search needs. */
MgCandidates *mg_cover_select_candidates (const MgCover *self);

/* @candidate must be live. */
void mg_cover_place (MgCover *self, guint candidate);

/* Places @fit and returns TRUE if it is a live candidate. */
gboolean mg_cover_place_fit (MgCover *self, MgFit fit);

/* Takes back the newest candidates until @n_placed are left. */
void mg_cover_rewind (MgCover *self, guint n_placed);

guint mg_cover_get_n_placed (const MgCover *self);

/* The @nth candidate that was placed. */
guint mg_cover_get_placed (const MgCover *self, guint nth);

/* Whether a piece that looks like @fit has been placed there. */
gboolean mg_cover_has_fit (const MgCover *self, MgFit fit);

/* The placed fits, in the order of their placing. */
void mg_cover_list_fits (const MgCover *self, MgSolution *fits);
guint mg_cover_get_n_left (const MgCover *self, guint kind);
gboolean mg_cover_is_solved (const MgCover *self);

/* A bit for each empty cell, in a word for each row of the board. */
void mg_cover_get_empty_rows (const MgCover *self, guint64 rows[MG_MAX_SIDE]);

/* Positions with the same key have the same ways to be finished. It lasts until the next change. */
const guint64 *mg_cover_get_key (const MgCover *self);
guint mg_cover_get_n_key_words (const MgCover *self);

/* Whether exactly one more candidate must serve @target: it is an empty cell, or a kind with one
 * piece left that cannot be spare. These are the targets that a step or a search can look at. */
gboolean mg_cover_is_choice (const MgCover *self, guint target);

/* The number of live candidates of @target, or @limit if that is less. A low limit is faster. */
guint mg_cover_count (const MgCover *self, guint target, guint limit);

/* The first live candidate of @target that is numbered @from or higher, or MG_NO_CANDIDATE. */
int mg_cover_next (const MgCover *self, guint target, guint from);

/* Walks the live candidates of a target in order. The cover must not change meanwhile. */
typedef struct
{
  const guint64 *live;
  const MgMask *next;
  const MgMask *end;
  guint64 bits;
  guint candidate;
} MgCoverIter;

MgCoverIter mg_cover_iterate (const MgCover *self, guint target);

static inline gboolean
mg_cover_iter_next (MgCoverIter *self)
{
  for (; self->bits == 0; self->next++)
    {
      if (self->next == self->end)
        return FALSE;
      self->bits = self->next->bits & self->live[self->next->word];
    }

  self->candidate = self->next[-1].word * MG_WORD_BITS + __builtin_ctzll (self->bits);
  self->bits &= self->bits - 1;
  return TRUE;
}

/* The first empty cell or unplaced kind that has no live candidate, or MG_NO_TARGET. */
int mg_cover_find_dead_end (const MgCover *self);

/* Makes forced moves until none is left or they reach a dead end. Returns a target that then has
 * no candidate, or MG_NO_TARGET. The moves stay placed either way. */
int mg_cover_follow_forced (MgCover *self);

/* The target to branch on: a choice with the fewest live candidates, or a dead end. A forced move
 * is taken without looking further. MG_NO_TARGET means that the board is solved. */
int mg_cover_find_tightest (const MgCover *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCover, mg_cover_free)

G_END_DECLS
