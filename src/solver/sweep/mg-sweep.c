/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-sweep.h"

#include "mg-memo.h"
#include "mg-sweep-node.h"
#include "mg-sweep-starts.h"

#define MEMO_BYTES ((gsize) 64 << 20)
#define MEMO_MIN_PIECES 6
#define MEMO_MIN_MOVES 16
#define MOVE_WORK 20
#define LOOKUP_WORK 80 /* it seldom finds its entry in the processor's cache */

/* A node on the path. Its moves are those that are still to be tried. */
typedef struct
{
  MgSweepNode node;
  guint form; /* the move that is being tried */
  guint64 n_moves_before;
} Frame;

struct _MgSweep
{
  MgSweepPlan *plan;
  MgFinds *finds;
  MgMemo *dead; /* positions that have no solution */
  guint n_started;
  const MgSweepStart *start;
  MgWork work_left;
  guint64 n_moves;
  guint64 last_met; /* the move that last ended in a solution */
  guint depth;
  Frame path[MG_MAX_PIECES + 1];
};

MgSweep *
mg_sweep_new (const MgCover *start, const MgSymmetries *symmetries, MgFinds *finds)
{
  MgSweepPlan *plan = mg_sweep_plan_with_starts (start, symmetries);

  if (plan == NULL)
    return NULL;

  MgSweep *self = g_new0 (MgSweep, 1);

  self->plan = plan;
  self->finds = finds;
  self->dead = mg_memo_new (MG_SWEEP_KEY_WORDS, MEMO_BYTES);

  return self;
}

void
mg_sweep_free (MgSweep *self)
{
  mg_sweep_plan_free (self->plan);
  mg_memo_free (self->dead);
  g_free (self);
}

static void
meet_solution (MgSweep *self)
{
  MgSolution solution = self->plan->placed;

  if (self->start->n_pieces < self->plan->n_pieces)
    solution.fits[solution.n_fits++] = self->start->pinned;
  for (const Frame *frame = self->path; frame < self->path + self->depth; frame++)
    solution.fits[solution.n_fits++] =
        mg_sweep_plan_get_fit (self->plan, frame->node.place, frame->form);

  self->last_met = self->n_moves;
  mg_finds_add (self->finds, &solution);
}

/* The key of the node below the path. FALSE if that is too near the leaves to be worth keeping. */
static inline gboolean
make_key (const MgSweep *self, guint64 *key)
{
  if (self->start->n_pieces - self->depth < MEMO_MIN_PIECES)
    return FALSE;

  mg_sweep_node_make_key (&self->path[self->depth].node, self->start, self->n_started - 1, key);
  return TRUE;
}

/* Takes onto the path the node that has been written below it, unless that is an end. */
MG_SPECIALISED void
enter (MgSweep *self, guint n_words)
{
  Frame *frame = &self->path[self->depth];
  guint64 key[MG_SWEEP_KEY_WORDS];
  guint64 any_move = 0;
  guint64 none;

  if (G_UNLIKELY (frame->node.tray == 0))
    {
      meet_solution (self);
      return;
    }

  mg_sweep_node_advance (self->plan, self->start->places, &frame->node, n_words);
  for (guint word = 0; word < n_words; word++)
    any_move |= frame->node.moves.words[word] =
        mg_sweep_node_get_sound_moves (self->plan, &frame->node, word);

  if (any_move == 0)
    return;

  if (make_key (self, key))
    {
      self->work_left -= LOOKUP_WORK;
      if (mg_memo_lookup (self->dead, key, &none))
        return;
    }

  frame->n_moves_before = self->n_moves;
  self->depth++;
}

static inline void
leave (MgSweep *self)
{
  const Frame *frame = &self->path[--self->depth];
  guint64 key[MG_SWEEP_KEY_WORDS];

  if (self->n_moves - frame->n_moves_before >= MEMO_MIN_MOVES &&
      self->last_met <= frame->n_moves_before && make_key (self, key))
    mg_memo_store (self->dead, key, 0);
}

MG_SPECIALISED void
walk (MgSweep *self, guint n_words)
{
  while (self->depth > 0 && self->work_left > 0 && !mg_finds_are_enough (self->finds))
    {
      Frame *frame = &self->path[self->depth - 1];
      guint64 *moves = frame->node.moves.words;
      guint word = 0;

      while (word < n_words && moves[word] == 0)
        word++;
      if (word == n_words)
        {
          leave (self);
          continue;
        }

      frame->form = word * 64 + __builtin_ctzll (moves[word]);
      moves[word] &= moves[word] - 1;
      self->n_moves++;
      self->work_left -= MOVE_WORK + MOVE_WORK / 4 * (MgWork) n_words;
      mg_sweep_node_place (&frame->node, &self->plan->forms[frame->form], &frame[1].node, n_words);
      enter (self, n_words);
    }
}

gboolean
mg_sweep_run (MgSweep *self, MgWork work)
{
  self->work_left = work;
  while (!mg_finds_are_enough (self->finds))
    {
      if (self->depth == 0 && self->n_started == self->plan->starts->len)
        break;
      if (self->work_left <= 0)
        return FALSE;

      if (self->depth == 0)
        {
          self->start = &g_array_index (self->plan->starts, MgSweepStart, self->n_started++);
          self->path[0].node = mg_sweep_node_begin (self->plan, self->start);
          enter (self, MG_SWEEP_MAX_WORDS);
        }
      else if (self->plan->n_forms <= 64)
        walk (self, 1);
      else
        walk (self, MG_SWEEP_MAX_WORDS);
    }

  return TRUE;
}
