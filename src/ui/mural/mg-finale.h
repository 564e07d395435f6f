/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-wall-view.h"

G_BEGIN_DECLS

/* Lies over a wall, and celebrates its last panel: a gleam crosses the picture, and tiles in its
 * colours burst from below. With reduced motion it does nothing. */
#define MG_TYPE_FINALE (mg_finale_get_type ())
G_DECLARE_FINAL_TYPE (MgFinale, mg_finale, MG, FINALE, GtkWidget)

/* Waits for the zoom to end first. @view shows @mural, and lasts as long as the window. */
void mg_finale_play (MgFinale *self, MgWallView *view, const MgPack *mural);

G_END_DECLS
