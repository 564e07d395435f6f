/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"
#include "mg-navigator.h"

G_BEGIN_DECLS

/* Each asks where to, and then saves off the main thread. What is saved is taken at once, since a
 * link may replace it while the dialog is open. */
void mg_save_image_as (MgNavigator *navigator, MgGame *solved);

/* A finished @mural, as large as a wallpaper. */
void mg_save_mural_as (MgNavigator *navigator, MgShelf *mural);

/* Takes @text, a level file. @toast is static, and is shown once it has been saved. */
void mg_save_level_as (MgNavigator *navigator, char *text, const char *stem, const char *toast);

/* The application stays until a save has ended, even if the window does not. The first returns the
 * data for the save's callback. The second takes it, and returns NULL if nobody is left to tell. */
gpointer mg_save_begin (MgNavigator *navigator);
MgNavigator *mg_save_end (gpointer data);

G_END_DECLS
