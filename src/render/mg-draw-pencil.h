/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"
#include "mg-pencil.h"

G_BEGIN_DECLS

/* What the tools to think with put on a board, in its coordinates and on the terms of mg-draw.h. */

void mg_draw_note (cairo_t *cr, const MgLevel *level, MgNoteSpot spot, MgNote note, MgTheme theme);
void mg_draw_inspected (cairo_t *cr, MgCell cell, MgTheme theme);

/* The number of ways that a cell has left, in its top right corner. */
void mg_draw_way_count (cairo_t *cr, MgCell cell, guint count, MgTheme theme);

/* One way of @piece. The clues show through its tiles. */
void mg_draw_way_on_show (cairo_t *cr,
                          const MgLevel *level,
                          guint piece,
                          MgFit fit,
                          gboolean crossed,
                          MgTheme theme);

G_END_DECLS
