/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-reference.h"

#include "mg-position.h"

/* Plays @fit with the first free piece of its kind, so that twins never trade places. */
static gboolean
play (MgPosition *position, MgFit fit)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgKind *kind = &level->kinds[fit.kind];

  for (guint piece = kind->first_piece; piece < kind->first_piece + kind->count; piece++)
    if (!mg_position_is_placed (position, piece))
      return mg_level_matches_clues (level, fit) &&
             mg_position_apply (position, mg_move_place (piece, fit));

  return FALSE;
}

static gboolean
play_all (MgPosition *position, const MgFit *fits, guint n_fits)
{
  for (guint i = 0; i < n_fits; i++)
    if (!play (position, fits[i]))
      return FALSE;
  return TRUE;
}

/* Whatever covers the first empty cell does so with its own first tile. */
static guint64
count_from (MgPosition *position, guint64 limit) /* NOLINT(misc-no-recursion): a call a piece */
{
  const MgLevel *level = mg_position_get_level (position);
  const MgTile *cell = level->board->tiles;
  guint n_placed = mg_position_get_n_placed (position);
  guint64 count = 0;

  if (n_placed == level->n_pieces)
    return 1;

  while (mg_position_get_piece_at (position, cell->x, cell->y) != MG_NO_PIECE)
    cell++;

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct && count < limit; i++)
      {
        MgOrientation orientation = level->kinds[k].distinct[i];
        const MgTile *tile = level->kinds[k].shapes[orientation]->tiles;
        MgFit fit = { k, orientation, (gint8) (cell->x - tile->x), (gint8) (cell->y - tile->y) };

        if (!play (position, fit))
          continue;
        count += count_from (position, limit - count);
        mg_position_apply (position,
                           mg_move_to_tray (mg_position_get_placed (position, n_placed), 0));
      }

  return count;
}

guint64
mg_reference_count (MgLevel *level, const MgFit *fixed, guint n_fixed, guint64 limit)
{
  g_autoptr (MgPosition) position = mg_position_new (level);

  return play_all (position, fixed, n_fixed) ? count_from (position, limit) : 0;
}

gboolean
mg_reference_is_solution (MgLevel *level, const MgFit *fits)
{
  g_autoptr (MgPosition) position = mg_position_new (level);

  return play_all (position, fits, level->n_pieces) && mg_position_is_solved (position);
}
