/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-daily.h"

G_BEGIN_DECLS

/* A button for a day's twist, which activates "win.play-twist", above one for each of its four
 * grades, which activates "win.play-daily". */
#define MG_TYPE_DAILY_GRADES (mg_daily_grades_get_type ())
G_DECLARE_FINAL_TYPE (MgDailyGrades, mg_daily_grades, MG, DAILY_GRADES, AdwBin)

void mg_daily_grades_show (MgDailyGrades *self, MgDaily *daily, guint32 day);

G_END_DECLS
