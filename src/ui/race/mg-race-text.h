/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race.h"

G_BEGIN_DECLS

/* Words for a race. All of them are plain text. */

/* "6×6 · Easy · Guided · 3 rounds" */
char *mg_race_text_rules (const MgRaceState *state);

/* "Round 2 of 3" */
char *mg_race_text_round (const MgRaceState *state);

/* "Place 2 in 1:05" for a player who has finished. */
char *mg_race_text_finish (const MgRacePlayer *player);

/* "Ada Wins the Round", or the match if it is over. */
char *mg_race_text_winner (MgRace *race);

G_END_DECLS
