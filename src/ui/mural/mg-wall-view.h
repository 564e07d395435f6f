/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-wall.h"

G_BEGIN_DECLS

/* How a page shows a mural, in the coordinates of the window. */
typedef struct
{
  graphene_rect_t wall;    /* the whole of it, which may reach far beyond the window */
  graphene_rect_t opening; /* what it is seen through */
} MgFraming;

/* A whole mural in its frame, with a button over each panel that plays it. It is one stop for Tab,
 * and the arrow keys move within it. It belongs in a GtkViewport.
 *
 * Properties:
 *   "crowded"   read-only; the panels are too small for a finger while all are in view
 *   "enlarged"  they are then made large enough, and the viewport scrolls */
#define MG_TYPE_WALL_VIEW (mg_wall_view_get_type ())
G_DECLARE_FINAL_TYPE (MgWallView, mg_wall_view, MG, WALL_VIEW, GtkWidget)

void mg_wall_view_set_wall (MgWallView *self, MgWall *wall);

/* Chooses the panel that takes the focus next. */
void mg_wall_view_set_cursor (MgWallView *self, guint index);

/* An MgFramingFunc. */
gboolean mg_wall_view_locate (gpointer view, MgFraming *framing);

/* Draws the mural alone, anywhere. */
void mg_wall_view_snapshot_picture (MgWallView *self,
                                    GtkSnapshot *snapshot,
                                    graphene_rect_t bounds);

G_END_DECLS
