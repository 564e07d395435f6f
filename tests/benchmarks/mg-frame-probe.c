/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-frame-probe.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define SETTLE_MS 1200
#define WARM_UP_FRAMES 30
#define N_FRAMES 150

static struct
{
  GtkWindow *window;
  gboolean (*is_ready) (GtkWindow *window);
  MgFrameFunc change;
  gboolean started;
  guint n_painted;
  guint frame;
  gint64 last_tick;
  gint64 costs[N_FRAMES];
} probe;

static gint64
get_thread_microseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static int
compare_costs (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static gboolean
tick_cb (GtkWidget *window, GdkFrameClock *clock, gpointer user_data)
{
  gint64 now = get_thread_microseconds ();

  if (probe.frame >= WARM_UP_FRAMES)
    probe.costs[probe.frame - WARM_UP_FRAMES] = now - probe.last_tick;
  probe.last_tick = now;
  probe.change (probe.window, probe.frame++);
  if (probe.frame < WARM_UP_FRAMES + N_FRAMES)
    return G_SOURCE_CONTINUE;

  qsort (probe.costs, N_FRAMES, sizeof *probe.costs, compare_costs);
  g_print ("frame %" G_GINT64_FORMAT "\nlongest %" G_GINT64_FORMAT "\n", probe.costs[N_FRAMES / 2],
           probe.costs[N_FRAMES - 1]);
  exit (EXIT_SUCCESS);
}

static void
idled_cb (gpointer user_data)
{
  g_print ("idle %u\n", probe.n_painted);
  gtk_widget_add_tick_callback (GTK_WIDGET (probe.window), tick_cb, NULL, NULL);
}

static void
settled_cb (gpointer user_data)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("memory %ld\n", usage.ru_maxrss);
  if (probe.change == NULL)
    exit (EXIT_SUCCESS);

  probe.n_painted = 0;
  g_timeout_add_once (3000, idled_cb, NULL);
}

static void
painted_cb (void)
{
  probe.n_painted++;
  if (probe.started || (probe.is_ready != NULL && !probe.is_ready (probe.window)))
    return;

  probe.started = TRUE;
  g_print ("first %" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  g_timeout_add_once (SETTLE_MS, settled_cb, NULL);
}

static void
realize_cb (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "paint", painted_cb, NULL);
}

void
mg_frame_probe_watch (GtkWindow *window,
                      gboolean (*is_ready) (GtkWindow *window),
                      MgFrameFunc change)
{
  probe.window = window;
  probe.is_ready = is_ready;
  probe.change = change;
  g_signal_connect_after (window, "realize", G_CALLBACK (realize_cb), NULL);
}
