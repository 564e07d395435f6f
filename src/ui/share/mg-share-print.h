/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Looks for the answer off the main thread, then shows the print dialog. */
void mg_share_print (MgNavigator *navigator, MgLevel *level);

G_END_DECLS
