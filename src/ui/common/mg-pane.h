/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-viewport.h"

G_BEGIN_DECLS

/* The scrollable inside of an MgZoomView. Its children are layers, one over the other. Each is as
 * large as the pane, and draws the part of the board that the pane's viewport shows, so that zoom
 * costs no memory. An MgCellGrid is laid over the cells instead, and its cursor is kept in sight.
 * Emits "changed" when the viewport has. */
#define MG_TYPE_PANE (mg_pane_get_type ())
G_DECLARE_FINAL_TYPE (MgPane, mg_pane, MG, PANE, GtkWidget)

/* The pane that the widget @layer is in, or is. */
MgPane *mg_pane_of (gpointer layer);

void mg_pane_add_layer (MgPane *self, GtkWidget *layer);
const MgViewport *mg_pane_get_viewport (MgPane *self);

/* @bounds hold all that is drawn, in cells. A fitted cell has at most @most_cell pixels. */
void mg_pane_set_bounds (MgPane *self, MgBox bounds);
void mg_pane_set_most_cell (MgPane *self, int most_cell);

/* The fitted cell, if the pane had @size. */
int mg_pane_find_fit (MgPane *self, MgCell size);

/* As mg_viewport_zoom() and mg_viewport_reveal(). */
void mg_pane_zoom (MgPane *self, double cell, MgPoint point, MgPoint pixels);
void mg_pane_reveal (MgPane *self, MgBox box);
void mg_pane_fit (MgPane *self);

/* Something is being dragged at @pixels, until this is called with NULL. While it stays near an
 * edge the board pans and "drifted" (graphene_point_t *pixels) is emitted. Meanwhile nothing is
 * revealed. */
void mg_pane_carry (MgPane *self, const graphene_point_t *pixels);

G_END_DECLS
