/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Shows the play page with @session. */
void mg_play_open_session (MgNavigator *navigator, MgSession *session);

/* Each plays the level once it is ready, unless something else has been asked for since. */
void mg_play_open_entry (MgNavigator *navigator, MgEntry *entry);
void mg_play_open_level (MgNavigator *navigator, MgLevel *level);
void mg_play_open_generated (MgNavigator *navigator, MgLevel *level);
void mg_play_open_challenge (MgNavigator *navigator, MgLevel *level, MgChallenge challenge);
void mg_play_open_daily (MgNavigator *navigator, guint32 day, MgGrade grade);

G_END_DECLS
