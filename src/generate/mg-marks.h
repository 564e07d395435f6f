/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-deduction.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* Hides marks of @level, which the @allowed steps must finish, so that they still do. Those that
 * stay are few, evenly spread, and shared fairly among their classes. Returns NULL if the result is
 * of a lower grade; else @n_steps is how many steps of the grade it takes. */
MgLevel *mg_marks_thin (const MgLevel *level,
                        MgAllowance allowed,
                        MgRandom *random,
                        const MgStop *stop,
                        guint *n_steps);

G_END_DECLS
