/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* A race from the invitation to the results. It owns the race, and shows the view for its phase.
 *
 * Signals:
 *   "changed"   a race began, changed or was left */
#define MG_TYPE_RACE_PAGE (mg_race_page_get_type ())
G_DECLARE_FINAL_TYPE (MgRacePage, mg_race_page, MG, RACE_PAGE, AdwBin)

void mg_race_page_set_settings (MgRacePage *self, GSettings *settings);

/* Leaves any race, and fills in the form to join another. */
void mg_race_page_offer (MgRacePage *self, const char *invitation);

/* NULL while the form is on show. */
MgRace *mg_race_page_get_race (MgRacePage *self);

/* NULL unless this player is hosting. */
MgRaceHost *mg_race_page_get_host (MgRacePage *self);

/* Goes back to the form. If this player hosts, the race ends for everyone. */
void mg_race_page_leave (MgRacePage *self);

G_END_DECLS
