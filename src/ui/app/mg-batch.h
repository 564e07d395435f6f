/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Reads the GFiles in @files, plays the first and adds the others to My Levels. They get one
 * message between them, once all have been read. */
void mg_batch_open (MgNavigator *navigator, GPtrArray *files);

G_END_DECLS
