/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-design-cells.h"

guint
mg_design_count_uncut (const MgDesign *self)
{
  g_autoptr (MgShape) uncut = mg_design_get_piece (self, MG_UNCUT, NULL);

  return uncut->n_tiles;
}

static MgShape *
map_cells (const MgDesign *self, MgGlaze (*show) (MgDesignCell cell, guint piece), guint piece)
{
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      grid[y * self->width + x] = show (self->cells[y][x], piece);

  return mg_shape_new (self->width, self->height, grid);
}

static MgGlaze
show_glaze (MgDesignCell cell, guint piece)
{
  return cell.glaze;
}

static MgGlaze
show_clue (MgDesignCell cell, guint piece)
{
  return cell.clue || cell.glaze == MG_GLAZE_NONE ? cell.glaze : MG_GLAZE_PLAIN;
}

static MgGlaze
show_piece (MgDesignCell cell, guint piece)
{
  return cell.piece == piece ? cell.glaze : MG_GLAZE_NONE;
}

MgShape *
mg_design_get_picture (const MgDesign *self)
{
  return map_cells (self, show_glaze, MG_UNCUT);
}

MgShape *
mg_design_get_piece (const MgDesign *self, guint piece, MgCell *corner)
{
  g_autoptr (MgShape) in_place = map_cells (self, show_piece, piece);

  return mg_shape_trim (in_place, corner);
}

MgDesignCell
mg_design_get_first_cell (const MgDesign *self, guint piece)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].piece == piece)
        return self->cells[y][x];

  return (MgDesignCell){ MG_GLAZE_NONE };
}

MgShape *
mg_design_get_clues (const MgDesign *self)
{
  return map_cells (self, show_clue, 0);
}
