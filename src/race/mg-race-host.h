/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-race.h"
#include "mg-rule-choice.h"

G_BEGIN_DECLS

/* The game that hosts a race. It listens from its making until it is closed. Its own player takes
 * part like any other, through an MgRace, which is also where the state is read. A request that
 * does not suit the phase changes nothing.
 *
 * Signals:
 *   "failed"   (const GError *) no level could be made, and the round did not start */
#define MG_TYPE_RACE_HOST (mg_race_host_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceHost, mg_race_host, MG, RACE_HOST, GObject)

/* @address is one of mg_race_address_list(). @name has passed mg_race_clean_name(). */
MgRaceHost *mg_race_host_new (const char *address,
                              const char *name,
                              const MgRaceTiming *timing,
                              GError **error);

/* Tells the others and stops listening, as dropping the last reference does. Nothing else may be
 * called afterwards. */
void mg_race_host_close (MgRaceHost *self);

MgRace *mg_race_host_get_race (MgRaceHost *self);
const MgInvitation *mg_race_host_get_invitation (MgRaceHost *self);

/* In the lobby. */
void mg_race_host_set_rules (MgRaceHost *self, const MgRaceRules *rules);

/* The rules that the levels of the coming rounds use; at first, plain glazes. */
MgRuleChoice mg_race_host_get_level_rules (MgRaceHost *self);
void mg_race_host_set_level_rules (MgRaceHost *self, MgRuleChoice rules);
void mg_race_host_remove (MgRaceHost *self, guint seat);

/* Counts from the next round. */
void mg_race_host_set_handicap (MgRaceHost *self, guint seat, guint handicap);

/* Starts the next round, if mg_race_state_can_start(). */
void mg_race_host_start (MgRaceHost *self);

/* Stops waiting for those who have not finished. */
void mg_race_host_end_round (MgRaceHost *self);

/* From the results, back to the lobby. */
void mg_race_host_rematch (MgRaceHost *self);

G_END_DECLS
