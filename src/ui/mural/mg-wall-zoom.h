/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-wall-view.h"

G_BEGIN_DECLS

#define MG_WALL_ZOOM_MILLISECONDS 700

/* Returns FALSE if @widget shows no mural just now. */
typedef gboolean (*MgFramingFunc) (gpointer widget, MgFraming *framing);

/* The way onto a page: the mural moves from where the last page had it to where this one has, and
 * the child then fades in. The child takes input all along. */
#define MG_TYPE_WALL_ZOOM (mg_wall_zoom_get_type ())
G_DECLARE_FINAL_TYPE (MgWallZoom, mg_wall_zoom, MG, WALL_ZOOM, AdwBin)

/* For a page that is about to be shown. @target is in the child, and @view, which has the pixels,
 * lasts as long as the window. */
void mg_wall_zoom_play (MgWallZoom *self,
                        MgWallView *view,
                        MgFraming from,
                        MgFramingFunc locate,
                        gpointer target);
gboolean mg_wall_zoom_is_playing (MgWallZoom *self);

G_END_DECLS
