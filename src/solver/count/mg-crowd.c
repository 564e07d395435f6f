/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-crowd.h"

#define CAPACITY 256

/* A node's moves in one word that are still to be tried. */
typedef struct
{
  const MgSweepNode *node;
  guint64 moves;
} Turn;

typedef struct
{
  const MgSweepNode *node;
  const MgForm *form;
} Move;

/* Positions that have equally many pieces left. */
typedef struct
{
  MgSweepNode nodes[CAPACITY];
  Turn turns[CAPACITY];
  Move moves[CAPACITY];
} Rank;

struct _MgCrowd
{
  const MgSweepPlan *plan;
  const MgPlace *places;
  guint64 n_nodes;
  Rank ranks[]; /* by the pieces left, less one */
};

MgCrowd *
mg_crowd_new (const MgSweepPlan *plan, guint max_pieces)
{
  MgCrowd *self = g_malloc (sizeof *self + max_pieces * sizeof (Rank));

  self->plan = plan;
  return self;
}

void
mg_crowd_free (MgCrowd *self)
{
  g_free (self);
}

static inline gsize
list_turns (Rank *rank, gsize n_nodes, guint word)
{
  gsize n_turns = 0;

  for (gsize i = 0; i < n_nodes; i++)
    {
      guint64 moves = rank->nodes[i].moves.words[word];

      rank->turns[n_turns] = (Turn){ &rank->nodes[i], moves };
      n_turns += moves != 0;
    }

  return n_turns;
}

/* Takes one move from each turn, and appends those that seal in no cell to the @n_moves of @rank.
 * Returns how many turns have more. */
static inline gsize
take_moves (const MgSweepPlan *plan, Rank *rank, gsize n_turns, gsize *n_moves, guint word)
{
  const MgForm *forms = &plan->forms[(gsize) word * 64];
  guint stride = plan->stride;
  guint64 is_fatal = plan->has_single_tiles ? 0 : G_MAXUINT64;
  gsize n_sound = *n_moves;
  gsize n_kept = 0;

  for (gsize i = 0; i < n_turns; i++)
    {
      Turn turn = rank->turns[i];
      const MgForm *form = &forms[(guint) __builtin_ctzll (turn.moves)];
      guint64 window = turn.node->window | form->tiles;

      rank->moves[n_sound] = (Move){ turn.node, form };
      n_sound += (mg_sweep_find_lone_places (window, stride) & is_fatal) == 0;

      turn.moves &= turn.moves - 1;
      rank->turns[n_kept] = turn;
      n_kept += turn.moves != 0;
    }

  *n_moves = n_sound;
  return n_kept;
}

static guint64 count_narrow (MgCrowd *self, Rank *rank, gsize n_nodes);
static guint64 count_wide (MgCrowd *self, Rank *rank, gsize n_nodes);

MG_SPECIALISED guint64
count_moves (MgCrowd *self, Rank *rank, gsize n_moves, guint n_words)
{
  const MgSweepPlan *plan = self->plan;
  const MgPlace *places = self->places;
  Rank *next = rank - 1;

  for (gsize i = 0; i < n_moves; i++)
    {
      mg_sweep_node_place (rank->moves[i].node, rank->moves[i].form, &next->nodes[i], n_words);
      mg_sweep_node_advance (plan, places, &next->nodes[i], n_words);
    }

  self->n_nodes += n_moves;
  return n_words == 1 ? count_narrow (self, next, n_moves) : count_wide (self, next, n_moves);
}

/* The last piece has a tile for each empty cell, so each of its moves is a solution. */
static inline guint64
count_last_moves (const Rank *rank, gsize n_nodes, guint n_words)
{
  guint64 count = 0;

  for (gsize i = 0; i < n_nodes; i++)
    for (guint word = 0; word < n_words; word++)
      for (guint64 moves = rank->nodes[i].moves.words[word]; moves != 0; moves &= moves - 1)
        count++;

  return count;
}

/* It meets each solution, so the count is far from too large. */
MG_SPECIALISED guint64
count_rank (MgCrowd *self, Rank *rank, gsize n_nodes, guint n_words)
{
  if (rank == self->ranks)
    return count_last_moves (rank, n_nodes, n_words);

  gsize n_moves = 0;
  guint64 count = 0;

  for (guint word = 0; word < n_words; word++)
    for (gsize n_turns = list_turns (rank, n_nodes, word); n_turns > 0;)
      {
        if (n_moves + n_turns > CAPACITY)
          {
            count += count_moves (self, rank, n_moves, n_words);
            n_moves = 0;
          }
        n_turns = take_moves (self->plan, rank, n_turns, &n_moves, word);
      }

  return n_moves > 0 ? count + count_moves (self, rank, n_moves, n_words) : count;
}

static guint64
count_narrow (MgCrowd *self, Rank *rank, gsize n_nodes)
{
  return count_rank (self, rank, n_nodes, 1);
}

static guint64
count_wide (MgCrowd *self, Rank *rank, gsize n_nodes)
{
  return count_rank (self, rank, n_nodes, MG_SWEEP_MAX_WORDS);
}

guint64
mg_crowd_count (MgCrowd *self,
                const MgPlace *places,
                const MgSweepNode *node,
                guint n_left,
                guint64 *n_nodes)
{
  Rank *rank = &self->ranks[n_left - 1];

  rank->nodes[0] = *node;
  self->places = places;
  self->n_nodes = 0;

  guint64 count =
      self->plan->n_forms <= 64 ? count_narrow (self, rank, 1) : count_wide (self, rank, 1);

  *n_nodes += self->n_nodes;
  return count;
}
