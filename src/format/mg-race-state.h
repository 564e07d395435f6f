/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"

G_BEGIN_DECLS

#define MG_RACE_MAX_PLAYERS 8
#define MG_RACE_MAX_ROUNDS 9
#define MG_RACE_MAX_HANDICAP 3 /* in quarters of the cells that hold no clue */
#define MG_RACE_MAX_NAME 24    /* characters */
#define MG_RACE_NAME_SIZE (4 * MG_RACE_MAX_NAME + 1)
#define MG_RACE_RULE_LIST_SIZE 256
#define MG_RACE_HOST_SEAT 0

typedef enum
{
  MG_RACE_PHASE_LOBBY,
  MG_RACE_PHASE_PREPARING, /* the level is being made */
  MG_RACE_PHASE_COUNTDOWN,
  MG_RACE_PHASE_PLAYING,
  MG_RACE_PHASE_RESULTS,
} MgRacePhase;

typedef enum
{
  MG_RACE_PRESENCE_NONE, /* the seat is free */
  MG_RACE_PRESENCE_HERE,
  MG_RACE_PRESENCE_AWAY, /* the connection broke; the round waits */
  MG_RACE_PRESENCE_LEFT, /* on purpose; the round does not wait */
} MgRacePresence;

typedef struct
{
  guint size; /* cells a side */
  MgGrade grade;
  gboolean guided;
  guint n_rounds;
} MgRaceRules;

typedef struct
{
  MgRacePresence presence;
  char name[MG_RACE_NAME_SIZE];
  gboolean ready;
  guint handicap;
  guint n_placed;
  guint rank;         /* in this round, from 1; 0 until the player finishes */
  guint milliseconds; /* taken to finish */
  guint points;       /* won in this round */
  guint score;        /* won in the match */
} MgRacePlayer;

/* All that every player may know about a race. It never says where a piece lies. */
typedef struct
{
  MgRacePhase phase;
  MgRaceRules rules;
  guint round;     /* from 1; 0 in the lobby */
  guint countdown; /* seconds until the round starts or, once it is won, ends; otherwise 0 */
  MgRacePlayer players[MG_RACE_MAX_PLAYERS]; /* by seat */
  char level_rules[MG_RACE_RULE_LIST_SIZE];  /* their names, with commas between them */
} MgRaceState;

/* Makes the UTF-8 @text fit to be shown beside other text: cut short, trimmed, and without control
 * characters. Returns FALSE if nothing is left. */
gboolean mg_race_clean_name (const char *text, char name[MG_RACE_NAME_SIZE]);

guint mg_race_state_count (const MgRaceState *self, MgRacePresence presence);

/* Whether the last round has been played. */
gboolean mg_race_state_is_over (const MgRaceState *self);

/* Whether the host may start a round: the first needs two players, all ready. */
gboolean mg_race_state_can_start (const MgRaceState *self);

/* Fills @seats with the taken ones, from the highest score down, and returns how many they are. */
guint mg_race_state_list_standings (const MgRaceState *self, guint seats[MG_RACE_MAX_PLAYERS]);

G_END_DECLS
