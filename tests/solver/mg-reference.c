/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-reference.h"

#include "mg-oracle.h"
#include "mg-position.h"

#include <string.h>

/* Plays @fit with the first free piece of its kind, so that twins never trade places. */
static gboolean
play (MgPosition *position, MgFit fit)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgKind *kind = &level->kinds[fit.kind];
  guint piece = kind->first_piece;
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);

  while (piece < kind->first_piece + kind->count && mg_position_is_placed (position, piece))
    piece++;
  if (piece == kind->first_piece + kind->count || !mg_position_fits (position, piece, fit))
    return FALSE;

  fits[n_fits++] = fit;
  return mg_oracle_is_candidate (level, fits, n_fits) &&
         mg_position_apply (position, mg_move_place (piece, fit));
}

static gboolean
play_all (MgPosition *position, const MgFit *fits, guint n_fits)
{
  for (guint i = 0; i < n_fits; i++)
    if (!play (position, fits[i]))
      return FALSE;
  return TRUE;
}

/* Whatever covers the first empty cell does so with its own first tile. Each MgSolution
 * is appended to @solutions, which is nullable. */
static guint64
count_from (MgPosition *position, guint64 limit, GArray *solutions)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgTile *cell = level->board->tiles;
  const MgTile *end = cell + level->board->n_tiles;
  guint n_placed = mg_position_get_n_placed (position);
  guint64 count = 0;

  while (cell < end && (mg_position_get_piece_at (position, cell->x, cell->y) != MG_NO_PIECE ||
                        !mg_oracle_is_floor (level, (MgCell){ cell->x, cell->y })))
    cell++;

  if (cell == end)
    {
      MgSolution solution;

      solution.n_fits = mg_position_list_fits (position, solution.fits);
      if (solutions != NULL)
        g_array_append_val (solutions, solution);
      return 1;
    }

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct && count < limit; i++)
      {
        MgOrientation orientation = level->kinds[k].distinct[i];
        const MgTile *tile = level->kinds[k].shapes[orientation]->tiles;
        MgFit fit = { k, orientation, (gint8) (cell->x - tile->x), (gint8) (cell->y - tile->y) };

        if (!play (position, fit))
          continue;
        count += count_from (position, limit - count, solutions);
        mg_position_apply (position,
                           mg_move_to_tray (mg_position_get_placed (position, n_placed), 0));
      }

  return count;
}

guint64
mg_reference_count (MgLevel *level, const MgFit *fixed, guint n_fixed, guint64 limit)
{
  g_autoptr (MgPosition) position = mg_position_new (level);

  return play_all (position, fixed, n_fixed) ? count_from (position, limit, NULL) : 0;
}

gboolean
mg_reference_is_solution (MgLevel *level, const MgSolution *solution)
{
  g_autoptr (MgPosition) position = mg_position_new (level);

  return play_all (position, solution->fits, solution->n_fits) &&
         mg_oracle_is_solution (level, solution->fits, solution->n_fits);
}

/* Says what @fit looks like, and where its corner is, once the whole board is turned by @turn. */
static char *
describe_fit (const MgLevel *level, MgFit fit, MgOrientation turn, gboolean with_corner)
{
  const MgShape *shape = mg_level_get_shape (level, fit);
  g_autoptr (MgShape) turned = mg_shape_orient (shape, turn);
  MgCell corner = { MG_MAX_SIDE, MG_MAX_SIDE };

  for (guint i = 0; i < shape->n_tiles && with_corner; i++)
    {
      MgCell cell = { fit.x + shape->tiles[i].x, fit.y + shape->tiles[i].y };

      cell = mg_orientation_map_cell (turn, level->board->width, level->board->height, cell);
      corner = (MgCell){ MIN (corner.x, cell.x), MIN (corner.y, cell.y) };
    }

  return g_strdup_printf ("%d %s @%u*%u at %d,%d", turned->width, turned->grid,
                          level->kinds[fit.kind].align, level->kinds[fit.kind].count, corner.x,
                          corner.y);
}

static int
compare_lines (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
join_sorted (GPtrArray *lines)
{
  g_ptr_array_sort (lines, compare_lines);
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (char **) lines->pdata);
}

/* The board, every look of every piece, and every fit, all turned by @turn. */
static char *
describe_level (const MgLevel *level, MgOrientation turn)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgShape) board = mg_shape_orient (level->board, turn);

  g_ptr_array_add (lines, g_strdup_printf ("%d %s", board->width, board->grid));
  mg_oracle_describe_rules (level, turn, lines);
  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct; i++)
      {
        MgFit fit = { k, level->kinds[k].distinct[i] };

        g_ptr_array_add (lines, describe_fit (level, fit, turn, FALSE));
        for (fit.y = 0; fit.y < level->board->height; fit.y++)
          for (fit.x = 0; fit.x < level->board->width; fit.x++)
            if (mg_level_admits (level, fit))
              g_ptr_array_add (lines, describe_fit (level, fit, turn, TRUE));
      }

  return join_sorted (lines);
}

static char *
describe_solution (const MgLevel *level, const MgSolution *solution, MgOrientation turn)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < solution->n_fits; i++)
    g_ptr_array_add (lines, describe_fit (level, solution->fits[i], turn, TRUE));

  return join_sorted (lines);
}

/* Whether no symmetry gives @solution a description that sorts before its own. */
static gboolean
is_canonical (const MgLevel *level, const MgSolution *solution, const gboolean *is_symmetry)
{
  g_autofree char *own = describe_solution (level, solution, MG_UPRIGHT);

  for (guint turn = 1; turn < MG_N_ORIENTATIONS; turn++)
    if (is_symmetry[turn])
      {
        g_autofree char *other = describe_solution (level, solution, turn);

        if (strcmp (other, own) < 0)
          return FALSE;
      }

  return TRUE;
}

guint64
mg_reference_count_distinct (MgLevel *level)
{
  g_autoptr (MgPosition) position = mg_position_new (level);
  g_autoptr (GArray) solutions = g_array_new (FALSE, FALSE, sizeof (MgSolution));
  g_autofree char *upright = describe_level (level, MG_UPRIGHT);
  gboolean is_symmetry[MG_N_ORIENTATIONS] = { TRUE };
  guint64 count = 0;

  for (guint turn = 1; turn < MG_N_ORIENTATIONS; turn++)
    {
      g_autofree char *turned = describe_level (level, turn);

      is_symmetry[turn] = g_str_equal (turned, upright);
    }

  count_from (position, G_MAXUINT64, solutions);
  for (guint i = 0; i < solutions->len; i++)
    count += is_canonical (level, &g_array_index (solutions, MgSolution, i), is_symmetry);

  return count;
}
