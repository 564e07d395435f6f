/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cut.h"
#include "mg-deduction.h"

G_BEGIN_DECLS

/* Gives the level of a @cut other rules than all its clues. Returns NULL if the cut does not suit
 * them; the fewer @n_faults, the nearer it comes. */
typedef MgLevel *(*MgDressFunc) (const MgLevel *cut, gpointer data, guint *n_faults);

/* Recuts the places where the @allowed steps get stuck with every clue showing, or with the rules
 * of @dress (nullable), until they finish the level, and returns that. Takes @cut. Each recut uses
 * up one of @recuts_left. Returns NULL when they run out or stop helping, or if stopped. */
MgLevel *mg_repair (MgCut *cut,
                    MgDressFunc dress,
                    gpointer data,
                    MgAllowance allowed,
                    MgRandom *random,
                    guint *recuts_left,
                    const MgStop *stop);

G_END_DECLS
