/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-timing.h"

#include <time.h>

double
mg_timing_read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

void
mg_timing_record (GArray *times, double start)
{
  double elapsed = mg_timing_read_clock () - start;

  g_array_append_val (times, elapsed);
}

static int
compare_times (const void *first, const void *second)
{
  const double *a = first;
  const double *b = second;

  return (*a > *b) - (*a < *b);
}

double
mg_timing_get_percentile (GArray *times, guint percent)
{
  g_array_sort (times, compare_times);
  return g_array_index (times, double, MIN (times->len * percent / 100, times->len - 1));
}
