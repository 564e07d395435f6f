/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* Paints a picture of 4 to 12 cells a side: a spec with a palette, no pieces, and a connected board
 * of glazes that touches all four sides and is unchanged by no turn. Its title is in English, so
 * that a seed gives the same file everywhere, and is a message id that gettext can translate. */
MgLevelSpec *mg_ornament_paint (MgRandom *random, int width, int height);

G_END_DECLS
