/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-sweep-plan.h"

G_BEGIN_DECLS

/* The inner loop that counting by a sweep and finding by one share. */

#define MG_SWEEP_KEY_WORDS 2

/* The search is compiled twice, for sets of forms that take one word and for the rest. Functions
 * marked so are inlined into both, where @n_words is a constant. */
#define MG_SPECIALISED static inline __attribute__ ((always_inline))

/* A position, seen from its first empty place. */
typedef struct
{
  guint64 window;
  guint64 tray;
  gsize place;
  MgFormSet unplaced; /* the forms of the kinds in the tray */
  MgFormSet moves;    /* those of them that fit here */
} MgSweepNode;

/* The root of a sweep, which has yet to advance. */
static inline MgSweepNode
mg_sweep_node_begin (const MgSweepPlan *plan, const MgSweepStart *start)
{
  MgSweepNode node = { start->places[0].blocked, start->tray };

  for (guint form = 0; form < plan->n_forms; form++)
    if (node.tray & plan->forms[form].tray_field)
      mg_form_set_toggle (&node.unplaced, form);

  return node;
}

/* Moves the window on to the first empty place, which must exist, and finds the moves there. */
MG_SPECIALISED void
mg_sweep_node_advance (const MgSweepPlan *plan,
                       const MgPlace *places,
                       MgSweepNode *node,
                       guint n_words)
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

#pragma GCC unroll 4
      for (guint byte = 0; byte < MG_SWEEP_MIN_BYTES; byte++, rest >>= 8)
        moves &= plan->misses[word][byte][rest & 0xff];
      for (guint byte = MG_SWEEP_MIN_BYTES; byte < plan->n_bytes; byte++, rest >>= 8)
        moves &= plan->misses[word][byte][rest & 0xff];
      node->moves.words[word] = moves;
    }
}

MG_SPECIALISED void
mg_sweep_node_place (const MgSweepNode *node, const MgForm *form, MgSweepNode *child, guint n_words)
{
  child->window = node->window | form->tiles;
  child->tray = node->tray - form->tray_unit;
  child->place = node->place;

  guint64 if_last = -(guint64) ((child->tray & form->tray_field) == 0);

  for (guint word = 0; word < n_words; word++)
    child->unplaced.words[word] = node->unplaced.words[word] & ~(form->kin.words[word] & if_last);
}

/* The empty places that have no empty neighbour. Places beyond the window are taken to be empty. */
static inline guint64
mg_sweep_find_lone_places (guint64 window, guint stride)
{
  guint64 empty = ~window;

  return empty & ~(empty << 1 | empty << stride) & window >> 1 & window >> stride;
}

/* One word of the moves at @node, less those that seal in a cell which no piece could cover.
 * Looking for larger pockets costs more than it saves: the sweep soon runs into them. */
static inline guint64
mg_sweep_node_get_sound_moves (const MgSweepPlan *plan, const MgSweepNode *node, guint word)
{
  guint64 moves = node->moves.words[word];

  for (guint64 rest = plan->has_single_tiles ? 0 : moves; rest != 0; rest &= rest - 1)
    {
      guint bit = __builtin_ctzll (rest);
      guint64 window = node->window | plan->forms[word * 64 + bit].tiles;

      moves ^= (guint64) (mg_sweep_find_lone_places (window, plan->stride) != 0) << bit;
    }

  return moves;
}

/* The tag keeps apart the positions whose count depends on the start: see MgSweepStart. */
static inline void
mg_sweep_node_make_key (const MgSweepNode *node,
                        const MgSweepStart *start,
                        guint start_index,
                        guint64 *key)
{
  guint64 tag = (node->tray & start->confined) ? start->symmetries : 0;

  if (node->place < start->pin_place)
    tag = G_MAXUINT8 + 1 + start_index;

  key[0] = node->window;
  key[1] = (node->tray << MG_SWEEP_TAG_BITS | tag) << MG_SWEEP_PLACE_BITS | node->place;
}

G_END_DECLS
