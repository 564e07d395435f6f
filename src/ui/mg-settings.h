/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The game's settings. Their schema is found even in a prefix that XDG_DATA_DIRS does not name. */
GSettings *mg_settings_new (void);

G_END_DECLS
