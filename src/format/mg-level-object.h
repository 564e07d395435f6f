/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-json.h"
#include "mg-level-spec.h"

G_BEGIN_DECLS

/* What the file of a level and that of a pack share. */

#define MG_PACK_FILE_VERSION 2 /* the first that has packs */

extern const MgJsonFormat mg_level_object_format;

/* The root of a .mosaic file. @parts (nullable) gets the levels of a pack, as mg_json_read_parts()
 * gives them. */
JsonObject *mg_level_object_parse (GBytes *contents, GPtrArray *parts, GError **error);
gboolean mg_level_object_is_pack (JsonObject *root);

/* A level, in the version that it gives, or else in that of packs. @other_member (nullable) is one
 * that the caller reads itself. */
MgLevelSpec *mg_level_object_read (JsonObject *level,
                                   gboolean needs_pieces,
                                   const char *other_member,
                                   GPtrArray *warnings,
                                   GError **error);

/* A blank text counts as none, and leaves @value alone. */
gboolean mg_level_object_read_text (JsonObject *object,
                                    const char *name,
                                    char **value,
                                    GError **error);

/* The title of a file that gives none. NULL if @file_name is. */
char *mg_level_object_make_title (const char *file_name);

/* Appends a member to an object that has some already, unless @text is NULL or empty. */
void mg_level_object_write_text (GString *file, const char *name, const char *text);

G_END_DECLS
