/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* The page where a level is played: its header bar, its table and the "game." actions. */
#define MG_TYPE_PLAY_PAGE (mg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MgPlayPage, mg_play_page, MG, PLAY_PAGE, AdwBin)

void mg_play_page_set_game (MgPlayPage *self, MgGame *game);

G_END_DECLS
