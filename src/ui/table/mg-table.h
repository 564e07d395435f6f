/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-hinter.h"
#include "mg-think-tools.h"

G_BEGIN_DECLS

/* Everything a game is played on: the board, the tray, the progress line and the buttons for the
 * selected piece, laid out to suit the room and wired to the input devices. */
#define MG_TYPE_TABLE (mg_table_get_type ())
G_DECLARE_FINAL_TYPE (MgTable, mg_table, MG, TABLE, GtkWidget)

/* A table needs a game before it is first shown. @hinter is NULL if its mode has no hints. */
void mg_table_set_game (MgTable *self, MgGame *game, MgHinter *hinter);

/* Shows the buttons of these tools to think with, until the next game; see mg_think_bar_offer(). */
void mg_table_offer_tools (MgTable *self, MgThinkTools tools, MgThinkTools introduced);

/* Puts a new @panel in the place of the tray and its buttons, or brings them back if it is NULL. */
void mg_table_show_panel (MgTable *self, GtkWidget *panel);

/* Makes the board smaller in its room, so that something can be drawn around it. */
void mg_table_leave_rim (MgTable *self, gboolean rim);

/* Where the board's cells and its whole room are. FALSE until it has been laid out. */
gboolean mg_table_locate_board (MgTable *self, graphene_rect_t *cells, graphene_rect_t *room);

G_END_DECLS
