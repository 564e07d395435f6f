/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-walk.h"

G_BEGIN_DECLS

/* "Rare Glaze" */
const char *mg_technique_get_label (MgTechnique self);

/* A sentence or two that teach it. */
const char *mg_technique_get_summary (MgTechnique self);

/* One beat of a hint that gives a move. "This piece" and "this way" are those that the beat shows.
 * @mark (nullable) says what the rule in its cause demands, in place of a general sentence. */
char *mg_step_text_say (const MgHint *hint, const MgBeat *beat, const char *mark);

G_END_DECLS
