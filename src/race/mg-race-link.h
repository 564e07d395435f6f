/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-race-message.h"

G_BEGIN_DECLS

#define MG_RACE_MAX_RATE 60       /* messages read in a "rate" interval; the rest wait */
#define MG_RACE_MAX_BACKLOG 65536 /* bytes that may wait for a peer to read them */
#define MG_RACE_MAX_SILENT_BEATS 4

/* Every interval of a race, in milliseconds, so that a test can shorten the one it is about. */
typedef struct
{
  guint handshake; /* for a new connection to be admitted */
  guint heartbeat; /* between pings */
  guint rate;      /* see MG_RACE_MAX_RATE */
  guint throttle;  /* for which wrong secrets are remembered */
  guint publish;   /* changes within it reach the players as one */
  guint start;     /* a count of the countdown before a round */
  guint last_call; /* a count of the countdown after a round is won */
  guint retry;     /* between attempts to reconnect */
} MgRaceTiming;

#define MG_RACE_TIMING_DEFAULT ((MgRaceTiming){ 5000, 5000, 1000, 30000, 50, 1000, 1000, 2000 })

/* Messages over one connection. It never blocks, and holds a bounded amount of memory whatever the
 * peer does.
 *
 * Signals, emitted only from the main loop:
 *   "received"   (const MgRaceMessage *)
 *   "broken"     (const GError *) the link closed itself. The error is in MG_LEVEL_ERROR if the
 * peer sent something that is not a message */
#define MG_TYPE_RACE_LINK (mg_race_link_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceLink, mg_race_link, MG, RACE_LINK, GObject)

/* The link breaks unless it is established within the time for a handshake. */
MgRaceLink *mg_race_link_new (GSocketConnection *connection, const MgRaceTiming *timing);

/* Ends the handshake. From now on the link pings, and breaks if the peer falls silent. */
void mg_race_link_establish (MgRaceLink *self);

void mg_race_link_send (MgRaceLink *self, const MgRaceMessage *message);
void mg_race_link_send_bye (MgRaceLink *self, MgRaceReason reason);

/* Closes the connection and drops a reference. No signal follows, even from within a handler. */
void mg_race_link_destroy (MgRaceLink *self);

G_END_DECLS
