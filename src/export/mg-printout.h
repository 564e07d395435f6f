/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* A level on paper: its board, and its pieces to cut out at the same scale, on as many pages as
 * they need. Lengths are in points, and a page is @width × @height without its margins. */
typedef struct _MgPrintout MgPrintout;

/* @level must outlive the result. */
MgPrintout *mg_printout_new (const MgLevel *level, double width, double height);
void mg_printout_free (MgPrintout *self);

/* The answer is not among these pages. */
guint mg_printout_get_n_pages (const MgPrintout *self);
void mg_printout_draw_page (const MgPrintout *self, cairo_t *cr, guint page);

/* One page with the n_pieces fits of @solution, in any order. */
void mg_printout_draw_answer (const MgPrintout *self, cairo_t *cr, const MgSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPrintout, mg_printout_free)

G_END_DECLS
