/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-recipe.h"

G_BEGIN_DECLS

/* mg_recipe_generate() on a worker, for a @recipe without a picture. The title is translated.
 * Cancelling stops it, and gives G_IO_ERROR_CANCELLED. */
void mg_generate_async (const MgRecipe *recipe,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
MgLevel *mg_generate_finish (GAsyncResult *result, GError **error);

G_END_DECLS
