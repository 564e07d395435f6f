/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the start and the saving of a move, with few levels and with many. */

#include <stdlib.h>
#include <time.h>

#include "mg-daily.h"
#include "mg-test-store.h"

#define N_MOVES 500

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

/* The CPU time of this thread, which other programs do not add to. */
static double
get_milliseconds_worked (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median (double *times)
{
  qsort (times, N_MOVES, sizeof *times, compare_doubles);
  return times[N_MOVES / 2];
}

/* What the home page asks for whenever the store has changed. */
static void
changed_cb (MgStore *store, MgDaily *daily)
{
  mg_store_get_latest (store);
  mg_daily_get_streaks (daily);
  mg_daily_get_info (daily, mg_daily_get_today (daily), MG_GRADE_MEDIUM);
}

static void
time_scan (MgTestStore *self, guint n_levels)
{
  gint64 start = g_get_monotonic_time ();
  double worked = get_milliseconds_worked ();
  double first = 0;
  double longest = 0;

  self->store = mg_store_new (self->folder);

  GListModel *list = mg_store_get_own_entries (self->store);
  g_autoptr (MgDaily) daily = mg_daily_new (self->store);

  g_signal_connect_object (self->store, "changed", G_CALLBACK (changed_cb), daily, 0);
  while (!mg_store_get_loaded (self->store))
    {
      double before = get_milliseconds_worked ();

      g_main_context_iteration (NULL, TRUE);

      double taken = get_milliseconds_worked () - before;

      longest = MAX (longest, taken);
      if (first == 0 && g_list_model_get_n_items (list) > 0)
        first = milliseconds_since (start);
    }

  g_print ("  first batch %.1f ms, whole scan %.1f ms, longest turn of the main loop %.2f ms\n",
           first, milliseconds_since (start), longest);
  g_print ("  main thread during the scan %.1f ms\n", get_milliseconds_worked () - worked);
  g_assert_cmpuint (g_list_model_get_n_items (list), ==, n_levels);
}

static void
time_moves (MgTestStore *self)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
  double on_main[N_MOVES];
  double to_disk[N_MOVES];

  for (guint i = 0; i < N_MOVES; i++)
    {
      gint64 start = g_get_monotonic_time ();
      double before = get_milliseconds_worked ();

      mg_test_play (session, "ab", (int) i % 5);
      on_main[i] = get_milliseconds_worked () - before;
      g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
      to_disk[i] = milliseconds_since (start);
    }

  g_print ("  a move: main thread %.3f ms, until synced %.2f ms (medians of %d)\n",
           get_median (on_main), get_median (to_disk), N_MOVES);
}

int
main (void)
{
  static const guint sizes[] = { 5, 1000, 10000 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      MgTestStore fixture;

      mg_test_store_set_up (&fixture, NULL);
      mg_test_store_quit (&fixture);
      mg_test_store_fill (&fixture, sizes[i]);
      mg_test_store_fill_days (&fixture, 2 * sizes[i]);

      g_print ("%u levels, %u saves\n", sizes[i], 3 * sizes[i]);
      time_scan (&fixture, sizes[i]);
      time_moves (&fixture);
      mg_test_store_tear_down (&fixture, NULL);
    }

  return EXIT_SUCCESS;
}
