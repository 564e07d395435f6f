/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

/* How far, in cells, a piece will jump to reach a fit. */
#define MG_SNAP_RADIUS 1.5

/* Finds the fit nearest to @piece, held in @orientation with its top left at @corner. */
gboolean mg_snap_nearest (const MgPosition *position,
                          guint piece,
                          MgOrientation orientation,
                          MgPoint corner,
                          MgFit *fit);

/* Whether @fit is where the player meant a piece to go that is held at @corner by @pointer. It is
 * not if another piece has pushed it out from under the pointer. */
gboolean mg_snap_was_aimed (const MgPosition *position,
                            guint piece,
                            MgFit fit,
                            MgPoint corner,
                            MgPoint pointer);

/* Finds where the placed @piece goes when @change (MG_TURN_RIGHT, MG_TURN_LEFT or MG_FLIPPED) is
 * made about the board cell @pivot, sliding it as far as it must. If that has no fit, it goes
 * on turning the same way; a flip goes on to the other mirror images. Orientations that look like
 * the present one are passed over. */
gboolean mg_snap_turn (const MgPosition *position,
                       guint piece,
                       MgCell pivot,
                       MgOrientation change,
                       MgFit *fit);

G_END_DECLS
