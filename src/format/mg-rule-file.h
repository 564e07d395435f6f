/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-json.h"
#include "mg-level-spec.h"

G_BEGIN_DECLS

/* The rules of a level file, each in the form that its class gives. They are not checked against
 * the board. What needs a later version than the file's @version is left out, with a message in
 * @warnings (nullable). */

/* Appends to @names those of the members of a level that hold rules. */
void mg_rule_file_list_members (GStrvBuilder *names);

gboolean mg_rule_file_read (MgLevelSpec *spec,
                            JsonObject *level,
                            guint version,
                            GPtrArray *warnings,
                            GError **error);

/* Fixes @piece if @item says where it lies. A warning starts with @place. */
gboolean mg_rule_file_read_piece (MgSpecPiece *piece,
                                  JsonObject *item,
                                  guint version,
                                  const char *place,
                                  GPtrArray *warnings,
                                  GError **error);

/* Appends members to a level that has some already. */
void mg_rule_file_write (GString *file, const MgLevelSpec *spec);

G_END_DECLS
