/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pane.h"

G_BEGIN_DECLS

/* The room that the buttons take, below the board or beside it. */
#define MG_ZOOM_VIEW_BAR 36

/* A board that can be zoomed and panned: by keys, the wheel, a pinch and scrollbars, and by buttons
 * that show where the fitted cells are small. Its children in a template become the layers of its
 * MgPane. */
#define MG_TYPE_ZOOM_VIEW (mg_zoom_view_get_type ())
G_DECLARE_FINAL_TYPE (MgZoomView, mg_zoom_view, MG, ZOOM_VIEW, GtkWidget)

MgPane *mg_zoom_view_get_pane (MgZoomView *self);

/* Watches for pinches from @host, the view or an ancestor, ahead of the controllers that it has. */
void mg_zoom_view_watch_pinches (MgZoomView *self, GtkWidget *host);
gboolean mg_zoom_view_is_pinching (MgZoomView *self);

/* While two fingers mean something else, they do not pinch. */
void mg_zoom_view_allow_pinch (MgZoomView *self, gboolean allowed);

/* Where one finger draws, it takes two to pan. */
void mg_zoom_view_reserve_finger (MgZoomView *self);

/* Whether the board is zoomed, or so small that its buttons show. */
gboolean mg_zoom_view_is_in_use (MgZoomView *self);

/* Whether zoom has put the board at @pixels of the pane out of sight, or under a scrollbar. */
gboolean mg_zoom_view_hides (MgZoomView *self, graphene_point_t pixels);

G_END_DECLS
