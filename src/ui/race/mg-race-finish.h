/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race.h"

G_BEGIN_DECLS

/* What takes the place of the tray once the player has finished a round. */
#define MG_TYPE_RACE_FINISH (mg_race_finish_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceFinish, mg_race_finish, MG, RACE_FINISH, AdwBin)

/* It follows @race by itself. */
GtkWidget *mg_race_finish_new (MgRace *race);

G_END_DECLS
