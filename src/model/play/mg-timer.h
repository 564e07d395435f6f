/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Microseconds, like g_get_monotonic_time(). */
typedef gint64 (*MgClockFunc) (void);
typedef void (*MgTickFunc) (gpointer user_data);

/* A stopwatch. Its clock is the monotonic one, which stands still in suspend and ignores the time
 * of day; a test may put another in @clock while it is stopped. */
typedef struct
{
  MgClockFunc clock;
  MgTickFunc tick;
  gpointer user_data;
  gint64 banked; /* microseconds counted before @started_at */
  gint64 started_at;
  guint source; /* not 0 while it counts */
} MgTimer;

/* @tick is called as each second is completed. Stop the timer before its
 * memory goes. */
void mg_timer_init (MgTimer *self, MgTickFunc tick, gpointer user_data);

void mg_timer_set_counting (MgTimer *self, gboolean counting);

guint64 mg_timer_get_milliseconds (const MgTimer *self);

/* Also stops it. */
void mg_timer_reset (MgTimer *self, guint64 milliseconds);

G_END_DECLS
