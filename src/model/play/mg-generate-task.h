/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-generator.h"

G_BEGIN_DECLS

/* mg_generate() on a worker, with the title translated. Cancelling stops it, and gives
 * G_IO_ERROR_CANCELLED. */
void mg_generate_async (int width,
                        int height,
                        MgGrade grade,
                        guint64 seed,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
MgLevel *mg_generate_finish (GAsyncResult *result, GError **error);

G_END_DECLS
