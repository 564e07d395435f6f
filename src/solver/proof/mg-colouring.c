/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-colouring.h"

#include "mg-sums.h"

#define MAX_COLOURS 6

typedef struct
{
  guint n_colours;
  guint8 cells[MG_MAX_CELLS];
} Colouring;

/* For each colour, the numbers of its cells that one piece of @kind can cover. */
static void
list_shares (const MgCover *cover, const Colouring *colouring, guint kind, MgSums *shares)
{
  const MgCandidates *candidates = mg_cover_get_candidates (cover);

  for (guint colour = 0; colour < colouring->n_colours; colour++)
    shares[colour] = candidates->rules->spares ? MG_SUMS_ZERO : (MgSums){ 0 };

  for (MgCoverIter iter = mg_cover_iterate (cover, candidates->n_cells + kind);
       mg_cover_iter_next (&iter);)
    {
      MgFit fit = candidates->fits[iter.candidate];
      const MgShape *shape = mg_level_get_shape (candidates->level, fit);
      guint counts[MAX_COLOURS] = { 0 };

      for (guint i = 0; i < shape->n_tiles; i++)
        counts[colouring->cells[mg_candidates_get_cell (candidates, fit, &shape->tiles[i])]]++;
      for (guint colour = 0; colour < colouring->n_colours; colour++)
        mg_sums_add (&shares[colour], counts[colour]);
    }
}

static void
add_piece (MgSums *totals, const MgSums *shares, guint n_tiles, guint wanted)
{
  MgSums next = { 0 };

  for (guint share = 0; share <= MIN (n_tiles, wanted); share++)
    if (mg_sums_has (shares, share))
      mg_sums_add_shifted (&next, totals, share, wanted);
  *totals = next;
}

static gboolean
refutes (const MgCover *cover, const Colouring *colouring, const MgStop *stop)
{
  const MgCandidates *candidates = mg_cover_get_candidates (cover);
  const MgLevel *level = candidates->level;
  guint wanted[MAX_COLOURS] = { 0 };
  MgSums totals[MAX_COLOURS];
  MgSums shares[MAX_COLOURS];

  for (guint cell = 0; cell < candidates->n_cells; cell++)
    wanted[colouring->cells[cell]] += mg_cover_is_choice (cover, cell);
  for (guint colour = 0; colour < colouring->n_colours; colour++)
    totals[colour] = MG_SUMS_ZERO;

  for (guint k = 0; k < level->n_kinds; k++)
    {
      if (mg_stop_is_due (stop))
        return FALSE;

      list_shares (cover, colouring, k, shares);
      for (guint n_left = mg_cover_get_n_left (cover, k); n_left > 0; n_left--)
        for (guint colour = 0; colour < colouring->n_colours; colour++)
          add_piece (&totals[colour], &shares[colour], level->kinds[k].shapes[MG_UPRIGHT]->n_tiles,
                     wanted[colour]);
    }

  for (guint colour = 0; colour < colouring->n_colours; colour++)
    if (!mg_sums_has (&totals[colour], wanted[colour]))
      return TRUE;
  return FALSE;
}

gboolean
mg_colouring_refutes (const MgCover *cover, const MgStop *stop)
{
  static const MgCell slopes[] = { { 1, 1 }, { 1, 0 }, { 0, 1 }, { 1, -1 } };
  const MgShape *floor = mg_cover_get_candidates (cover)->level->floor;
  Colouring colouring = { 0 };

  for (colouring.n_colours = 2; colouring.n_colours <= MAX_COLOURS; colouring.n_colours++)
    for (const MgCell *slope = slopes; slope < slopes + G_N_ELEMENTS (slopes); slope++)
      {
        for (guint i = 0; i < floor->n_tiles; i++)
          colouring.cells[i] =
              (MG_MAX_SIDE + slope->x * floor->tiles[i].x + slope->y * floor->tiles[i].y) %
              colouring.n_colours;
        if (refutes (cover, &colouring, stop))
          return TRUE;
      }

  colouring.n_colours = 4;
  for (guint i = 0; i < floor->n_tiles; i++)
    colouring.cells[i] = floor->tiles[i].x % 2 + floor->tiles[i].y % 2 * 2;

  return refutes (cover, &colouring, stop);
}
