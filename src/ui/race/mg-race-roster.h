/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* The list of players, from the highest score down. */
#define MG_TYPE_RACE_ROSTER (mg_race_roster_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceRoster, mg_race_roster, MG, RACE_ROSTER, AdwBin)

/* @host is nullable. */
void mg_race_roster_show (MgRaceRoster *self, MgRace *race, MgRaceHost *host);

G_END_DECLS
