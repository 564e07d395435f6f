/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

/* A move as a saved game writes it (docs/saved-games.md). */

/* Reads the move at the start of @text and returns its end, or NULL. The rules may yet forbid it.
 */
const char *mg_move_text_parse (const char *text, MgMove *move);
void mg_move_text_append (GString *out, MgMove move);

G_END_DECLS
