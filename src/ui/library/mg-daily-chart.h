/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-daily.h"

G_BEGIN_DECLS

/* The times without hints of the last two weeks' daily levels: a row of bars for each grade. */
#define MG_TYPE_DAILY_CHART (mg_daily_chart_get_type ())
G_DECLARE_FINAL_TYPE (MgDailyChart, mg_daily_chart, MG, DAILY_CHART, GtkBox)

/* The chart hides while it has no time to show. */
void mg_daily_chart_show (MgDailyChart *self, MgDaily *daily);

G_END_DECLS
