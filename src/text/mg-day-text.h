/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "Friday, December 25, 2026" for a Julian day. */
char *mg_describe_day (guint32 day);

/* "Dec 25, 2026" */
char *mg_describe_short_day (guint32 day);

/* @format is that of g_date_time_format(). */
char *mg_describe_day_as (guint32 day, const char *format);

G_END_DECLS
