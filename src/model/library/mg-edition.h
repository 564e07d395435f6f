/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shelf.h"

G_BEGIN_DECLS

/* Whether the levels of @shelf can be changed: it is neither built in nor a mural. */
gboolean mg_edition_is_possible (MgShelf *shelf);

/* Each makes another edition of such a pack. @chosen is a set of
 * the entries of @shelf. */

MgPack *mg_edition_remove (MgShelf *shelf, GHashTable *chosen);

/* Moves each by one place, as far as there is room. */
MgPack *mg_edition_move (MgShelf *shelf, GHashTable *chosen, gboolean later);

/* Puts them together beside @target: after it if the first of them was before it, else before. */
MgPack *mg_edition_move_to (MgShelf *shelf, GHashTable *chosen, MgEntry *target);

MgPack *mg_edition_retitle (MgShelf *shelf, MgEntry *entry, const char *title);

/* Appends those levels of @more that are not there yet. Fails if they are too many. */
MgPack *mg_edition_add (MgShelf *shelf, const MgPack *more, GError **error);

G_END_DECLS
