/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-descent.h"

#include "mg-memo.h"
#include "mg-regions.h"

#define MEMO_BYTES ((gsize) 32 << 20)
#define NODE_WORK 250

/* A target being branched on. Exactly one of its candidates must be chosen, so each solution is met
 * once, however many twins there are. The guide's candidate is tried first, then the rest. */
typedef struct
{
  guint target;
  int guided;
  guint n_tried;
  guint from;
  guint n_met_before;
} Branch;

struct _MgDescent
{
  const MgCandidates *candidates;
  MgCover *cover;
  MgFinds *finds;
  guint n_given; /* the pieces that were placed at the start */
  guint guide[MG_MAX_PIECES];
  guint n_guide;
  MgMemo *dead; /* positions that have no solution */
  guint n_met;  /* solutions, new or not */
  guint depth;
  Branch branches[MG_MAX_PIECES];
};

MgDescent *
mg_descent_new (MgCover *cover, MgFinds *finds)
{
  MgDescent *self = g_new0 (MgDescent, 1);

  self->candidates = mg_cover_get_candidates (cover);
  self->cover = cover;
  self->finds = finds;
  self->n_given = mg_cover_get_n_placed (cover);
  self->dead = mg_memo_new (mg_cover_get_n_key_words (cover), MEMO_BYTES);
  for (guint i = 0; finds->guide != NULL && i < finds->guide->n_fits; i++)
    self->guide[self->n_guide++] = mg_candidates_find (self->candidates, finds->guide->fits[i]);

  return self;
}

void
mg_descent_free (MgDescent *self)
{
  mg_cover_rewind (self->cover, self->n_given);
  mg_memo_free (self->dead);
  g_free (self);
}

/* Following a solution reaches it with no wrong turn. Backing up from there then finds those that
 * differ from it in only a few pieces, even on a vast board. */
static int
find_guided (const MgDescent *self, guint target)
{
  for (guint i = 0; i < self->n_guide; i++)
    if (mg_cover_is_live (self->cover, self->guide[i]) &&
        mg_cover_next (self->cover, target, self->guide[i]) == (int) self->guide[i])
      return (int) self->guide[i];
  return MG_NO_CANDIDATE;
}

static int
next_candidate (const MgDescent *self, Branch *branch)
{
  int candidate;

  if (branch->n_tried++ == 0 && branch->guided != MG_NO_CANDIDATE)
    return branch->guided;

  do
    {
      candidate = mg_cover_next (self->cover, branch->target, branch->from);
      branch->from = candidate + 1;
    }
  while (candidate != MG_NO_CANDIDATE && candidate == branch->guided);

  return candidate;
}

static void
visit (MgDescent *self)
{
  guint64 none;

  if (mg_cover_is_solved (self->cover))
    {
      MgSolution solution;

      self->n_met++;
      mg_cover_list_fits (self->cover, &solution);
      mg_finds_add (self->finds, &solution);
    }
  else if (!mg_regions_refute_split (self->cover) &&
           !mg_memo_lookup (self->dead, mg_cover_get_key (self->cover), &none))
    {
      guint target = mg_cover_find_tightest (self->cover);

      self->branches[self->depth++] =
          (Branch){ target, find_guided (self, target), .n_met_before = self->n_met };
    }
}

/* Places the next candidate that is untried, as deep as there is one. FALSE if none is left. */
static gboolean
move_on (MgDescent *self)
{
  for (; self->depth > 0; self->depth--)
    {
      Branch *branch = &self->branches[self->depth - 1];

      mg_cover_rewind (self->cover, self->n_given + self->depth - 1);

      int candidate = next_candidate (self, branch);

      if (candidate != MG_NO_CANDIDATE)
        {
          mg_cover_place (self->cover, candidate);
          return TRUE;
        }

      if (branch->n_tried > 2 && branch->n_met_before == self->n_met)
        mg_memo_store (self->dead, mg_cover_get_key (self->cover), 0);
    }

  return FALSE;
}

/* Most of a node's work is reading the sets of the targets that are still open. */
static MgWork
measure_node (const MgDescent *self)
{
  const MgCandidates *candidates = self->candidates;
  guint n_pieces = candidates->level->n_pieces;
  guint n_left = n_pieces - mg_cover_get_n_placed (self->cover);

  return NODE_WORK + (MgWork) candidates->mask_offsets[candidates->n_targets] * n_left / n_pieces;
}

MgWork
mg_descent_measure_dive (const MgDescent *self)
{
  return measure_node (self) * (self->candidates->level->n_pieces - self->n_given + 1);
}

gboolean
mg_descent_run (MgDescent *self, MgWork work, const MgStop *stop)
{
  for (; work > 0 && !mg_stop_is_due (stop); work -= measure_node (self))
    {
      visit (self);
      if (mg_finds_are_enough (self->finds) || !move_on (self))
        return TRUE;
    }

  return FALSE;
}
