/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint.h"

static gboolean
find_breach (const MgPosition *position, guint piece, MgHint *hint)
{
  g_autoptr (MgAudit) audit = mg_position_audit (position);
  const MgBreach *breach = mg_audit_find (audit, (int) piece);

  if (breach == NULL)
    return FALSE;

  hint->type = MG_HINT_BROKEN_RULE;
  hint->piece = piece;
  hint->fit = mg_position_get_fit (position, piece);
  hint->rule = breach->rule;
  hint->cell = breach->cell;
  return TRUE;
}

/* Where two pieces clash, the newer may be the right one, so only a search can tell which to blame.
 */
static gboolean
find_lone_breach (const MgPosition *position, MgHint *hint)
{
  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);

      if (!mg_level_allows (mg_position_get_level (position),
                            mg_position_get_fit (position, piece)))
        return find_breach (position, piece, hint);
    }

  return FALSE;
}

/* An empty cell that nothing can cover once the first @n_fits of @fits are placed. */
static gboolean
find_stranded_cell (const MgCandidates *candidates,
                    const MgPosition *position,
                    const MgFit *fits,
                    guint n_fits,
                    MgCell *cell)
{
  g_autoptr (MgCover) cover = mg_cover_new (candidates);

  for (guint i = 0; i < n_fits; i++)
    mg_cover_place_fit (cover, fits[i]);

  for (guint i = 0; i < candidates->n_cells; i++)
    {
      *cell = mg_candidates_locate (candidates, i);
      if (mg_position_get_piece_at (position, cell->x, cell->y) == MG_NO_PIECE &&
          mg_cover_count (cover, i, 1) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Why the last of the first @n_fits of @fits is wrong, though it breaks no rule. Forced moves are
 * followed only from the newest piece, since later ones would lie in their way. */
static MgHintType
explain_mistake (const MgCandidates *candidates,
                 const MgPosition *position,
                 const MgFit *fits,
                 guint n_fits,
                 MgHint *hint)
{
  if (find_stranded_cell (candidates, position, fits, n_fits, &hint->cell))
    return MG_HINT_STRANDS;
  if (n_fits == mg_position_get_n_placed (position) &&
      mg_step_refute_last (candidates, fits, n_fits, &hint->refutation))
    return MG_HINT_REFUTED;
  return MG_HINT_MISPLACED;
}

/* The @n_fits placed @fits have no solution together: blames the first that spoils it. */
static gboolean
find_mistake (MgSolver *solver,
              const MgPosition *position,
              const MgFit *fits,
              guint n_fits,
              const MgStop *stop,
              MgHint *hint)
{
  for (; n_fits > 0; n_fits--)
    {
      MgSolutions found = mg_solver_find (solver, fits, n_fits - 1, stop, NULL);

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
  if (!find_breach (position, hint->piece, hint))
    hint->type =
        explain_mistake (mg_solver_get_candidates (solver, NULL), position, fits, n_fits, hint);

  return TRUE;
}

/* Takes from @solution the fit that covers the first empty cell. */
static void
take_from_solution (const MgPosition *position, const MgFit *solution, MgHint *hint)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgTile *empty = level->floor->tiles;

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
mg_hint_find (MgSolver *solver, const MgPosition *position, const MgStop *stop, MgHint *hint)
{
  MgFit fits[MG_MAX_PIECES];
  MgSolution solution;
  guint n_fits = mg_position_list_fits (position, fits);

  if (find_lone_breach (position, hint))
    return TRUE;

  const MgCandidates *candidates = mg_solver_get_candidates (solver, stop);
  MgSolutions found = mg_solver_find (solver, fits, n_fits, stop, &solution);

  if (candidates == NULL || found == MG_SOLUTIONS_UNKNOWN)
    return FALSE;
  if (found == MG_SOLUTIONS_NONE)
    return find_mistake (solver, position, fits, n_fits, stop, hint);

  /* A hint never needs a higher grade than the level has. */
  MgRating rating;

  mg_solver_rate (solver, stop, &rating);
  if (mg_step_find (candidates, rating.grade != MG_GRADE_NONE ? rating.grade : MG_GRADE_EXPERT,
                    fits, n_fits, stop, &hint->step))
    {
      hint->type = MG_HINT_STEP;
      hint->fit = hint->step.move;
      hint->technique = mg_technique_of_step (position, &hint->step);
    }
  else
    {
      take_from_solution (position, solution.fits, hint);
    }
  hint->piece = mg_position_find_unplaced (position, hint->fit.kind);

  return !mg_stop_is_due (stop);
}

MgSolutions
mg_hint_follow_all (MgSolver *solver, const MgStop *stop, MgHintFunc func, gpointer data)
{
  g_autoptr (MgPosition) position = mg_position_new (mg_solver_get_level (solver));
  MgHint hint;

  while (!mg_position_is_solved (position))
    {
      if (!mg_hint_find (solver, position, stop, &hint))
        return MG_SOLUTIONS_UNKNOWN;
      if (hint.type == MG_HINT_UNSOLVABLE)
        return MG_SOLUTIONS_NONE;
      if (!func (position, &hint, data))
        break;
      mg_position_lay (position, hint.fit);
    }

  return MG_SOLUTIONS_ONE;
}
