/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Files that the user asks for, outside the data folder. An error's message gives the
 * cause, and leaves it to the caller to name the file. */

/* Afterwards a local @file holds all of @contents, or is as it was. A link is followed, and a pipe
 * or a device is written into. Blocks. */
gboolean mg_output_file_write (GFile *file, GBytes *contents, GError **error);

/* The same on a worker. The source object of the result is @file. */
void mg_output_file_write_async (GFile *file,
                                 GBytes *contents,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean mg_output_file_write_finish (GAsyncResult *result, GError **error);

/* As mg_output_file_write(), for a picture or a printout, which never takes the place of a level
 * or a pack. */
gboolean mg_output_file_write_export (GFile *file, GBytes *contents, GError **error);

/* The same for a pack, which may take the place of another pack. */
gboolean mg_output_file_write_pack (GFile *file, GBytes *contents, GError **error);

G_END_DECLS
