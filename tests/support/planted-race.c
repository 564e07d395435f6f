/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A worker and the main thread both change a number, but only the worker takes the lock. The thread
 * sanitizer must object, or its silence about the tests means nothing. With an argument both take
 * the lock, and it must not. */

#include <gio/gio.h>

#include "mg-test-wait.h"

static GMutex lock;
static int number;

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_mutex_lock (&lock);
  number++;
  g_mutex_unlock (&lock);
  g_task_return_boolean (task, TRUE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  gboolean careful = argc > 1;

  g_task_run_in_thread (task, work);

  /* The order is certain, since two accesses at the very same moment can escape the sanitizer. */
  mg_test_wait_until (g_task_get_completed (task));
  if (careful)
    g_mutex_lock (&lock);
  int seen = number++;
  if (careful)
    g_mutex_unlock (&lock);

  return seen != 1;
}
