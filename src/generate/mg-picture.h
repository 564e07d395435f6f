/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shape.h"

G_BEGIN_DECLS

/* A sentence for the player on why no level can be cut from @board (nullable), or NULL if nothing
 * is plainly wrong with it. */
char *mg_picture_find_fault (const MgShape *board);

/* The same for what allows a second solution whatever the clues, where pieces may @flip or not. */
char *mg_picture_find_ambiguity (const MgShape *board, gboolean flip);

G_END_DECLS
