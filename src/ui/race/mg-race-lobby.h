/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* Where players gather before a match, and the host picks its rules. */
#define MG_TYPE_RACE_LOBBY (mg_race_lobby_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceLobby, mg_race_lobby, MG, RACE_LOBBY, AdwBin)

/* Shows @race as it is now. @host is NULL for a guest. */
void mg_race_lobby_show (MgRaceLobby *self, MgRace *race, MgRaceHost *host);

G_END_DECLS
