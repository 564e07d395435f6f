/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Milliseconds of this thread's CPU time, so that other work on the machine counts for little. */
double mg_timing_read_clock (void);

/* Appends to @times, an array of doubles, how long ago the clock read @start. */
void mg_timing_record (GArray *times, double start);

/* Sorts @times, which is not empty. */
double mg_timing_get_percentile (GArray *times, guint percent);

G_END_DECLS
