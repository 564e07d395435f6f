/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-origin.h"
#include "mg-pack.h"
#include "mg-progress.h"

G_BEGIN_DECLS

/* Names @level among those with the same rules: its id, a dash, and a digest of its texts. */
char *mg_stored_dup_key (const MgLevel *level);

/* A file's name says where it came from: its stem ends in the mark of that origin. */
const char *mg_stored_get_mark (MgOrigin origin);
MgOrigin mg_stored_get_origin (GFile *file);

/* These read the store's own files, and block. Damaged progress sets @fault, and yet gives the
 * records that are valid, if it can. Its @level is nullable, as for mg_progress_read(). */
MgLevel *mg_stored_read_level (GFile *file, GError **fault);
MgPack *mg_stored_read_pack (GFile *file, GError **fault);
MgProgress *mg_stored_read_progress (GFile *file, const char *id, MgLevel *level, GError **fault);

/* Whether @fault (nullable) says that a file was read, and that no version would accept it. */
gboolean mg_stored_is_damage (const GError *fault);

G_END_DECLS
