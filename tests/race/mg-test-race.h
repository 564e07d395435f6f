/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race-host.h"
#include "mg-test-wait.h"

G_BEGIN_DECLS

/* Everything here listens on 127.0.0.1, and connects there unless an invitation says otherwise. */

#define MG_TEST_NEVER G_MAXINT

/* What only delays takes no time, and no deadline ever comes. A test changes what it is about. */
#define MG_TEST_TIMING                                                                             \
  ((MgRaceTiming){ .handshake = MG_TEST_NEVER,                                                     \
                   .heartbeat = MG_TEST_NEVER,                                                     \
                   .throttle = MG_TEST_NEVER,                                                      \
                   .last_call = MG_TEST_NEVER })

/* A host called "Host", whose own player has joined. */
MgRaceHost *mg_test_host (MgRaceTiming timing);
const MgRaceState *mg_test_state (MgRaceHost *host);
const MgRacePlayer *mg_test_player (MgRaceHost *host, guint seat);

/* Returns once the player has joined or failed to. */
MgRace *mg_test_try_join (const MgInvitation *invitation, const char *name, MgRaceTiming timing);

/* A guest who has joined, and whom the host knows to be ready. */
MgRace *mg_test_join (MgRaceHost *host, const char *name);
void mg_test_assert_refused (const MgInvitation *invitation, const char *name, MgRaceError code);

void mg_test_await_phase (MgRace *race, MgRacePhase phase);
void mg_test_start (MgRaceHost *host);

/* Plays the first @n_pieces moves of the solution, or all of them if there are fewer. */
void mg_test_play (MgRace *race, guint n_pieces);

/* The far end of a connection, worked by hand. */
typedef struct
{
  GSocket *socket;
  GString *input;
} MgTestPeer;

MgTestPeer *mg_test_peer_connect (const MgInvitation *invitation);

/* Listens on a free port, which it puts in a made-up @invitation. */
GSocket *mg_test_listen (MgInvitation *invitation);
MgTestPeer *mg_test_peer_accept (GSocket *listener);

/* Connects, is welcomed into seat 1, and is known to be ready. */
MgTestPeer *mg_test_peer_join (MgRaceHost *host, const char *name);
void mg_test_peer_free (MgTestPeer *self);

char *mg_test_hello (const MgInvitation *invitation, const char *name);
void mg_test_peer_write (MgTestPeer *self, const char *text);
void mg_test_peer_send (MgTestPeer *self, const MgRaceMessage *message);

/* The next message, or NULL once the other end has hung up. */
MgRaceMessage *mg_test_peer_read (MgTestPeer *self);

/* Skips to the next message of @type, which must come. */
MgRaceMessage *mg_test_peer_await (MgTestPeer *self, MgRaceMessageType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgTestPeer, mg_test_peer_free)

G_END_DECLS
