/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-design.h"
#include "mg-pack-file.h"

G_BEGIN_DECLS

/* The contents of @file, cut off soon after @max_bytes, which is enough for a reader to see that it
 * is too large. Blocks. */
GBytes *mg_file_load_bounded (GFile *file,
                              gsize max_bytes,
                              GCancellable *cancellable,
                              GError **error);

/* Reads a level from any GFile, never taking in more than a level may hold.
 * Blocks. @warnings is as for mg_level_file_read(). */
MgLevel *mg_level_load (GFile *file,
                        GPtrArray *warnings,
                        GCancellable *cancellable,
                        GError **error);

/* The same on a worker, for a level or a pack. The source object of the result is @file. A draft
 * that is no level yet fails with G_IO_ERROR_PARTIAL_INPUT. */
void mg_mosaic_load_async (GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean mg_mosaic_load_finish (GAsyncResult *result,
                                MgMosaic *mosaic,
                                GPtrArray **warnings,
                                GError **error);

/* The same for editing, so the level may break the rules. A `solution` that is wrong is left out,
 * with a warning. */
void mg_design_load_async (GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
MgDesign *mg_design_load_finish (GAsyncResult *result, GPtrArray **warnings, GError **error);

/* Why a file that the user gave could not be loaded. The text lasts as long as @error. */
const char *mg_file_describe_failure (const GError *error);

/* The name of @file as a person knows it, in UTF-8, found without any I/O. */
char *mg_level_dup_file_name (GFile *file);

G_END_DECLS
