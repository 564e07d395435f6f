/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"
#include "mg-position.h"

G_BEGIN_DECLS

/* The marks that explain a hint, in board coordinates and on the terms of mg-draw.h. */

typedef enum
{
  MG_MARK_LOOK,
  MG_MARK_RIGHT,
  MG_MARK_WRONG,
  MG_MARK_RULE,
} MgMark;

void mg_draw_cell_mark (cairo_t *cr, MgCell cell, MgMark mark);
void mg_draw_fit_mark (cairo_t *cr, const MgLevel *level, MgFit fit, MgMark mark);

/* A piece that is only imagined to lie at @fit. */
void mg_draw_supposed_piece (cairo_t *cr,
                             const MgLevel *level,
                             MgFit fit,
                             double opacity,
                             MgTheme theme);

/* The dashed outline of a supposed piece, with its place in a chain of them if @number is not 0. */
void mg_draw_supposed_outline (cairo_t *cr,
                               const MgLevel *level,
                               MgFit fit,
                               guint number,
                               gboolean is_blamed);

/* The marks of the rules once more, so that the @n_supposed pieces hide none of them. */
void mg_draw_rules_over_supposed (cairo_t *cr,
                                  const MgPosition *position,
                                  const MgFit *supposed,
                                  guint n_supposed,
                                  MgTheme theme);

/* A cross on a cell that nothing can cover. */
void mg_draw_stranded (cairo_t *cr, MgCell cell);

/* Rings the cells that @rule is about, as it bears on @cell (nullable). */
void mg_draw_rule_mark (cairo_t *cr, const MgLevel *level, const MgRule *rule, const MgCell *cell);

G_END_DECLS
