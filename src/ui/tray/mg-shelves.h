/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-position.h"

G_BEGIN_DECLS

/* The tray's layout. Each piece has a square spot that it can turn in, and the spots stand on
 * shelves in the order they were dealt. Nothing here depends on where the pieces are now, which is
 * why each keeps its spot. */

/* Tiles smaller than this are too hard to read. */
#define MG_SHELVES_LEAST_CELL 14

/* The height that the shelves need in a tray of @width with tiles of @cell pixels; G_MAXINT if a
 * piece is too long for that width. */
int mg_shelves_measure (const MgPosition *position, int cell, int width);

/* The largest tile size, up to @most, at which everything shows in @width × @height. If nothing
 * will do it is MG_SHELVES_LEAST_CELL, or what the longest piece needs, and the tray has to scroll.
 */
int mg_shelves_choose_cell (const MgPosition *position, int most, int width, int height);

/* Fills @spots, in tray order, spreading them evenly over @width × @height. */
void mg_shelves_arrange (const MgPosition *position,
                         int cell,
                         int width,
                         int height,
                         GtkAllocation *spots);

G_END_DECLS
