/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"
#include "mg-draw.h"

G_BEGIN_DECLS

/* What the editor shows, on the terms of mg-draw.h. */

/* The picture in its frame, with a rim round each piece and a ring on each clue. */
void mg_draw_design (cairo_t *cr, const MgDesign *design, MgTheme theme);

/* The marks of the rules, over that. */
void mg_draw_design_rules (cairo_t *cr, const MgDesign *design, MgTheme theme);

/* The box that holds the whole grid, its frame and those marks. */
MgBox mg_draw_get_design_bounds (const MgDesign *design);

/* A faint mark on each place outside the outline, where a cell can be added. */
void mg_draw_design_margin (cairo_t *cr, const MgDesign *design, MgTheme theme);

/* The pieces of @spec in rows, as large as fits a box of @width × @height. */
void mg_draw_loose_pieces (cairo_t *cr,
                           const MgLevelSpec *spec,
                           double width,
                           double height,
                           MgTheme theme);

/* One of the spare pieces, as large as fits such a box. */
void mg_draw_spare_piece (cairo_t *cr,
                          const MgDesign *design,
                          guint index,
                          double width,
                          double height,
                          MgTheme theme);

/* One tile, at 0, 0. */
void mg_draw_swatch (cairo_t *cr, const MgPalette *palette, MgGlaze glaze, MgTheme theme);

G_END_DECLS
