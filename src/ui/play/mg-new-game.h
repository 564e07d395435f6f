/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The content of the New Game dialog. It generates a level on a worker, emits "generated" with a
 * pointer to the MgLevel, and closes. Closing it sooner stops the worker. */
#define MG_TYPE_NEW_GAME (mg_new_game_get_type ())
G_DECLARE_FINAL_TYPE (MgNewGame, mg_new_game, MG, NEW_GAME, AdwBin)

GtkWidget *mg_new_game_new (GSettings *settings);

G_END_DECLS
