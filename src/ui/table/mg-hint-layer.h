/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-board.h"
#include "mg-hinter.h"
#include "mg-tray.h"

G_BEGIN_DECLS

/* Lies exactly over the board and marks what a hint speaks of, there and in the tray. */
#define MG_TYPE_HINT_LAYER (mg_hint_layer_get_type ())
G_DECLARE_FINAL_TYPE (MgHintLayer, mg_hint_layer, MG, HINT_LAYER, GtkDrawingArea)

/* @board and @tray outlive the layer. */
void mg_hint_layer_set_hinter (MgHintLayer *self, MgHinter *hinter, MgBoard *board, MgTray *tray);

G_END_DECLS
