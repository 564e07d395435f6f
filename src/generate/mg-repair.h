/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cut.h"
#include "mg-deduction.h"

G_BEGIN_DECLS

/* Recuts the places where the @allowed steps get stuck with every clue showing, until they finish
 * the level, and returns that. Takes @cut. Each recut uses up one of @recuts_left. Returns NULL
 * when they run out or stop helping, or if stopped. */
MgLevel *mg_repair (MgCut *cut,
                    MgAllowance allowed,
                    MgRandom *random,
                    guint *recuts_left,
                    const MgStop *stop);

G_END_DECLS
