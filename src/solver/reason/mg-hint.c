/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint.h"

#include "mg-cover.h"
#include "mg-solve.h"

static gboolean
find_broken_clue (const MgPosition *position, MgHint *hint)
{
  const MgLevel *level = mg_position_get_level (position);

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      hint->piece = mg_position_get_placed (position, i);
      hint->fit = mg_position_get_fit (position, hint->piece);
      if (mg_level_find_broken_clue (level, hint->fit, &hint->cell))
        {
          hint->type = MG_HINT_BROKEN_CLUE;
          return TRUE;
        }
    }

  return FALSE;
}

/* An empty cell that nothing can cover once the first @n_fits of @fits are placed. */
static gboolean
find_stranded_cell (const MgPosition *position,
                    const MgFit *fits,
                    guint n_fits,
                    const MgStop *stop,
                    MgCell *cell)
{
  const MgLevel *level = mg_position_get_level (position);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, stop);

  if (candidates == NULL)
    return FALSE;

  g_autoptr (MgCover) cover = mg_cover_new (candidates);

  for (guint i = 0; i < n_fits; i++)
    mg_cover_place_fit (cover, fits[i]);

  for (guint i = 0; i < candidates->n_cells; i++)
    {
      *cell = (MgCell){ level->board->tiles[i].x, level->board->tiles[i].y };
      if (mg_position_get_piece_at (position, cell->x, cell->y) == MG_NO_PIECE &&
          mg_cover_count (cover, i, 1) == 0)
        return TRUE;
    }

  return FALSE;
}

/* The @n_fits placed @fits have no solution together: blames the first that spoils it. */
static gboolean
find_mistake (const MgPosition *position,
              const MgFit *fits,
              guint n_fits,
              const MgStop *stop,
              MgHint *hint)
{
  MgFit solution[MG_MAX_PIECES];

  for (; n_fits > 0; n_fits--)
    {
      MgSolutions found =
          mg_solve (mg_position_get_level (position), fits, n_fits - 1, stop, solution);

      if (found == MG_SOLUTIONS_UNKNOWN)
        return FALSE;
      if (found == MG_SOLUTIONS_ONE)
        break;
    }

  if (n_fits == 0)
    {
      hint->type = MG_HINT_UNSOLVABLE;
      return TRUE;
    }

  hint->piece = mg_position_get_placed (position, n_fits - 1);
  hint->fit = fits[n_fits - 1];
  hint->type = find_stranded_cell (position, fits, n_fits, stop, &hint->cell) ? MG_HINT_STRANDS
                                                                              : MG_HINT_MISPLACED;

  return TRUE;
}

/* Takes from @solution the fit that covers the first empty cell. */
static void
take_from_solution (const MgPosition *position, const MgFit *solution, MgHint *hint)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgTile *empty = level->board->tiles;

  while (mg_position_get_piece_at (position, empty->x, empty->y) != MG_NO_PIECE)
    empty++;
  while (mg_shape_at (mg_level_get_shape (level, *solution), empty->x - solution->x,
                      empty->y - solution->y) == MG_GLAZE_NONE)
    solution++;

  hint->type = MG_HINT_SEARCH;
  hint->cell = (MgCell){ empty->x, empty->y };
  hint->fit = *solution;
}

gboolean
mg_hint_find (const MgPosition *position, const MgStop *stop, MgHint *hint)
{
  const MgLevel *level = mg_position_get_level (position);
  MgFit fits[MG_MAX_PIECES];
  MgFit solution[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);

  if (find_broken_clue (position, hint))
    return TRUE;

  MgSolutions found = mg_solve (level, fits, n_fits, stop, solution);

  if (found != MG_SOLUTIONS_ONE)
    return found == MG_SOLUTIONS_NONE && find_mistake (position, fits, n_fits, stop, hint);

  if (mg_step_find (level, fits, n_fits, stop, &hint->step))
    {
      hint->type = MG_HINT_STEP;
      hint->fit = hint->step.move;
    }
  else
    {
      take_from_solution (position, solution, hint);
    }
  hint->piece = mg_position_find_unplaced (position, hint->fit.kind);

  return !mg_stop_is_due (stop);
}
