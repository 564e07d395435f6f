/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-race-host.h"

G_BEGIN_DECLS

/* The host's invitation, to read out or to copy. */
#define MG_TYPE_RACE_INVITATION (mg_race_invitation_get_type ())
G_DECLARE_FINAL_TYPE (MgRaceInvitation, mg_race_invitation, MG, RACE_INVITATION, GtkBox)

void mg_race_invitation_show (MgRaceInvitation *self, MgRaceHost *host);

/* The same in a dialog. @window has the action "copy-invitation". */
void mg_race_invitation_present (GtkWindow *window, MgRaceHost *host);

G_END_DECLS
