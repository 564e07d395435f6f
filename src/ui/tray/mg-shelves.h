/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-tray-order.h"

G_BEGIN_DECLS

/* The tray's layout. Each piece has a square spot that it can turn in, and the spots stand on
 * shelves in the tray's order. Nothing here depends on where the pieces are now, which is why each
 * keeps its spot. */
typedef struct
{
  guint n_spots;
  guint8 spans[MG_MAX_PIECES]; /* in tiles */
} MgShelves;

/* Tiles smaller than the first are too hard to read. A tray that has to scroll gains nothing from
 * being that small, and uses the second. */
#define MG_SHELVES_LEAST_CELL 15
#define MG_SHELVES_SCROLLING_CELL 20

void mg_shelves_init (MgShelves *self, const MgLevel *level, const MgTrayOrder *order);

/* The height that the shelves need in a tray of @width with tiles of @cell pixels; G_MAXINT if a
 * piece is too long for that width. */
int mg_shelves_measure (const MgShelves *self, int cell, int width);

/* The largest tile size, up to @most, at which everything shows in @width × @height. If none will
 * do it is MG_SHELVES_SCROLLING_CELL, or what the longest piece needs, and the tray has to scroll.
 */
int mg_shelves_choose_cell (const MgShelves *self, int most, int width, int height);

/* Fills @spots, in tray order, spreading them evenly over @width × @height. */
void mg_shelves_arrange (const MgShelves *self,
                         int cell,
                         int width,
                         int height,
                         GtkAllocation *spots);

/* The tile size for the selected piece, of @span tiles, where @view of the tray is in sight. It is
 * @cell unless that is small. */
int mg_shelves_enlarge_cell (int cell, int span, GtkRequisition view);

/* The card that shows @shape at that size: over the middle of its @spot, but inside @bounds. */
GtkAllocation mg_shelves_place_card (const MgShape *shape,
                                     int cell,
                                     GtkAllocation spot,
                                     GtkAllocation bounds);

G_END_DECLS
