/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The "win." actions that start a game, or pass on its result. */
void mg_play_page_add_actions (MgNavigator *navigator);

G_END_DECLS
