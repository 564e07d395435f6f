/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* One player: whether they are ready or, after a round, how they did. */
#define MG_TYPE_RACE_PLAYER_ROW (mg_race_player_row_get_type ())
G_DECLARE_FINAL_TYPE (MgRacePlayerRow, mg_race_player_row, MG, RACE_PLAYER_ROW, GtkListBoxRow)

/* Shows whoever is in @seat now. With a @host (nullable) the row has a menu of its powers. */
void mg_race_player_row_show (MgRacePlayerRow *self, MgRace *race, MgRaceHost *host, guint seat);

G_END_DECLS
