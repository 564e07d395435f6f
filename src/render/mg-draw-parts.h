/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-tile.h"

G_BEGIN_DECLS

/* The parts of a board and a piece that need no level, which an unfinished design lacks. Only
 * the renderer and exports use this header. */

void mg_draw_frame (cairo_t *cr, const MgShape *board, MgTheme theme);
void mg_draw_cell (cairo_t *cr, MgTile cell, MgTheme theme);
void mg_draw_shape (cairo_t *cr,
                    const MgShape *shape,
                    MgCoat coat,
                    gboolean aligned,
                    MgPieceLook look,
                    MgTheme theme);

G_END_DECLS
