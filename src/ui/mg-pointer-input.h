/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-board.h"
#include "mg-tray.h"

G_BEGIN_DECLS

/* Turns clicks and drags on the table into calls on the game. */
#define MG_TYPE_POINTER_INPUT (mg_pointer_input_get_type ())
G_DECLARE_FINAL_TYPE (MgPointerInput, mg_pointer_input, MG, POINTER_INPUT, GObject)

/* Adds its controllers to @table, which holds @board and @tray and owns the result. */
MgPointerInput *mg_pointer_input_new (GtkWidget *table, MgBoard *board, MgTray *tray);
void mg_pointer_input_set_game (MgPointerInput *self, MgGame *game);

G_END_DECLS
