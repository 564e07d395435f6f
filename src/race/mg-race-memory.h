/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race.h"

G_BEGIN_DECLS

/* A game that crashed never hears that the match is over, so an invitation also lapses. */
#define MG_RACE_MEMORY_SPAN (3 * G_TIME_SPAN_HOUR)

/* Keeps a guest's invitation in @settings while there is a match to go back to, and forgets it
 * when there is none. Call it whenever @race has changed, and after leaving it. */
void mg_race_memory_update (GSettings *settings, MgRace *race);

/* The invitation that is kept at the real time @now, or an empty string. */
char *mg_race_memory_recall (GSettings *settings, gint64 now);

G_END_DECLS
