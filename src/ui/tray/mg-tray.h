/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-thinker.h"

G_BEGIN_DECLS

/* The pieces that are not on the board, each in its own spot. A spot is a named button for the
 * keyboard and for screen readers, which the pointer passes through. The tray is one stop for Tab.
 * Where tiles are small, the selected piece is enlarged on a card over its spot.
 * Emits "piece-focused" and "piece-activated" with the piece. */
#define MG_TYPE_TRAY (mg_tray_get_type ())
G_DECLARE_FINAL_TYPE (MgTray, mg_tray, MG, TRAY, GtkWidget)

/* Shows the game of @thinker, with the pieces that it dims and the one whose way is on show. */
void mg_tray_set_thinker (MgTray *self, MgThinker *thinker);

/* The side of a tile of @piece in pixels: as large as the tray has room for, up to a limit that
 * applies from its next allocation. */
int mg_tray_get_cell (MgTray *self, guint piece);
void mg_tray_limit_cell (MgTray *self, int most);

/* Where the top left of @piece is when it lies in its spot in @orientation. */
graphene_point_t mg_tray_get_corner (MgTray *self, guint piece, MgOrientation orientation);

/* The piece whose spot or card is at @point, if it is in the tray, or else MG_NO_PIECE. */
int mg_tray_get_piece_at (MgTray *self, graphene_point_t point);

/* The piece whose spot is at @point, wherever that piece is, or else MG_NO_PIECE. */
int mg_tray_get_spot_at (MgTray *self, graphene_point_t point);

/* Draws the eye to the spot of @piece, or to none. */
void mg_tray_mark (MgTray *self, int piece);

/* Leaves a piece out while the stage draws it. */
void mg_tray_set_away (MgTray *self, guint piece, gboolean away);

G_END_DECLS
