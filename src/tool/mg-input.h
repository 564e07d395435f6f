/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pack-file.h"

G_BEGIN_DECLS

/* Loads the level at @path, or on standard input for "-". Warnings go to standard error under the
 * file's name, and so does the cause when it returns NULL. */
MgLevel *mg_input_load_level (const char *path);

/* The same for a picture, which needs no pieces. */
MgLevelSpec *mg_input_load_spec (const char *path);

/* That in two steps. The first stops one byte past MG_LEVEL_FILE_MAX_BYTES. */
GBytes *mg_input_load_bytes (const char *path);
MgLevelSpec *mg_input_parse_spec (const char *path, GBytes *contents);

/* The same for a level or a pack. @error (nullable) gets the cause as well. */
gboolean mg_input_load_mosaic (const char *path, MgMosaic *mosaic, GError **error);

/* What to call a level of @mosaic in a message: the @path, and for a pack which level it is. */
char *mg_input_name_level (const char *path, const MgMosaic *mosaic, guint index);

/* The start of any file, as far as a level file may go or up to a NUL. It may not be UTF-8. */
char *mg_input_load_text (const char *path);

G_END_DECLS
