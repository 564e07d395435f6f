/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-draw.h"
#include "mg-game.h"

G_BEGIN_DECLS

/* What a drawing area cannot give: an invisible, named widget over each cell of the board, for the
 * keyboard focus and for screen readers. The pointer passes through it. It is one stop for Tab,
 * and the arrow keys move a cursor within it. Emits "cursor-moved", "cell-activated", and
 * "cursor-focused" whenever a cell takes the focus. */
#define MG_TYPE_CELL_GRID (mg_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (MgCellGrid, mg_cell_grid, MG, CELL_GRID, GtkWidget)

void mg_cell_grid_set_game (MgCellGrid *self, MgGame *game);

MgCell mg_cell_grid_get_cursor (MgCellGrid *self);
void mg_cell_grid_set_cursor (MgCellGrid *self, MgCell cell);

/* Its columns and rows. */
MgCell mg_cell_grid_get_size (MgCellGrid *self);

/* When the focus comes to the grid, a cursor outside @sight moves to the nearest cell. */
void mg_cell_grid_set_sight (MgCellGrid *self, MgBox sight);

/* Names the cells of a board that is not a game's. */
typedef struct
{
  guint (*summarize) (gpointer data, MgCell cell); /* not 0; changes whenever the name does */
  char *(*describe) (gpointer data, MgCell cell);
  gpointer data;
} MgCellNamer;

void mg_cell_grid_set_board (MgCellGrid *self, const MgShape *board, MgCellNamer namer);
void mg_cell_grid_update_names (MgCellGrid *self);

G_END_DECLS
