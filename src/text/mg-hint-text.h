/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-walk.h"

G_BEGIN_DECLS

/* The beats of a hint about @position, in the game's words. */

/* "What If · way 1 of 3", or NULL if the beat has no heading. */
char *mg_hint_text_heading (const MgHint *hint, const MgBeat *beat);

/* The sentences that go with the marks on the board. */
char *mg_hint_text_say (const MgPosition *position, const MgHint *hint, const MgBeat *beat);

/* All of it for someone who does not see the marks: which piece is meant, and how it lies. */
char *mg_hint_text_speak (const MgPosition *position, const MgHint *hint, const MgBeat *beat);

G_END_DECLS
