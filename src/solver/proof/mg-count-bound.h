/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-stop.h"

G_BEGIN_DECLS

/* Spends a moment on trying to prove from one @solution that @level has more than G_MAXUINT64
 * solutions, which on a wide board a count would take minutes to find out. FALSE proves nothing. */
gboolean mg_count_is_surely_too_large (const MgLevel *level,
                                       const MgSolution *solution,
                                       const MgStop *stop);

G_END_DECLS
