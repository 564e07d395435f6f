/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-descent.h"

#include "mg-memo.h"
#include "mg-regions.h"

#define MEMO_BYTES ((gsize) 32 << 20)
#define NODE_WORK 250

/* Deep in a search, most of the work is reading past dead candidates. Where the last subtree at
 * this depth had so many nodes, and so few candidates are live, they are packed into a new stage.
 */
#define STAGE_MIN_NODES 200
#define STAGE_MIN_SAVING 3
#define STAGE_MIN_FITS 512

/* A target being branched on. Exactly one of its candidates must be chosen, so each solution is met
 * once, however many twins there are. The guide's candidate is tried first, then the rest. */
typedef struct
{
  guint target;
  int guided;
  guint n_tried;
  guint from;
  guint n_met_before;
  guint64 n_nodes_before;
  guint64 n_nodes; /* below it, once it is finished */
} Branch;

/* The candidates that the search works with, from some depth on. */
typedef struct _Stage Stage;

struct _Stage
{
  Stage *outer; /* NULL for the first, which owns neither of the next two */
  MgCandidates *own_candidates;
  MgCover *cover;
  guint depth;
  guint guide[MG_MAX_PIECES];
  guint n_guide;
};

struct _MgDescent
{
  Stage *stage;
  MgFinds *finds;
  guint n_given; /* the pieces that were placed at the start */
  MgMemo *dead;  /* positions that have no solution */
  guint n_met;   /* solutions, new or not */
  guint64 n_nodes;
  guint depth;
  Branch branches[MG_MAX_PIECES];
};

static void
push_stage (MgDescent *self, MgCandidates *own_candidates, MgCover *cover)
{
  const MgSolution *guide = self->finds->guide;
  Stage *stage = g_new (Stage, 1);

  *stage = (Stage){ self->stage, own_candidates, cover, self->depth };
  self->stage = stage;
  for (guint i = 0; guide != NULL && i < guide->n_fits; i++)
    {
      int candidate = mg_candidates_find (mg_cover_get_candidates (cover), guide->fits[i]);

      if (candidate != MG_NO_CANDIDATE)
        stage->guide[stage->n_guide++] = candidate;
    }
}

static void
pop_stage (MgDescent *self)
{
  g_autofree Stage *stage = self->stage;

  self->stage = stage->outer;
  mg_cover_free (stage->cover);
  mg_candidates_free (stage->own_candidates);
}

static void
consider_new_stage (MgDescent *self)
{
  const MgCover *cover = self->stage->cover;
  guint n_fits = mg_cover_get_candidates (cover)->n_fits;
  MgSolution placed;

  if (self->branches[self->depth].n_nodes < STAGE_MIN_NODES || n_fits < STAGE_MIN_FITS ||
      mg_cover_count_all_live (cover) * STAGE_MIN_SAVING > n_fits)
    return;

  MgCandidates *few = mg_cover_select_candidates (cover);

  mg_cover_list_fits (cover, &placed);
  push_stage (self, few, mg_cover_new (few));
  for (guint i = 0; i < placed.n_fits; i++)
    mg_cover_place_fit (self->stage->cover, placed.fits[i]);
}

MgDescent *
mg_descent_new (MgCover *cover, MgFinds *finds)
{
  MgDescent *self = g_new0 (MgDescent, 1);

  self->finds = finds;
  self->n_given = mg_cover_get_n_placed (cover);
  self->dead = mg_memo_new (mg_cover_get_n_key_words (cover), MEMO_BYTES);
  push_stage (self, NULL, cover);

  return self;
}

void
mg_descent_free (MgDescent *self)
{
  while (self->stage->outer != NULL)
    pop_stage (self);
  mg_cover_rewind (self->stage->cover, self->n_given);
  g_free (self->stage);
  mg_memo_free (self->dead);
  g_free (self);
}

/* Following a solution reaches it with no wrong turn. Backing up from there then finds those that
 * differ from it in only a few pieces, even on a vast board. */
static int
find_guided (const Stage *self, guint target)
{
  for (guint i = 0; i < self->n_guide; i++)
    if (mg_cover_is_live (self->cover, self->guide[i]) &&
        mg_cover_next (self->cover, target, self->guide[i]) == (int) self->guide[i])
      return (int) self->guide[i];
  return MG_NO_CANDIDATE;
}

static int
next_candidate (const Stage *self, Branch *branch)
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

static gboolean
is_hopeless (const MgDescent *self)
{
  const MgCover *cover = self->stage->cover;
  guint64 none;

  return mg_regions_refute_split (cover) ||
         mg_memo_lookup (self->dead, mg_cover_get_key (cover), &none);
}

static void
visit (MgDescent *self)
{
  int target = mg_cover_find_tightest (self->stage->cover);

  self->n_nodes++;
  if (target == MG_NO_TARGET)
    {
      MgSolution solution;

      self->n_met++;
      mg_cover_list_fits (self->stage->cover, &solution);
      mg_finds_add (self->finds, &solution);
      return;
    }

  /* A forced move is cheaper to make than to argue about. */
  guint n_choices = mg_cover_count (self->stage->cover, target, 2);

  if (n_choices == 0 || (n_choices > 1 && is_hopeless (self)))
    return;
  if (n_choices > 1)
    consider_new_stage (self);

  self->branches[self->depth++] =
      (Branch){ target, find_guided (self->stage, target), .n_met_before = self->n_met,
                .n_nodes_before = self->n_nodes };
}

/* Places the next candidate that is untried, as deep as there is one. FALSE if none is left. */
static gboolean
move_on (MgDescent *self)
{
  for (; self->depth > 0; self->depth--)
    {
      Branch *branch = &self->branches[self->depth - 1];

      if (self->stage->depth == self->depth)
        pop_stage (self);
      mg_cover_rewind (self->stage->cover, self->n_given + self->depth - 1);

      int candidate = next_candidate (self->stage, branch);

      if (candidate != MG_NO_CANDIDATE)
        {
          mg_cover_place (self->stage->cover, candidate);
          return TRUE;
        }

      branch->n_nodes = self->n_nodes - branch->n_nodes_before;
      if (branch->n_tried > 2 && branch->n_met_before == self->n_met)
        mg_memo_store (self->dead, mg_cover_get_key (self->stage->cover), 0);
    }

  return FALSE;
}

/* Most of a node's work is reading the sets of the targets that are still open. */
static MgWork
measure_node (const MgDescent *self)
{
  const MgCandidates *candidates = mg_cover_get_candidates (self->stage->cover);

  return NODE_WORK + candidates->mask_offsets[candidates->n_targets] / 5;
}

MgWork
mg_descent_measure_dive (const MgDescent *self)
{
  return measure_node (self) * (self->finds->level->n_pieces - self->n_given + 1);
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
