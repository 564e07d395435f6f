/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The game's settings. Their schema is found even in a prefix that XDG_DATA_DIRS does not name. */
GSettings *mg_settings_new (void);

/* Gives the children of @widget the action "settings.KEY", which sets @key. */
void mg_settings_offer (GSettings *self, const char *key, GtkWidget *widget);

/* Gives @window the size that it last had, and stores its size when it closes. */
void mg_settings_keep_size (GtkWindow *window);

G_END_DECLS
