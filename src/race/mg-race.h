/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"
#include "mg-race-link.h"

G_BEGIN_DECLS

#define MG_RACE_MAX_RETRIES 30

#define MG_RACE_ERROR (mg_race_error_quark ())

/* Why a player is out of a race. Each has its own sentence. */
typedef enum
{
  MG_RACE_ERROR_UNREACHABLE,
  MG_RACE_ERROR_NOT_A_RACE,
  MG_RACE_ERROR_VERSION,
  MG_RACE_ERROR_SECRET,
  MG_RACE_ERROR_THROTTLED,
  MG_RACE_ERROR_FULL,
  MG_RACE_ERROR_NAME,
  MG_RACE_ERROR_REMOVED,
  MG_RACE_ERROR_HOST_LEFT,
  MG_RACE_ERROR_LOST,
} MgRaceError;

GQuark mg_race_error_quark (void);

typedef enum
{
  MG_RACE_STATUS_JOINING,
  MG_RACE_STATUS_JOINED,
  MG_RACE_STATUS_REJOINING, /* the connection broke, and is being made again */
  MG_RACE_STATUS_ENDED,
} MgRaceStatus;

/* A race as one player sees it. Moves made in its game reach the host by themselves, and the game
 * stays playable whatever becomes of the connection.
 *
 * Signals:
 *   "changed"   the status, the state or the game
 *   "tick"      a second of the round has passed */
#define MG_TYPE_RACE (mg_race_get_type ())
G_DECLARE_FINAL_TYPE (MgRace, mg_race, MG, RACE, GObject)

/* Starts to join. @name has passed mg_race_clean_name(). */
MgRace *mg_race_new (const MgInvitation *invitation, const char *name, const MgRaceTiming *timing);

/* For the host's own player, whose @connection needs no hello. */
MgRace *mg_race_new_seated (GSocketConnection *connection, const MgRaceTiming *timing);

/* Tells the host and ends the race, with no error and no signal, as dropping the last reference
 * does. */
void mg_race_leave (MgRace *self);

/* The one that a guest joined with. */
const MgInvitation *mg_race_get_invitation (MgRace *self);

MgRaceStatus mg_race_get_status (MgRace *self);

/* What ended the race, or NULL. */
const GError *mg_race_get_error (MgRace *self);

/* The last that the host told. It is NULL while joining, and stays so if that fails. */
const MgRaceState *mg_race_get_state (MgRace *self);
guint mg_race_get_seat (MgRace *self);

/* The game of the round being played or just ended, or NULL. */
MgGame *mg_race_get_game (MgRace *self);

/* The time spent on that game. */
guint64 mg_race_get_milliseconds (MgRace *self);

void mg_race_set_ready (MgRace *self, gboolean ready);

G_END_DECLS
