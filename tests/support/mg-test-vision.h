/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"

G_BEGIN_DECLS

/* The distance in Oklab, where black to white is 1, between two 0xrrggbb colours for whoever sees
 * them as most alike: with full colour vision, protanopia, deuteranopia or tritanopia. */
double mg_test_least_distance (guint32 a, guint32 b);

/* Fails the test, naming the colours, unless all that @palette gives are clearly apart from each
 * other, in lightness too, and from an empty cell. */
void mg_test_check_palette (const MgPalette *palette);

G_END_DECLS
