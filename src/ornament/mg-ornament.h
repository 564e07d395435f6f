/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* Paints a picture of 4 to 12 cells a side: a spec with a palette, no pieces, and a connected board
 * of glazes that touches all four sides and is unchanged by no turn. Its title is in English, so
 * that a seed gives the same file everywhere, and is a message id that gettext can translate. */
MgLevelSpec *mg_ornament_paint (MgRandom *random, int width, int height);

/* The same from a far wider range. The picture is its own mirror image, one way or the other, if it
 * @is_mirrored, and else far from it. */
MgLevelSpec *mg_ornament_compose (MgRandom *random, int width, int height, gboolean is_mirrored);

/* Such a picture, not mirrored, of a subject in a landscape. Those of successive @scene numbers,
 * from 1, go through the subjects before one comes back, but for any that does not suit the size.
 */
MgLevelSpec *mg_ornament_compose_scene (MgRandom *random, int width, int height, guint scene);

G_END_DECLS
