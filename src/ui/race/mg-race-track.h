/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race.h"

G_BEGIN_DECLS

/* A bar for each player that fills as they place pieces. */
#define MG_TYPE_RACE_TRACK (mg_race_track_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceTrack, mg_race_track, MG, RACE_TRACK, AdwBin)

/* Shows @race, which has a game, as it is now. */
void mg_race_track_show (MgRaceTrack *self, MgRace *race);

G_END_DECLS
