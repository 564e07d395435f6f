/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

void mg_race_add_actions (MgNavigator *navigator);

/* Puts the invitation in @text into the form for joining. Nothing connects until the player asks.
 */
void mg_race_open_invitation (MgNavigator *navigator, const char *text);

G_END_DECLS
