/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Files that the user asks for, outside the data folder. These block. An error's message gives the
 * cause, and leaves it to the caller to name the file. */

/* Afterwards a local @file holds all of @contents, or is as it was. A link is followed, and a pipe
 * or a device is written into. */
gboolean mg_output_file_write (GFile *file, GBytes *contents, GError **error);

/* The same for a picture or a printout, which never takes the place of a level. */
gboolean mg_output_file_write_export (GFile *file, GBytes *contents, GError **error);

G_END_DECLS
