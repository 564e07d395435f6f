/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"

G_BEGIN_DECLS

#define MG_QUANTIZE_MAX_CELLS 49

/* A picture of @width × @height cells, with a palette of the few glazes that come nearest to
 * @colors, which are 0xrrggbb in reading order. */
MgLevelSpec *mg_quantize (const guint32 *colors, int width, int height);

G_END_DECLS
