/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-sweep.h"

#include "mg-memo.h"
#include "mg-tally.h"

#define MIN_LEFT 6
#define MIN_WORK 16
#define POCKET_LEFT 8

#define MEMO_BYTES ((gsize) 128 << 20)
#define KEY_WORDS 2
#define NODES_PER_POLL 4096

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))

typedef struct
{
  const MgSweepPlan *plan;
  MgMemo *memo;
} Search;

/* A position, seen from its first empty place. */
typedef struct
{
  guint64 window;
  guint64 tray;
  gsize place;
  MgFormSet unplaced; /* the forms of the kinds in the tray */
  MgFormSet moves;    /* those of them that fit here */
} Node;

typedef struct
{
  const MgSweepPlan *plan;
  MgMemo *memo;
  MgTally *tally;
  gboolean backwards;
  gboolean is_over;
  guint64 n_nodes;
  guint start_index;
  MgSweepStart start;
  guint depth;
  Node path[MG_MAX_PIECES + 2]; /* by depth in the tally's tree, whose first choice is the start */
  Node *stack;                  /* the children of each node that is being counted */
} Walker;

/* Moves the window on to the first empty place, which must exist, and finds the moves there. */
ALWAYS_INLINE void
advance (const MgSweepPlan *plan, const MgPlace *places, Node *node, guint n_words)
{
  while (G_UNLIKELY (node->window == G_MAXUINT64))
    {
      node->place += MG_SWEEP_WINDOW;
      node->window = places[node->place].blocked;
    }

  guint step = __builtin_ctzll (~node->window);

  node->place += step;
  node->window = node->window >> step | places[node->place].blocked;

  for (guint word = 0; word < n_words; word++)
    {
      guint64 moves = places[node->place].forms.words[word] & node->unplaced.words[word];
      guint64 rest = node->window >> 1;

      for (guint byte = 0; byte < plan->n_bytes; byte++, rest >>= 8)
        moves &= plan->misses[word][byte][rest & 0xff];
      node->moves.words[word] = moves;
    }
}

ALWAYS_INLINE void
place_form (const Node *node, const MgForm *form, Node *child, guint n_words)
{
  child->window = node->window | form->tiles;
  child->tray = node->tray - form->tray_unit;
  child->place = node->place;

  guint64 if_last = -(guint64) ((child->tray & form->tray_field) == 0);

  for (guint word = 0; word < n_words; word++)
    child->unplaced.words[word] = node->unplaced.words[word] & ~(form->kin.words[word] & if_last);
}

/* The empty places with no empty neighbour. Those beyond the window are taken to be empty. */
ALWAYS_INLINE guint64
find_lone_places (guint64 window, guint stride)
{
  guint64 empty = ~window;

  return empty & ~(empty << 1 | empty << stride) & window >> 1 & window >> stride;
}

ALWAYS_INLINE guint64
flood (guint64 region, guint64 empty, guint stride)
{
  guint64 before;

  do
    {
      before = region;
      region = (region | region << 1 | region >> 1 | region << stride | region >> stride) & empty;
    }
  while (region != before);

  return region;
}

/* Whether the window holds a sealed region whose area no pieces add up to. */
ALWAYS_INLINE gboolean
has_bad_pocket (const MgSweepPlan *plan, guint64 window)
{
  guint64 last_line = ~(G_MAXUINT64 >> plan->stride);

  for (guint64 empty = ~window; empty != 0;)
    {
      guint64 region = flood (empty & -empty, empty, plan->stride);

      if ((region & last_line) == 0 && (plan->areas >> __builtin_popcountll (region) & 1) == 0)
        return TRUE;
      empty ^= region;
    }

  return FALSE;
}

/* Writes the children of @node that are not plainly dead ends, and returns how many. Most are, and
 * which is hard to predict, so they are overwritten rather than skipped. */
ALWAYS_INLINE gsize
list_children (const Walker *self, const Node *node, Node *restrict children, guint n_words)
{
  const MgSweepPlan *plan = self->plan;
  guint64 unless_single_tiles = (plan->areas & 2) ? 0 : G_MAXUINT64;
  Node *next = children;

  for (guint word = 0; word < n_words; word++)
    for (guint64 moves = node->moves.words[word]; moves != 0; moves &= moves - 1)
      {
        guint64 any_move = 0;

        place_form (node, &plan->forms[word * 64 + __builtin_ctzll (moves)], next, n_words);
        advance (plan, self->start.places, next, n_words);
        for (guint i = 0; i < n_words; i++)
          any_move |= next->moves.words[i];
        next += (any_move != 0) &
                ((find_lone_places (next->window, plan->stride) & unless_single_tiles) == 0);
      }

  return next - children;
}

ALWAYS_INLINE void
make_key (const Walker *self, const Node *node, guint64 *key)
{
  guint64 tag = (node->tray & self->start.confined) ? self->start.symmetries : 0;

  if (node->place < self->start.pin_end)
    tag = G_MAXUINT8 + 1 + self->start_index;

  key[0] = node->window;
  key[1] = (node->tray << MG_SWEEP_TAG_BITS | tag) << MG_SWEEP_PLACE_BITS | node->place;
}

static guint64 count_narrow (Walker *self, const Node *node, Node *stack, guint n_left);
static guint64 count_wide (Walker *self, const Node *node, Node *stack, guint n_left);

ALWAYS_INLINE guint64
count_node (Walker *self, const Node *node, Node *stack, guint n_left, guint n_words)
{
  guint64 first_node = self->n_nodes++;
  guint64 key[KEY_WORDS];
  guint64 count = 0;

  if (n_left == 1)
    {
      for (guint word = 0; word < n_words; word++)
        count += __builtin_popcountll (node->moves.words[word]);
      return count;
    }

  if (n_left >= MIN_LEFT)
    {
      make_key (self, node, key);
      if (mg_memo_lookup (self->memo, key, &count))
        return count;
      if (self->is_over)
        return 0;
    }
  if (n_left >= POCKET_LEFT && has_bad_pocket (self->plan, node->window))
    return 0;
  if (G_UNLIKELY (first_node % NODES_PER_POLL == 0))
    self->is_over = mg_tally_is_over (self->tally);

  gsize n_children = list_children (self, node, stack, n_words);

  for (gsize i = 0; i < n_children; i++)
    {
      const Node *child = &stack[self->backwards ? n_children - 1 - i : i];

      count = mg_tally_add (
          self->tally, count,
          (n_words == 1 ? count_narrow : count_wide) (self, child, stack + n_children, n_left - 1));
    }

  if (n_left >= MIN_LEFT && self->n_nodes - first_node >= MIN_WORK)
    mg_memo_store (self->memo, key, count);

  return count;
}

static guint64
count_narrow (Walker *self, const Node *node, Node *stack, guint n_left)
{
  return count_node (self, node, stack, n_left, 1);
}

static guint64
count_wide (Walker *self, const Node *node, Node *stack, guint n_left)
{
  return count_node (self, node, stack, n_left, MG_SWEEP_MAX_WORDS);
}

static guint
count_pieces_left (const Walker *self)
{
  return self->plan->level->n_pieces - (self->start.tray != self->plan->tray) - (self->depth - 1);
}

static guint64
count_solutions (gpointer walker)
{
  Walker *self = walker;
  const Node *node = &self->path[self->depth];
  guint64 count = 1;

  if (node->tray != 0)
    count = (self->plan->n_forms <= 64 ? count_narrow : count_wide) (self, node, self->stack,
                                                                     count_pieces_left (self));
  if (!g_uint64_checked_mul (&count, count, self->start.weight))
    mg_tally_overflow (self->tally);

  return count;
}

static gboolean
list_choices (gpointer walker, GArray *choices)
{
  Walker *self = walker;
  const Node *node = &self->path[self->depth];

  if (self->depth == 0)
    {
      for (guint i = 0; i < self->plan->starts->len; i++)
        g_array_append_val (choices, i);
    }
  else if (!has_bad_pocket (self->plan, node->window))
    {
      for (guint form = 0; form < self->plan->n_forms; form++)
        if (mg_form_set_has (&node->moves, form))
          g_array_append_val (choices, form);
    }

  return self->depth == 0 || node->tray != 0;
}

static void
begin (Walker *self, guint start_index, Node *node)
{
  self->start_index = start_index;
  self->start = g_array_index (self->plan->starts, MgSweepStart, start_index);
  *node = (Node){ self->start.places[0].blocked, self->start.tray };
  for (guint form = 0; form < self->plan->n_forms; form++)
    if (node->tray & self->plan->forms[form].tray_field)
      mg_form_set_toggle (&node->unplaced, form);
}

static void
choose (gpointer walker, guint depth, guint choice)
{
  Walker *self = walker;
  Node *node = &self->path[depth + 1];

  if (depth == 0)
    begin (self, choice, node);
  else
    place_form (&self->path[depth], &self->plan->forms[choice], node, MG_SWEEP_MAX_WORDS);

  self->depth = depth + 1;
  node->moves = (MgFormSet){ 0 };
  if (node->tray != 0)
    advance (self->plan, self->start.places, node, MG_SWEEP_MAX_WORDS);
}

static gpointer
walker_new (gconstpointer data, MgTally *tally, guint index)
{
  const Search *search = data;
  Walker *self = g_new0 (Walker, 1);

  self->plan = search->plan;
  self->memo = search->memo;
  self->tally = tally;
  self->backwards = index % 2 == 1;
  self->stack = g_new (Node, (gsize) self->plan->level->n_pieces * self->plan->n_forms);

  return self;
}

static void
walker_free (gpointer walker)
{
  Walker *self = walker;

  g_free (self->stack);
  g_free (self);
}

MgCountStatus
mg_count_by_sweep (const MgSweepPlan *plan, const MgCountOptions *options, guint64 *count)
{
  static const MgTallyFuncs funcs = { walker_new, walker_free, choose, list_choices,
                                      count_solutions };
  g_autoptr (MgMemo) memo = mg_memo_new (KEY_WORDS, MEMO_BYTES);
  Search search = { plan, memo };

  return mg_tally_run (&funcs, &search, 16, options, count);
}
