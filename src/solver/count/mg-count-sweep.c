/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-sweep.h"

#include "mg-census.h"
#include "mg-crowd.h"
#include "mg-memo.h"
#include "mg-sweep-node.h"

/* The plan takes a few more megabytes at most. */
#define MEMO_BYTES ((gsize) 128 << 20)
#define STACKS_BYTES ((gsize) 64 << 20)

/* A crowd is faster, but remembers only the position that it starts from. */
#define CROWD_PIECES 7

/* Counting a position again can be cheaper than remembering it. */
#define MEMO_MIN_NODES 16

#define NODES_PER_POLL 4096

typedef struct
{
  const MgSweepPlan *plan;
  MgMemo *memo;
} Search;

typedef struct
{
  const MgSweepPlan *plan;
  MgMemo *memo;
  MgCensus *census;
  gboolean backwards;
  guint64 n_nodes;
  guint64 n_reported;
  guint start_index;
  MgSweepStart start;
  guint depth;
  MgSweepNode
      path[MG_MAX_PIECES + 2]; /* by depth in the census's tree, whose first choice is the start */
  MgSweepNode *stack;          /* the children of each node that is being counted */
  MgCrowd *crowd;
} Walker;

/* Writes the children of @node that have a move, and returns how many. A processor cannot predict
 * which those are, so the others are overwritten rather than skipped. */
MG_SPECIALISED gsize
list_children (const Walker *self,
               const MgSweepNode *restrict node,
               MgSweepNode *restrict children,
               guint n_words)
{
  const MgSweepPlan *plan = self->plan;
  gsize n_children = 0;

  for (guint word = 0; word < n_words; word++)
    for (guint64 moves = mg_sweep_node_get_sound_moves (plan, node, word); moves != 0;
         moves &= moves - 1)
      {
        MgSweepNode *child = &children[n_children];
        guint64 any_move = 0;

        mg_sweep_node_place (node, &plan->forms[word * 64 + __builtin_ctzll (moves)], child,
                             n_words);
        mg_sweep_node_advance (plan, self->start.places, child, n_words);
        for (guint i = 0; i < n_words; i++)
          any_move |= child->moves.words[i];
        n_children += any_move != 0;
      }

  return n_children;
}

static inline gboolean
is_over (Walker *self)
{
  if (G_LIKELY (self->n_nodes - self->n_reported < NODES_PER_POLL))
    return FALSE;
  if (mg_census_is_over (self->census))
    return TRUE;

  mg_census_report (self->census, self->n_nodes - self->n_reported);
  self->n_reported = self->n_nodes;
  return FALSE;
}

static guint64 count_narrow (Walker *self,
                             const MgSweepNode *node,
                             MgSweepNode *stack,
                             guint n_left);
static guint64 count_wide (Walker *self, const MgSweepNode *node, MgSweepNode *stack, guint n_left);

MG_SPECIALISED guint64
count_children (Walker *self,
                const MgSweepNode *node,
                MgSweepNode *stack,
                guint n_left,
                guint n_words)
{
  gsize n_children = list_children (self, node, stack, n_words);
  guint64 count = 0;

  self->n_nodes += n_children;
  for (gsize i = 0; i < n_children; i++)
    {
      guint64 key[MG_SWEEP_KEY_WORDS];

      mg_sweep_node_make_key (&stack[i], &self->start, self->start_index, key);
      mg_memo_prefetch (self->memo, key);
    }

  for (gsize i = 0; i < n_children; i++)
    {
      const MgSweepNode *child = &stack[self->backwards ? n_children - 1 - i : i];
      guint64 below = n_words == 1 ? count_narrow (self, child, stack + n_children, n_left - 1)
                                   : count_wide (self, child, stack + n_children, n_left - 1);

      count = mg_census_add (self->census, count, below);
    }

  return count;
}

/* @node has @n_left pieces in its tray, at least one. @stack is free for its descendants. */
MG_SPECIALISED guint64
count_node (Walker *self, const MgSweepNode *node, MgSweepNode *stack, guint n_left, guint n_words)
{
  guint64 n_nodes_before = self->n_nodes;
  guint64 key[MG_SWEEP_KEY_WORDS];
  guint64 count = 0;

  mg_sweep_node_make_key (node, &self->start, self->start_index, key);
  if (mg_memo_lookup (self->memo, key, &count) || is_over (self))
    return count;

  count = n_left <= CROWD_PIECES
              ? mg_crowd_count (self->crowd, self->start.places, node, n_left, &self->n_nodes)
              : count_children (self, node, stack, n_left, n_words);
  if (self->n_nodes - n_nodes_before >= MEMO_MIN_NODES)
    mg_memo_store (self->memo, key, count);

  return count;
}

static guint64
count_narrow (Walker *self, const MgSweepNode *node, MgSweepNode *stack, guint n_left)
{
  return count_node (self, node, stack, n_left, 1);
}

static guint64
count_wide (Walker *self, const MgSweepNode *node, MgSweepNode *stack, guint n_left)
{
  return count_node (self, node, stack, n_left, MG_SWEEP_MAX_WORDS);
}

static guint64
count_solutions (gpointer walker)
{
  Walker *self = walker;
  const MgSweepNode *node = &self->path[self->depth];
  guint n_left = self->start.n_pieces - (self->depth - 1);
  guint64 count = 1;

  if (n_left > 0)
    count = self->plan->n_forms <= 64 ? count_narrow (self, node, self->stack, n_left)
                                      : count_wide (self, node, self->stack, n_left);
  if (!g_uint64_checked_mul (&count, count, self->start.weight))
    mg_census_overflow (self->census);

  return count;
}

static gboolean
list_choices (gpointer walker, GArray *choices)
{
  Walker *self = walker;
  const MgSweepNode *node = &self->path[self->depth];

  if (self->depth == 0)
    {
      for (guint i = 0; i < self->plan->starts->len; i++)
        g_array_append_val (choices, i);
      return TRUE;
    }

  for (guint word = 0; word < MG_SWEEP_MAX_WORDS; word++)
    for (guint64 moves = mg_sweep_node_get_sound_moves (self->plan, node, word); moves != 0;
         moves &= moves - 1)
      {
        guint form = word * 64 + __builtin_ctzll (moves);

        g_array_append_val (choices, form);
      }

  return node->tray != 0;
}

static void
choose (gpointer walker, guint depth, guint choice)
{
  Walker *self = walker;
  MgSweepNode *node = &self->path[depth + 1];

  if (depth == 0)
    {
      self->start_index = choice;
      self->start = g_array_index (self->plan->starts, MgSweepStart, choice);
      *node = mg_sweep_node_begin (self->plan, &self->start);
    }
  else
    mg_sweep_node_place (&self->path[depth], &self->plan->forms[choice], node, MG_SWEEP_MAX_WORDS);

  self->depth = depth + 1;
  node->moves = (MgFormSet){ 0 };
  if (node->tray != 0)
    mg_sweep_node_advance (self->plan, self->start.places, node, MG_SWEEP_MAX_WORDS);
}

static gsize
get_stack_bytes (const MgSweepPlan *plan)
{
  return sizeof (MgSweepNode) * MAX (plan->n_pieces, 1) * MAX (plan->n_forms, 1);
}

static gpointer
walker_new (gconstpointer data, MgCensus *census, guint index)
{
  const Search *search = data;
  Walker *self = g_new0 (Walker, 1);

  self->plan = search->plan;
  self->memo = search->memo;
  self->census = census;
  self->backwards = index % 2 == 1;
  self->stack = g_malloc (get_stack_bytes (self->plan));
  self->crowd = mg_crowd_new (self->plan, CROWD_PIECES);

  return self;
}

static void
walker_free (gpointer walker)
{
  Walker *self = walker;

  mg_crowd_free (self->crowd);
  g_free (self->stack);
  g_free (self);
}

MgCountStatus
mg_count_by_sweep (const MgSweepPlan *plan, const MgCountOptions *options, guint64 *count)
{
  static const MgCensusFuncs funcs = { walker_new, walker_free, choose, list_choices,
                                       count_solutions };
  g_autoptr (MgMemo) memo = mg_memo_new (MG_SWEEP_KEY_WORDS, MEMO_BYTES);
  Search search = { plan, memo };

  return mg_census_run (&funcs, &search, STACKS_BYTES / get_stack_bytes (plan), options, count);
}
