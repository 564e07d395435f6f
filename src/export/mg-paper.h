/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* Pieces as they are printed: flat, and edged in black. The terms are those of mg-draw.h. This
 * header is private to this folder. */

void mg_paper_draw_piece (cairo_t *cr,
                          const MgLevel *level,
                          guint piece,
                          MgOrientation orientation,
                          MgTheme theme);

/* The pieces in their places, with a white gap round each. */
void mg_paper_draw_answer (cairo_t *cr,
                           const MgLevel *level,
                           const MgSolution *solution,
                           MgTheme theme);

G_END_DECLS
