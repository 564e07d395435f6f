/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* Undo, redo, the buttons for the selected piece, and Sort. Flip is there only where the level
 * allows it, and Sort where there are many pieces. */
#define MG_TYPE_PIECE_TOOLS (mg_piece_tools_get_type ())
G_DECLARE_FINAL_TYPE (MgPieceTools, mg_piece_tools, MG, PIECE_TOOLS, GtkBox)

void mg_piece_tools_set_game (MgPieceTools *self, MgGame *game);

G_END_DECLS
