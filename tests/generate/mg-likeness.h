/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* A text that two levels share if one is the other turned or mirrored. */
char *mg_likeness_new (const MgLevel *level);

G_END_DECLS
