/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-session.h"

G_BEGIN_DECLS

/* The "game." actions of one session, which keep their own enabled state. The boolean state of
 * "pause" says whether the game is paused; nothing else is enabled while it is. */
GSimpleActionGroup *mg_play_actions_new (MgSession *session);

/* The same without hints and pause, and with no way back from the finish. */
GSimpleActionGroup *mg_play_actions_new_for_race (MgGame *game);

/* Makes the keys for these actions work anywhere in the window while @widget is on screen. */
void mg_play_actions_add_shortcuts (GtkWidget *widget);

G_END_DECLS
