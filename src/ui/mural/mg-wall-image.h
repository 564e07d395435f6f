/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-mural-view.h"
#include "mg-sprites.h"

G_BEGIN_DECLS

/* A part of a mural as pixels, drawn on a worker and kept. When the mural grows, only the new
 * panels are drawn. */
typedef struct _MgWallImage MgWallImage;

/* @widget owns the result, gives it its theme and scale, and is redrawn when it has new pixels. */
MgWallImage *mg_wall_image_new (GtkWidget *widget);
void mg_wall_image_free (MgWallImage *self);

/* Asks for the cells in @region, each @cell pixels wide. Asking for the same again costs nothing.
 * The old pixels serve until the new ones are ready. */
void mg_wall_image_request (MgWallImage *self, const MgMuralView *view, MgBox region, double cell);

/* Changes whenever the pixels do. */
guint mg_wall_image_get_revision (MgWallImage *self);

/* Stretches the region over @bounds. */
void mg_wall_image_snapshot (MgWallImage *self, GtkSnapshot *snapshot, graphene_rect_t bounds);

G_END_DECLS
