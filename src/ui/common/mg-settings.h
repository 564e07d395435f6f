/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The game's settings. Their schema is found even in a prefix that XDG_DATA_DIRS does not name. */
GSettings *mg_settings_new (void);

/* Gives the children of @widget the action "settings.KEY", which sets @key. */
void mg_settings_offer (GSettings *self, const char *key, GtkWidget *widget);

G_END_DECLS
