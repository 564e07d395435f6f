/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-picture.h"

#include "mg-cut.h"

#include <glib/gi18n.h>

#define MAX_PERCENT_ALIKE 90
#define MAX_CELLS_TOLD_BY_SHAPE 49 /* up to here, outlines alone can fix where the pieces go */

static gboolean
is_same_after (const MgShape *board, MgOrientation change)
{
  g_autoptr (MgShape) trimmed = mg_shape_trim (board, NULL);
  g_autoptr (MgShape) turned = mg_shape_orient (trimmed, change);

  return mg_shape_compare (trimmed, turned) == 0;
}

static const MgTile *
find_plain_cell (const MgShape *board)
{
  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    if (!mg_glaze_is_letter (tile->glaze))
      return tile;
  return NULL;
}

static guint
count_neighbours (const MgShape *board, int x, int y)
{
  return (mg_shape_at (board, x - 1, y) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x + 1, y) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x, y - 1) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x, y + 1) != MG_GLAZE_NONE);
}

/* A cell of an island of one or two: neither it nor any cell beside it has two neighbours. */
static const MgTile *
find_scrap (const MgShape *board)
{
  static const MgCell around[] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    {
      gboolean is_scrap = TRUE;

      for (guint i = 0; is_scrap && i < G_N_ELEMENTS (around); i++)
        {
          int x = tile->x + around[i].x;
          int y = tile->y + around[i].y;

          is_scrap =
              mg_shape_at (board, x, y) == MG_GLAZE_NONE || count_neighbours (board, x, y) < 2;
        }

      if (is_scrap)
        return tile;
    }

  return NULL;
}

static gboolean
is_nearly_one_glaze (const MgShape *board)
{
  guint counts[G_MAXUINT8 + 1] = { 0 };

  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    if (++counts[(guint8) tile->glaze] * 100 > board->n_tiles * MAX_PERCENT_ALIKE)
      return TRUE;
  return FALSE;
}

char *
mg_picture_find_ambiguity (const MgShape *board, gboolean flip)
{
  if (board->n_tiles > MAX_CELLS_TOLD_BY_SHAPE && is_nearly_one_glaze (board))
    return g_strdup (_ ("Nearly all of the picture is one glaze, so its pieces could go anywhere. "
                        "Add more detail."));
  if (is_same_after (board, MG_TURN_HALF))
    return g_strdup (_ ("The picture looks the same after a half turn, which would give a second "
                        "solution. Change a cell to break the symmetry."));
  for (MgOrientation mirroring = MG_FLIPPED; flip && mirroring < MG_N_ORIENTATIONS; mirroring++)
    if (is_same_after (board, mirroring))
      return g_strdup (_ ("The picture is its own mirror image, so flipped pieces give a second "
                          "solution. Change a cell, or do not let pieces flip."));
  return NULL;
}

char *
mg_picture_find_fault (const MgShape *board)
{
  if (board == NULL || board->n_tiles < 2 * MG_CUT_MIN_TILES)
    return g_strdup (_ ("The picture is too small to cut into pieces."));
  if (board->n_tiles > MG_MAX_CELLS)
    return g_strdup_printf (_ ("The picture has too many cells: %u, and the limit is %d."),
                            board->n_tiles, MG_MAX_CELLS);

  const MgTile *plain = find_plain_cell (board);
  const MgTile *scrap = find_scrap (board);

  if (plain != NULL)
    return g_strdup_printf (
        _ ("The cell in row %d, column %d is plain. Every cell of a picture needs a glaze."),
        plain->y + 1, plain->x + 1);
  if (scrap != NULL)
    return g_strdup_printf (
        _ ("The part of the picture in row %d, column %d is too small for a piece of three tiles."),
        scrap->y + 1, scrap->x + 1);
  return NULL;
}
