/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race-link.h"

G_BEGIN_DECLS

#define MG_RACE_MAX_STRANGERS 16 /* connections that have not given the secret yet */
#define MG_RACE_MAX_GUESSES 5    /* wrong secrets from one address before it is throttled */
#define MG_RACE_MAX_GUESSERS 256 /* addresses remembered; beyond them, all are throttled */

/* The listening socket of a race. It lets through only those who know the secret. */
typedef struct _MgRaceGate MgRaceGate;

/* Takes @link, whose peer gave the secret in @hello. */
typedef void (*MgRaceAdmitFunc) (MgRaceLink *link, const MgRaceMessage *hello, gpointer user_data);

/* Listens on @address (see mg_race_address_parse()), with a new secret, until it is freed. */
MgRaceGate *mg_race_gate_new (const char *address,
                              const MgRaceTiming *timing,
                              MgRaceAdmitFunc admit,
                              gpointer user_data,
                              GError **error);
void mg_race_gate_free (MgRaceGate *self);

const MgInvitation *mg_race_gate_get_invitation (const MgRaceGate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgRaceGate, mg_race_gate_free)

G_END_DECLS
