/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-chain.h"

/* The shortest chain is costly to be sure of. One is found by following the forced moves nearest
 * first and dropping those it does not need; a search then tries to beat it, among all the brief
 * chains and with this many moves among the longer ones. */
#define SEARCH_MOVES 200

typedef struct
{
  const MgCandidates *candidates;
  MgCover *cover;
  guint start; /* the pieces placed, with the refuted candidate */
  guint moves_left;
  MgChain *best;
} Search;

static gboolean
is_cell (const Search *self, guint target)
{
  return target < self->candidates->n_cells;
}

static gboolean
forces (const Search *self, guint target)
{
  return mg_cover_is_choice (self->cover, target) && mg_cover_count (self->cover, target, 2) == 1;
}

static gboolean
is_forced (const Search *self, guint move)
{
  MgFit fit = self->candidates->fits[move];
  const MgShape *shape = mg_level_get_shape (self->candidates->level, fit);

  if (!mg_cover_is_live (self->cover, move))
    return FALSE;

  for (guint i = 0; i < shape->n_tiles; i++)
    if (forces (self, mg_candidates_get_cell (self->candidates, fit, &shape->tiles[i])))
      return TRUE;

  return forces (self, self->candidates->n_cells + fit.kind);
}

/* Lists each forced move once. Any more than MG_MAX_PIECES would contradict these. */
static guint
list_forced (const Search *self, guint *moves)
{
  guint n_moves = 0;

  for (guint target = 0; target < self->candidates->n_targets && n_moves < MG_MAX_PIECES; target++)
    if (forces (self, target))
      {
        guint i = 0;

        moves[n_moves] = mg_cover_next (self->cover, target, 0);
        while (moves[i] != moves[n_moves])
          i++;
        n_moves += i == n_moves;
      }

  return n_moves;
}

/* Fewer moves are better, and then a cell is better than a piece. */
static guint
weigh (const Search *self, guint n_moves, guint stranded)
{
  return 2 * n_moves + !is_cell (self, stranded);
}

/* Returns whether the cover is at a dead end, and keeps the way there if it is the best yet. */
static gboolean
offer (Search *self)
{
  int stranded = mg_cover_find_dead_end (self->cover);
  guint n_moves = mg_cover_get_n_placed (self->cover) - self->start;
  MgChain *best = self->best;

  if (stranded == MG_NO_TARGET)
    return FALSE;

  if (weigh (self, n_moves, stranded) < weigh (self, best->n_moves, best->stranded))
    {
      best->n_moves = n_moves;
      best->stranded = stranded;
      for (guint i = 0; i < n_moves; i++)
        best->moves[i] = mg_cover_get_placed (self->cover, self->start + i);
    }

  return TRUE;
}

/* Returns whether the forced moves end in a dead end. */
static gboolean
follow_in_waves (Search *self)
{
  guint moves[MG_MAX_PIECES];
  guint n_moves = 0;

  for (guint i = 0; !offer (self); i++)
    {
      if (i == n_moves)
        {
          n_moves = list_forced (self, moves);
          i = 0;
        }
      if (n_moves == 0)
        return FALSE;
      mg_cover_place (self->cover, moves[i]);
    }

  return TRUE;
}

/* Replays the best chain without its @nth move, and without the moves that this one forced. */
static void
try_without (Search *self, guint nth)
{
  mg_cover_rewind (self->cover, self->start);
  for (guint i = 0; i < self->best->n_moves; i++)
    if (i != nth && is_forced (self, self->best->moves[i]))
      mg_cover_place (self->cover, self->best->moves[i]);
  offer (self);
}

static void
drop_needless_moves (Search *self)
{
  for (guint n = self->best->n_moves; n > 0; n = MIN (n - 1, self->best->n_moves))
    try_without (self, n - 1);
  mg_cover_rewind (self->cover, self->start);
}

static void
try_all (Search *self, guint depth) /* NOLINT(misc-no-recursion): a call a move */
{
  guint moves[MG_MAX_PIECES];
  guint n_moves = list_forced (self, moves);
  guint n_placed = mg_cover_get_n_placed (self->cover);

  for (guint i = 0; i < n_moves && self->moves_left > 0; i++)
    {
      self->moves_left--;
      mg_cover_place (self->cover, moves[i]);
      if (!offer (self) && depth > 1)
        try_all (self, depth - 1);
      mg_cover_rewind (self->cover, n_placed);
    }
}

static guint
measure_distance (const Search *self, guint cell, guint move)
{
  const MgTile *at = &self->candidates->level->floor->tiles[cell];
  MgFit fit = self->candidates->fits[move];
  const MgShape *shape = mg_level_get_shape (self->candidates->level, fit);
  guint least = G_MAXUINT;

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    least = MIN (least, (guint) (ABS (fit.x + tile->x - at->x) + ABS (fit.y + tile->y - at->y)));

  return least;
}

static void
choose_nearest_cell (Search *self)
{
  MgChain *best = self->best;

  for (guint i = 0; i < best->n_moves; i++)
    mg_cover_place (self->cover, best->moves[i]);

  guint last = mg_cover_get_placed (self->cover, self->start + best->n_moves - 1);

  for (guint cell = best->stranded + 1; is_cell (self, cell); cell++)
    if (mg_cover_is_choice (self->cover, cell) && mg_cover_count (self->cover, cell, 1) == 0 &&
        measure_distance (self, cell, last) < measure_distance (self, best->stranded, last))
      best->stranded = cell;
}

/* Leaves out no chain of up to @sure_depth moves. */
static gboolean
find_chain (MgChain *self, MgCover *cover, guint candidate, guint sure_depth)
{
  Search search = { mg_cover_get_candidates (cover), cover, mg_cover_get_n_placed (cover) + 1,
                    G_MAXUINT, self };

  self->n_moves = MG_MAX_PIECES;
  self->stranded = 0;
  mg_cover_place (cover, candidate);
  if (!follow_in_waves (&search))
    {
      mg_cover_rewind (cover, search.start - 1);
      return FALSE;
    }
  drop_needless_moves (&search);

  for (guint depth = 1; weigh (&search, depth, 0) < weigh (&search, self->n_moves, self->stranded);
       depth++)
    {
      if (depth == sure_depth + 1)
        search.moves_left = SEARCH_MOVES;
      try_all (&search, depth);
    }

  choose_nearest_cell (&search);
  mg_cover_rewind (cover, search.start - 1);
  return TRUE;
}

void
mg_chain_find (MgChain *self, MgCover *cover, guint candidate)
{
  if (!find_chain (self, cover, candidate, MG_BRIEF_MOVES))
    g_assert_not_reached ();
}

gboolean
mg_chain_try (MgChain *self, MgCover *cover, guint candidate)
{
  return find_chain (self, cover, candidate, 0);
}

static gboolean
ends_within (const Search *self, guint depth) /* NOLINT(misc-no-recursion): a call a move */
{
  guint moves[MG_MAX_PIECES];
  guint n_placed = mg_cover_get_n_placed (self->cover);
  gboolean ends = mg_cover_find_dead_end (self->cover) != MG_NO_TARGET;
  guint n_moves = ends || depth == 0 ? 0 : list_forced (self, moves);

  for (guint i = 0; i < n_moves && !ends; i++)
    {
      mg_cover_place (self->cover, moves[i]);
      ends = ends_within (self, depth - 1);
      mg_cover_rewind (self->cover, n_placed);
    }

  return ends;
}

gboolean
mg_chain_is_brief (MgCover *cover, guint candidate)
{
  Search search = { mg_cover_get_candidates (cover), cover };

  mg_cover_place (cover, candidate);

  gboolean is_brief = ends_within (&search, MG_BRIEF_MOVES);

  mg_cover_rewind (cover, mg_cover_get_n_placed (cover) - 1);
  return is_brief;
}
