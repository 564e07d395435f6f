/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-generator.h"

G_BEGIN_DECLS

/* A day is a date of the calendar, with no time zone, counted as a Julian day as in GDate. */
#define MG_DAILY_LAST_DAY 3652059 /* 9999-12-31 */

/* The day that @time falls on in its own time zone. */
guint32 mg_day_from_time (GDateTime *time);
GDate mg_day_to_date (guint32 day);

/* The width and height of the daily levels of @grade. */
int mg_daily_level_get_side (MgGrade grade);

/* The level of @day, from 1 to MG_DAILY_LAST_DAY. It is the same on every machine and in every
 * release; only its title is translated. */
MgLevel *mg_daily_level_generate (guint32 day, MgGrade grade, const MgStop *stop, GError **error);

G_END_DECLS
