/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* What the player has solved, and how fast. */
#define MG_TYPE_STATS_PAGE (mg_stats_page_get_type ())
G_DECLARE_FINAL_TYPE (MgStatsPage, mg_stats_page, MG, STATS_PAGE, MgPage)

void mg_stats_page_add_actions (MgNavigator *navigator);

G_END_DECLS
