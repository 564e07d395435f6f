/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-day-text.h"

#include <glib/gi18n.h>

#include "mg-daily-level.h"

char *
mg_describe_short_day (guint32 day)
{
  /* Translators: a short date such as “Dec 25, 2026”, in the format of g_date_time_format(). */
  return mg_describe_day_as (day, _ ("%b %-d, %Y"));
}

char *
mg_describe_day_as (guint32 day, const char *format)
{
  GDate date = mg_day_to_date (CLAMP (day, 1, MG_DAILY_LAST_DAY));
  g_autoptr (GDateTime) noon = g_date_time_new_utc (
      g_date_get_year (&date), (int) g_date_get_month (&date), g_date_get_day (&date), 12, 0, 0);

  return g_date_time_format (noon, format);
}

char *
mg_describe_day (guint32 day)
{
  /* Translators: a date in full, in the format of g_date_time_format(). */
  return mg_describe_day_as (day, _ ("%A, %B %-d, %Y"));
}
