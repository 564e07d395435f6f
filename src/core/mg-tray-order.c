/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tray-order.h"

#include <stdlib.h>
#include <string.h>

typedef struct
{
  guint8 piece;
  int keys[4];      /* the lowest first */
  MgShape *outline; /* decides between equal keys */
} Rank;

void
mg_tray_order_init (MgTrayOrder *self, const MgPosition *position)
{
  *self = (MgTrayOrder){ mg_position_get_level (position)->n_pieces };
  for (guint nth = 0; nth < self->n_pieces; nth++)
    self->pieces[nth] = mg_position_get_dealt (position, nth);
}

gboolean
mg_tray_order_equal (const MgTrayOrder *a, const MgTrayOrder *b)
{
  return a->n_pieces == b->n_pieces && memcmp (a->pieces, b->pieces, a->n_pieces) == 0;
}

gboolean
mg_tray_order_fits (const MgTrayOrder *self, const MgLevel *level)
{
  for (guint piece = 0; piece < level->n_pieces; piece++)
    if (mg_tray_order_find (self, piece) == self->n_pieces)
      return FALSE;

  return self->n_pieces == level->n_pieces;
}

guint
mg_tray_order_find (const MgTrayOrder *self, guint piece)
{
  guint nth = 0;

  while (nth < self->n_pieces && self->pieces[nth] != piece)
    nth++;

  return nth;
}

void
mg_tray_order_move (MgTrayOrder *self, guint piece, guint nth)
{
  guint at = mg_tray_order_find (self, piece);

  g_return_if_fail (at < self->n_pieces && nth < self->n_pieces);

  for (; at < nth; at++)
    self->pieces[at] = self->pieces[at + 1];
  for (; at > nth; at--)
    self->pieces[at] = self->pieces[at - 1];
  self->pieces[nth] = piece;
}

static MgShape *
strip_glazes (const MgShape *shape)
{
  g_autofree MgGlaze *grid = g_strdup (shape->grid);

  return mg_shape_new (shape->width, shape->height,
                       g_strcanon (grid, (char[]){ MG_GLAZE_NONE, '\0' }, MG_GLAZE_PLAIN));
}

/* The same for all kinds that can be laid on each other, whatever their glazes. */
static MgShape *
find_outline (const MgKind *kind)
{
  MgShape *least = strip_glazes (kind->shapes[kind->distinct[0]]);

  for (guint i = 1; i < kind->n_distinct; i++)
    {
      MgShape *other = strip_glazes (kind->shapes[kind->distinct[i]]);
      gboolean is_less = mg_shape_compare (other, least) < 0;

      mg_shape_free (is_less ? least : other);
      least = is_less ? other : least;
    }

  return least;
}

/* Returns its number from 0 for 'a', or MG_N_LETTERS for a piece of plain clay. */
static int
find_main_glaze (const MgShape *shape, int *percent)
{
  int counts[MG_N_LETTERS + 1] = { 0 };
  int most = MG_N_LETTERS;

  for (guint i = 0; i < shape->n_tiles; i++)
    if (mg_glaze_is_letter (shape->tiles[i].glaze))
      counts[shape->tiles[i].glaze - 'a']++;
  for (int letter = 0; letter < MG_N_LETTERS; letter++)
    if (counts[letter] > counts[most])
      most = letter;

  *percent = 100 * counts[most] / (int) shape->n_tiles;
  return most;
}

static Rank
rank_piece (const MgPosition *position, guint piece, MgTraySort sort)
{
  const MgKind *kind = mg_level_get_kind (mg_position_get_level (position), piece);
  int placed = mg_position_is_placed (position, piece);
  int size = (int) kind->shapes[0]->n_tiles;
  int span = mg_shape_get_span (kind->shapes[0]);
  int percent;
  int glaze = find_main_glaze (kind->shapes[0], &percent);

  if (sort == MG_TRAY_BY_SIZE)
    return (Rank){ piece, { placed, -size, -span }, find_outline (kind) };
  if (sort == MG_TRAY_BY_SHAPE)
    return (Rank){ piece, { placed, -span, -size }, find_outline (kind) };
  return (Rank){ piece, { placed, glaze, -percent, -span }, find_outline (kind) };
}

/* Twins have neighbouring numbers, so they end up side by side. */
static int
compare_ranks (const void *first, const void *second)
{
  const Rank *a = first;
  const Rank *b = second;

  for (guint i = 0; i < G_N_ELEMENTS (a->keys); i++)
    if (a->keys[i] != b->keys[i])
      return a->keys[i] - b->keys[i];

  int by_outline = mg_shape_compare (a->outline, b->outline);

  return by_outline != 0 ? by_outline : a->piece - b->piece;
}

void
mg_tray_order_sort (MgTrayOrder *self, const MgPosition *position, MgTraySort sort)
{
  Rank ranks[MG_MAX_PIECES];

  mg_tray_order_init (self, position);
  if (sort == MG_TRAY_AS_DEALT)
    return;

  for (guint piece = 0; piece < self->n_pieces; piece++)
    ranks[piece] = rank_piece (position, piece, sort);
  qsort (ranks, self->n_pieces, sizeof (Rank), compare_ranks);
  for (guint nth = 0; nth < self->n_pieces; nth++)
    {
      self->pieces[nth] = ranks[nth].piece;
      mg_shape_free (ranks[nth].outline);
    }
}
