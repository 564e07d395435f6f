/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-undo-bar.h"

G_BEGIN_DECLS

/* What can be done with chosen levels. A list is one of MgEntry. */

typedef void (*MgPackFunc) (MgNavigator *navigator, MgPack *pack);

/* Reads @entries, and passes them on as a pack with this @title (nullable). */
void mg_levels_use (MgNavigator *navigator,
                    GListModel *entries,
                    const char *title,
                    MgPackFunc func);

/* Asks where to save @pack as one file. */
void mg_pack_export (MgNavigator *navigator, MgPack *pack);

/* Adds @entries to the shelf with @shelf_id, or to a new one if that is empty. */
void mg_levels_add_to_pack (MgNavigator *navigator, GListModel *entries, const char *shelf_id);

/* A menu with "levels.add" for a new pack and for each that can take levels. @except is nullable.
 */
GMenuModel *mg_levels_list_packs (MgNavigator *navigator, MgShelf *except);

/* The first is for one of the player's own levels, or one in their packs. */
void mg_level_rename (MgNavigator *navigator, MgUndoBar *undo, MgEntry *entry);
void mg_level_edit (MgNavigator *navigator, MgEntry *entry);

G_END_DECLS
