/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

#define MG_LEVEL_FILE_VERSION 2            /* the newest */
#define MG_LEVEL_FILE_MAX_BYTES (64 << 20) /* which a pack may need */
#define MG_LEVEL_FILE_MAX_TEXT 1000        /* characters in a title, an author or a description */

/* Reads the contents of a .mosaic file (docs/level-format.md). Any bytes are safe to pass.
 *
 * @file_name (nullable) is the UTF-8 base name that a missing title is taken from. Messages about
 * unknown members are appended to @warnings (nullable) as newly allocated strings, even when
 * reading fails. An error is in MG_LEVEL_ERROR, and names the place and the cause but not the file.
 * A pack is refused, as MG_LEVEL_ERROR_PACK.
 * Messages hold no control characters; the level's own texts are kept as written, and may. */
MgLevel *mg_level_file_read (GBytes *contents,
                             const char *file_name,
                             GPtrArray *warnings,
                             GError **error);

/* Reads a picture or an unfinished level: like mg_level_file_read(), but `pieces` may be absent and
 * the rules are not checked. The spec always has a board, though perhaps one with no cells. */
MgLevelSpec *mg_level_file_read_spec (GBytes *contents,
                                      const char *file_name,
                                      GPtrArray *warnings,
                                      GError **error);

/* The text of a .mosaic file that reads back as @spec, laid out as a person would type it, in
 * the lowest version that holds it. */
char *mg_level_file_write (const MgLevelSpec *spec);

/* One entry of `solution`. */
char *mg_level_file_write_placement (const MgSpecPlacement *placement);

G_END_DECLS
