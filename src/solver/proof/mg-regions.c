/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-regions.h"

#include <string.h>

#include "mg-sums.h"

#define EVEN_COLUMNS (G_MAXUINT64 / 3)

/* How many cells there are, and by how many one colour of a chessboard outnumbers the other. */
typedef struct
{
  int area;
  int excess;
} Measure;

/* What the pieces that are left can fill. */
typedef struct
{
  MgSums areas;
  Measure most_uneven; /* the piece with the largest excess for its area */
} Supply;

static Measure
measure_piece (const MgShape *shape)
{
  int balance = 0;

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    balance += (tile->x + tile->y) % 2 == 0 ? 1 : -1;

  return (Measure){ (int) shape->n_tiles, ABS (balance) };
}

static gboolean
is_more_uneven (Measure a, Measure b)
{
  return a.excess * b.area > b.excess * a.area;
}

static void
init_supply (Supply *self, const MgCover *cover)
{
  const MgLevel *level = mg_cover_get_candidates (cover)->level;

  *self = (Supply){ MG_SUMS_ZERO, { 1, 0 } };
  for (guint k = 0; k < level->n_kinds; k++)
    {
      guint n_left = mg_cover_get_n_left (cover, k);

      if (n_left == 0)
        continue;

      Measure piece = measure_piece (level->kinds[k].shapes[MG_UPRIGHT]);

      if (is_more_uneven (piece, self->most_uneven))
        self->most_uneven = piece;

      /* Lots of 1, 2, 4 and so on make up any number of twins. */
      for (guint lot = 1; n_left > 0; n_left -= lot, lot = MIN (2 * lot, n_left))
        mg_sums_add_shifted (&self->areas, &self->areas, lot * piece.area, level->floor->n_tiles);
    }
}

/* The runs of @empty that hold a bit of @seeds. */
static inline guint64
fill_row (guint64 seeds, guint64 empty)
{
  seeds |= ((empty + seeds) ^ empty) & empty;
  for (guint step = 1; step < MG_WORD_BITS; step *= 2)
    {
      seeds |= empty & seeds >> step;
      empty &= empty >> step;
    }

  return seeds;
}

/* Takes out of @empty the region that has the first cell of row @top, the first that has any. */
static Measure
take_region (guint64 *empty, int top, int height)
{
  guint64 reached[MG_MAX_SIDE + 2];
  guint64 *rows = reached + 1;
  Measure region = { 0 };
  int balance = 0;

  memset (reached, 0, (height + 2) * sizeof *reached);
  rows[top] = empty[top] & -empty[top];
  for (int y = top; y < height;)
    {
      guint64 seeds = (rows[y - 1] | rows[y] | rows[y + 1]) & empty[y];

      if (seeds == 0)
        {
          y++;
          continue;
        }

      guint64 run = fill_row (seeds, empty[y]);
      int n_cells = __builtin_popcountll (run);

      rows[y] |= run;
      empty[y] &= ~run;
      region.area += n_cells;
      balance += 2 * __builtin_popcountll (run & EVEN_COLUMNS << y % 2) - n_cells;
      y = MAX (y - 1, top);
    }

  region.excess = ABS (balance);
  return region;
}

static gboolean
is_empty (const guint64 *rows, int height)
{
  while (height > 0 && rows[height - 1] == 0)
    height--;
  return height == 0;
}

static gboolean
refute (const MgCover *cover, gboolean only_if_split)
{
  int height = mg_cover_get_candidates (cover)->level->floor->height;
  guint64 empty[MG_MAX_SIDE];
  gboolean is_first = TRUE;
  Supply supply;

  mg_cover_get_empty_rows (cover, empty);
  for (int top = 0; top < height; top++)
    for (; empty[top] != 0; is_first = FALSE)
      {
        Measure region = take_region (empty, top, height);

        if (is_first && only_if_split && is_empty (empty, height))
          return FALSE;
        if (is_first)
          init_supply (&supply, cover);
        if (!mg_sums_has (&supply.areas, region.area) ||
            is_more_uneven (region, supply.most_uneven))
          return TRUE;
      }

  return FALSE;
}

gboolean
mg_regions_refute (const MgCover *cover)
{
  return refute (cover, FALSE);
}

gboolean
mg_regions_refute_split (const MgCover *cover)
{
  return refute (cover, TRUE);
}
