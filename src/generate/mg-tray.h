/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* The two rules that change which pieces the player gets. @spec is a copy of a cut's: all its clues
 * show, and its solution lists the pieces in their order. */

/* Fixes a few pieces where they belong. */
void mg_tray_fix_pieces (MgLevelSpec *spec, MgRandom *random);

/* Mixes in a few pieces from another cut of the picture, which therefore agree with every clue.
 * Returns FALSE if that has none that differ from the pieces of @spec. */
gboolean mg_tray_add_spares (MgLevelSpec *spec, MgRandom *random);

G_END_DECLS
