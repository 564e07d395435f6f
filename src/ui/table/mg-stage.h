/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-board.h"
#include "mg-tray.h"

G_BEGIN_DECLS

/* A clear layer over the board and the tray that draws all that moves: the piece in hand, its
 * ghost, and pieces on their way to where the game says they are. The game never waits for it. */
#define MG_TYPE_STAGE (mg_stage_get_type ())
G_DECLARE_FINAL_TYPE (MgStage, mg_stage, MG, STAGE, GtkWidget)

/* @board and @tray show @game too, and outlive the stage. */
void mg_stage_set_game (MgStage *self, MgGame *game, MgBoard *board, MgTray *tray);

G_END_DECLS
