/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* Copies the share code of @level, and says so in a toast. @widget is in an MgWindow. */
void mg_share_copy_code (GtkWidget *widget, MgLevel *level);

/* Asks where to, and then saves the finished mosaic off the main thread. @parent is an MgWindow. */
void mg_share_save_image (GtkWindow *parent, MgGame *solved);

/* Looks for the answer off the main thread, then shows the print dialog. @parent is an MgWindow. */
void mg_share_print (GtkWindow *parent, MgLevel *level);

G_END_DECLS
