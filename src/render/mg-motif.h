/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mg-shape.h"

G_BEGIN_DECLS

/* Each letter has a motif, so that glazes can be told apart without their colours. This header is
 * private to the renderer, and @glaze is always a letter. */

const char *mg_motif_get_name (MgGlaze glaze);

/* Paints with the current source, about @radius each way from @center. */
void mg_motif_draw (cairo_t *cr, MgGlaze glaze, MgPoint center, double radius);

G_END_DECLS
