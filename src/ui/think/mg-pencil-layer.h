/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-thinker.h"

G_BEGIN_DECLS

/* Draws the notes, the inspected cell and what Ways shows over the board, and is hidden while there
 * are none. It is a layer of an MgPane. */
#define MG_TYPE_PENCIL_LAYER (mg_pencil_layer_get_type ())
G_DECLARE_FINAL_TYPE (MgPencilLayer, mg_pencil_layer, MG, PENCIL_LAYER, GtkDrawingArea)

void mg_pencil_layer_set_thinker (MgPencilLayer *self, MgThinker *thinker);

G_END_DECLS
