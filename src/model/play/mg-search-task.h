/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-stop.h"

G_BEGIN_DECLS

/* How long a search may keep a player waiting before the game says that it does not know yet. */
#define MG_PATIENCE_MILLISECONDS 1500

/* Runs on a worker. It writes its result into @data, and returns soon after @stop is due. */
typedef void (*MgSearchFunc) (gpointer data, const MgStop *stop);

/* Runs @func off the main thread, for at most @seconds unless that is 0. Takes @data. */
void mg_search_task_run (MgSearchFunc func,
                         gpointer data,
                         GDestroyNotify free_data,
                         guint seconds,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* The data, which lives as long as @result. NULL if the task was cancelled, even after the search
 * ended, so a callback that gets data may trust its user_data. */
gpointer mg_search_task_finish (GAsyncResult *result);

G_END_DECLS
