/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pencil.h"

G_BEGIN_DECLS

/* "blue", "seam" or "join" */
char *mg_note_text_name (const MgLevel *level, MgNote note);

/* The notes on show in @cell and on its edges, each after a comma: ", noted blue, noted seam
 * above".
 */
char *mg_note_text_list (const MgLevel *level, const MgPencil *pencil, MgCell cell);

/* A number below 2¹⁶ that changes whenever that list does. */
guint mg_note_text_summarize (const MgPencil *pencil, MgCell cell);

G_END_DECLS
