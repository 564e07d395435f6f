/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-hint.h"

G_BEGIN_DECLS

/* A position on a small level in which one technique gives the one next step, and the hint for it.
 * The same arguments give the same position. Returns NULL if stopped. */
MgPosition *mg_practice_find (MgTechnique technique,
                              guint64 seed,
                              const MgStop *stop,
                              MgHint *hint);

G_END_DECLS
