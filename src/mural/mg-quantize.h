/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MG_QUANTIZE_MAX_CELLS 49
#define MG_QUANTIZE_MAX_GLAZES 8

/* Sorts @colors, which are 0xrrggbb, into a few groups that look alike. @glazes gets the number of
 * each one's group, which is under MG_QUANTIZE_MAX_GLAZES. */
void mg_quantize (const guint32 *colors, guint n_cells, guint *glazes);

G_END_DECLS
