/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* The winner of a round or of the match, and the running score. */
#define MG_TYPE_RACE_RESULTS (mg_race_results_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceResults, mg_race_results, MG, RACE_RESULTS, AdwBin)

/* Shows @race as it is now. @host is NULL for a guest. */
void mg_race_results_show (MgRaceResults *self, MgRace *race, MgRaceHost *host);

G_END_DECLS
