/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-campaign.h"

G_BEGIN_DECLS

/* Every shelf: the campaign's, and the packs in the data folder, which it reads in the background.
 * Emits "changed" when a pack comes or goes, and when it is loaded. */
#define MG_TYPE_LIBRARY (mg_library_get_type ())
G_DECLARE_FINAL_TYPE (MgLibrary, mg_library, MG, LIBRARY, GObject)

/* @campaign outlives it. */
MgLibrary *mg_library_new (MgStore *store, MgCampaign *campaign);
gboolean mg_library_get_loaded (MgLibrary *self);

/* The MgShelf of each of the player's packs, the latest first. */
GListModel *mg_library_get_shelves (MgLibrary *self);

/* Each gives any shelf, built in or not, or NULL. @entry is nullable. */
MgShelf *mg_library_lookup (MgLibrary *self, const char *shelf_id);
MgShelf *mg_library_find_shelf (MgLibrary *self, MgEntry *entry);

/* What to play after @entry (nullable): in its pack if it is in one, and otherwise in the
 * campaign. NULL if all the rest there is solved. */
MgEntry *mg_library_find_next (MgLibrary *self, MgEntry *entry);

/* Puts @pack on a new shelf at once, and saves it in the background. The library owns the result.
 */
MgShelf *mg_library_add (MgLibrary *self, MgPack *pack, MgOrigin origin);

/* The shelf that opening @pack leads to, or NULL if it needs a new one: one that holds just that
 * pack, or else one that was opened from another edition of it. */
MgShelf *mg_library_find_edition (MgLibrary *self, const MgPack *pack);

/* Deletes a pack, but not the progress in its levels. Whoever holds on to @shelf can restore it. */
void mg_library_remove (MgLibrary *self, MgShelf *shelf);
void mg_library_restore (MgLibrary *self, MgShelf *shelf);

/* Whether the two have the same texts, and the same levels with the same texts, in one order. */
gboolean mg_packs_look_alike (const MgPack *a, const MgPack *b);

G_END_DECLS
