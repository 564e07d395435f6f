/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The actions that copy and print the level of whichever page is on show. */
void mg_share_add_actions (MgNavigator *navigator);

G_END_DECLS
