/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* The form that hosts a race or joins one.
 *
 * Signals:
 *   "started"   (MgRace *, MgRaceHost *) the host is NULL for a guest
 *   "failed"    (const char *) a sentence for the player; NULL withdraws it */
#define MG_TYPE_RACE_START (mg_race_start_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceStart, mg_race_start, MG, RACE_START, AdwBin)

void mg_race_start_set_settings (MgRaceStart *self, GSettings *settings);

/* Fills in the form, and leaves joining to the player. */
void mg_race_start_set_invitation (MgRaceStart *self, const char *text);

G_END_DECLS
