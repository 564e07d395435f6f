/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* The marks that explain a hint, in board coordinates and on the terms of mg-draw.h. */

typedef enum
{
  MG_MARK_LOOK,
  MG_MARK_RIGHT,
  MG_MARK_WRONG,
} MgMark;

void mg_draw_cell_mark (cairo_t *cr, MgCell cell, MgMark mark);
void mg_draw_fit_mark (cairo_t *cr, const MgLevel *level, MgFit fit, MgMark mark);

/* A piece that is only imagined to lie at @fit. */
void mg_draw_supposed_piece (cairo_t *cr,
                             const MgLevel *level,
                             MgFit fit,
                             double opacity,
                             MgTheme theme);

/* A refuted candidate and the cell it strands. They share a colour and a number, @way + 1, and each
 * way has its own place within a cell, so that up to five can be told apart where they overlap. */
void mg_draw_way (cairo_t *cr, const MgLevel *level, MgFit fit, guint way, gboolean in_focus);
void mg_draw_stranded (cairo_t *cr, MgCell cell, guint way, gboolean in_focus);

G_END_DECLS
