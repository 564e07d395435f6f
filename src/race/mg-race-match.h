/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race-message.h"

G_BEGIN_DECLS

#define MG_RACE_NO_SEAT (-1)
#define MG_RACE_COUNTDOWN 3
#define MG_RACE_LAST_CALL 60 /* counts for which a round goes on after it is won */

/* The rules of a race as its host applies them: seats, rounds and scores. It has no sockets and no
 * timers. */
typedef struct
{
  MgRaceState state;
  char tokens[MG_RACE_MAX_PLAYERS][MG_RACE_TOKEN_LENGTH + 1];
  guint level_versions[MG_RACE_MAX_PLAYERS];  /* the newest format that each player reads */
  MgPosition *positions[MG_RACE_MAX_PLAYERS]; /* each in its player's own level, once dealt */
  MgLevel *level;                             /* of the round, with its solution */
  guint serial;
  gint64 started_at;
} MgRaceMatch;

void mg_race_match_clear (MgRaceMatch *self);

/* The seat for the sender of @hello: the one they had, known by its token or else by the name of
 * someone who is not here; or a free one; or that of someone who is not here, who is then
 * forgotten. MG_RACE_NO_SEAT comes with a @reason. */
int mg_race_match_seat (MgRaceMatch *self, const MgRaceMessage *hello, MgRaceReason *reason);

/* The player is no longer here. During a match the seat is kept, unless @presence frees it. */
void mg_race_match_unseat (MgRaceMatch *self, guint seat, MgRacePresence presence);

/* Starts the countdown to the next round, on a generated @level. */
void mg_race_match_prepare (MgRaceMatch *self, MgLevel *level);

/* One count of either countdown. The last starts the round, or ends it. */
void mg_race_match_count (MgRaceMatch *self);

/* Whether the player's game is new enough for the level of the round. */
gboolean mg_race_match_can_deal (const MgRaceMatch *self, guint seat);

/* Makes @deal the message that gives a player the round: the level without its solution, with the
 * clues of their handicap, and their position. It borrows from @self. */
void mg_race_match_deal (MgRaceMatch *self, guint seat, MgRaceMessage *deal);

/* Takes in a "position" message, and ranks the player if it solves the level. One that comes too
 * late is ignored. Returns FALSE if it breaks the rules. */
gboolean mg_race_match_report (MgRaceMatch *self, guint seat, const MgRaceMessage *position);

void mg_race_match_end_round (MgRaceMatch *self);

/* Goes back to the lobby with those who are here, and no scores. */
void mg_race_match_reset (MgRaceMatch *self);

G_END_DECLS
