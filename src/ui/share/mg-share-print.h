/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-navigator.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* These look for answers and grades off the main thread, then show the print dialog. */
void mg_share_print (MgNavigator *navigator, MgLevel *level);
void mg_share_print_pack (MgNavigator *navigator, MgPack *pack);

/* The switches of the print dialog, as a floating widget. Preferences show them too, since the
 * print portal's dialog has no room for an application's own. */
AdwPreferencesGroup *mg_share_print_new_options (GSettings *settings);

G_END_DECLS
