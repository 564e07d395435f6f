/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* Murals, on the terms of mg-draw.h. The top left cell of the whole picture is at 0, 0, and there
 * is no frame. */

/* The cells that the panel at @index spans. */
MgBox mg_draw_get_panel_bounds (const MgPack *mural, guint index);

/* A solved panel, at its place and in its true colours. */
void mg_draw_panel (cairo_t *cr,
                    const MgPack *mural,
                    guint index,
                    const MgSolution *solution,
                    MgTheme theme);

/* The whole wall. @solutions has one for each panel, or NULL where that is still bare plaster,
 * which tells nothing of its glazes. If @solutions itself is NULL, all are. */
void mg_draw_mural (cairo_t *cr,
                    const MgPack *mural,
                    const MgSolution *const *solutions,
                    MgTheme theme);

/* A finished picture from its colours alone, which are 0xrrggbb in reading order. */
void mg_draw_colors (cairo_t *cr, const guint32 *colors, int width, int height);

G_END_DECLS
