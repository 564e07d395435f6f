/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-race-host.h"

G_BEGIN_DECLS

/* A race from the invitation to the results. It owns the race, and shows the view for its phase. */
#define MG_TYPE_RACE_PAGE (mg_race_page_get_type ())
G_DECLARE_FINAL_TYPE (MgRacePage, mg_race_page, MG, RACE_PAGE, MgPage)

/* Leaves any race, and fills in the form to join another. */
void mg_race_page_offer (MgRacePage *self, const char *invitation);

/* NULL unless this player is hosting. */
MgRaceHost *mg_race_page_get_host (MgRacePage *self);

G_END_DECLS
