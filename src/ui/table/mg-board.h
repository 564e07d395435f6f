/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"
#include "mg-sprites.h"

G_BEGIN_DECLS

/* Draws the board and the pieces that rest on it, and melts them into the picture on a win. What
 * moves is drawn by MgStage, so the board is not redrawn during a drag. It is a layer of an MgPane.
 */
#define MG_TYPE_BOARD (mg_board_get_type ())
G_DECLARE_FINAL_TYPE (MgBoard, mg_board, MG, BOARD, GtkDrawingArea)

void mg_board_set_game (MgBoard *self, MgGame *game);

/* The size that a board with the @bounds of mg_draw_get_bounds() takes with cells of @cell pixels.
 */
GtkRequisition mg_board_measure (MgBox bounds, int cell);
MgCanvas mg_board_get_canvas (MgBoard *self);

/* Between cells from the board's top left and the widget's own coordinates. */
graphene_point_t mg_board_to_pixels (MgBoard *self, MgPoint point);
MgPoint mg_board_from_pixels (MgBoard *self, graphene_point_t pixels);

/* The sprite of a piece at board scale, with the rim and selection it has now. */
const MgSprite *mg_board_get_sprite (MgBoard *self,
                                     guint piece,
                                     MgOrientation orientation,
                                     gboolean lifted);
const MgSprite *mg_board_get_ghost (MgBoard *self, guint piece, MgOrientation orientation);

/* Leaves a piece out while the stage draws it. */
void mg_board_set_away (MgBoard *self, guint piece, gboolean away);

G_END_DECLS
