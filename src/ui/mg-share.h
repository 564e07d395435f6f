/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-level.h"

G_BEGIN_DECLS

/* Copies the share code of @level, and says so in a toast. @widget is in an MgWindow. */
void mg_share_copy_code (GtkWidget *widget, MgLevel *level);

/* Looks for the answer off the main thread, and then shows the print dialog. */
void mg_share_print (GtkWindow *parent, MgLevel *level);

G_END_DECLS
