/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* What takes the place of the tray once the level is solved. */
#define MG_TYPE_WIN_PANEL (mg_win_panel_get_type ())
G_DECLARE_FINAL_TYPE (MgWinPanel, mg_win_panel, MG, WIN_PANEL, AdwBin)

void mg_win_panel_set_game (MgWinPanel *self, MgGame *game);

G_END_DECLS
