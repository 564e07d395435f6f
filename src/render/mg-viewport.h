/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* Cells smaller than this are hard to hit. */
#define MG_VIEWPORT_SMALL_CELL 24

/* Which part of a board is in sight, and how large. A board that is smaller than the viewport is
 * centred, and a larger one leaves no gap at an edge. Only these functions write the fields.
 * Pixels count from the viewport's top left, and cells from the board's. */
typedef struct
{
  MgBox bounds; /* of all that is drawn, in cells */
  MgCell size;  /* in pixels, like all below */
  int fitted;   /* the side of a cell that shows the whole board */
  int cell;
  double zoom;   /* @cell before it is rounded, or 0 while it follows @fitted */
  MgCell origin; /* where the board's top left is */
} MgViewport;

/* The pixels that @bounds take with cells of @cell. */
MgCell mg_viewport_measure (MgBox bounds, int cell);

/* The largest cell, from 1 to @most_cell, with which @bounds fit in @size. */
int mg_viewport_find_fit (MgBox bounds, MgCell size, int most_cell);

/* A zoomed board keeps its cell, and what is at its top left. */
void mg_viewport_resize (MgViewport *self, MgBox bounds, MgCell size, int most_cell);

gboolean mg_viewport_is_zoomed (const MgViewport *self);
int mg_viewport_get_largest (const MgViewport *self);

MgPoint mg_viewport_to_pixels (const MgViewport *self, MgPoint point);
MgPoint mg_viewport_from_pixels (const MgViewport *self, MgPoint pixels);

/* The cells in sight. */
MgBox mg_viewport_get_sight (const MgViewport *self);

/* Makes cells @cell pixels large, with @point at @pixels, as nearly as the limits allow. */
void mg_viewport_zoom (MgViewport *self, double cell, MgPoint point, MgPoint pixels);

/* The cell that is one step larger or smaller, by the sign of @direction. */
int mg_viewport_get_step (const MgViewport *self, int direction);

/* How many pixels are out of sight at the left and the top. */
MgCell mg_viewport_get_scroll (const MgViewport *self);
void mg_viewport_set_scroll (MgViewport *self, MgCell scroll);

/* Pans no further than shows @box and a little around it, or its middle if it is too large. */
void mg_viewport_reveal (MgViewport *self, MgBox box);

/* How fast to pan for something carried at @pixels, in pixels a second. */
MgPoint mg_viewport_get_drift (const MgViewport *self, MgPoint pixels);

/* @area is the part of the board that has been drawn, in pixels from the board's top left. If it
 * lacks any that is in sight, this moves it there, with some to spare, and returns TRUE. */
gboolean mg_viewport_cover (const MgViewport *self, cairo_rectangle_int_t *area);

G_END_DECLS
