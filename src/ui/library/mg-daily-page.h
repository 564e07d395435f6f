/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The calendar of daily levels. */
#define MG_TYPE_DAILY_PAGE (mg_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (MgDailyPage, mg_daily_page, MG, DAILY_PAGE, MgPage)

void mg_daily_page_add_actions (MgNavigator *navigator);

G_END_DECLS
