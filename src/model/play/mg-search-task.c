/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-search-task.h"

typedef struct
{
  MgSearchFunc func;
  gpointer data;
  GDestroyNotify free_data;
  MgStop stop;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  search->free_data (search->data);
  g_free (search);
}

static void
cancelled_cb (GCancellable *cancellable, MgStop *stop)
{
  mg_stop_request (stop);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Search *search = task_data;
  gulong handler =
      g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), &search->stop, NULL);

  search->func (search->data, &search->stop);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, search->data, NULL);
}

void
mg_search_task_run (MgSearchFunc func,
                    gpointer data,
                    GDestroyNotify free_data,
                    guint seconds,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_return_if_fail (G_IS_CANCELLABLE (cancellable));

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Search *search = g_new (Search, 1);

  *search = (Search){ func, data, free_data };
  if (seconds > 0)
    search->stop.deadline = g_get_monotonic_time () + (gint64) seconds * G_USEC_PER_SEC;

  g_task_set_source_tag (task, mg_search_task_run);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

gpointer
mg_search_task_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
