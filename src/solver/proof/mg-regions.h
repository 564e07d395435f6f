/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cover.h"

G_BEGIN_DECLS

/* Whether the empty cells have a connected region that the pieces left cannot fill: no choice of
 * them has its area, or it has more of one colour of a chessboard than they can make up for. FALSE
 * proves nothing. */
gboolean mg_regions_refute (const MgCover *cover);

/* The same for the inside of a search: it argues only once the empty cells have come apart. */
gboolean mg_regions_refute_split (const MgCover *cover);

G_END_DECLS
