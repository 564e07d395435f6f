/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-thinker.h"

G_BEGIN_DECLS

/* What the tool at work has to say, or NULL if there is none. */
char *mg_think_text_status (MgThinker *thinker);

/* The same for a screen reader, which also needs the way on show in words. */
char *mg_think_text_speak (MgThinker *thinker);

/* Which pieces suit the inspected cell. */
char *mg_think_text_inspection (MgThinker *thinker);

/* What is now noted at @spot. */
char *mg_think_text_note (MgThinker *thinker, MgNoteSpot spot);

/* A caption for a level that introduces @tool. */
const char *mg_think_text_introduce (MgThinkTools tool);

G_END_DECLS
