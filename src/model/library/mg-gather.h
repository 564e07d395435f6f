/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* Reads the level of each MgEntry of @entries on a worker, and makes a pack of them in that order.
 * Each has the title that the player knows it by. Both texts are nullable. */
void mg_gather_async (GListModel *entries,
                      const char *title,
                      const char *description,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);
MgPack *mg_gather_finish (GAsyncResult *result, GError **error);

/* A copy of @level with another title. */
MgLevel *mg_level_new_retitled (const MgLevel *level, const char *title);

G_END_DECLS
