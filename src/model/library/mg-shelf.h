/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-store.h"

G_BEGIN_DECLS

/* A pack as the player meets it: a chapter or a mural that comes with the game, or a pack in the
 * data folder. Emits "changed" when it has another edition, and when its progress has been read.
 * Progress after that comes with the "changed" of its entries and of the store. */
#define MG_TYPE_SHELF (mg_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MgShelf, mg_shelf, MG, SHELF, GObject)

/* It outlasts a renaming, a new edition and a restart. */
const char *mg_shelf_get_id (MgShelf *self);
MgOrigin mg_shelf_get_origin (MgShelf *self);

/* Translated if built in. The summary may be NULL. */
const char *mg_shelf_get_title (MgShelf *self);
const char *mg_shelf_get_summary (MgShelf *self);

gboolean mg_shelf_is_mural (MgShelf *self);

/* The mural that a chapter ends in, or NULL. */
MgShelf *mg_shelf_get_finale (MgShelf *self);

/* An MgEntry for each level of the pack, in its order. */
GListModel *mg_shelf_get_entries (MgShelf *self);
gboolean mg_shelf_find (MgShelf *self, MgEntry *entry, guint *position);

/* Whether the entries show their progress yet. */
gboolean mg_shelf_get_loaded (MgShelf *self);
guint mg_shelf_count_solved (MgShelf *self);

/* As mg_entries_find_next(), in this shelf. */
MgEntry *mg_shelf_find_next (MgShelf *self, MgEntry *entry);

/* NULL if it is built in, since those are read only when they are needed. */
MgPack *mg_shelf_get_pack (MgShelf *self);

/* The pack of any shelf. */
void mg_shelf_load_async (MgShelf *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
MgPack *mg_shelf_load_finish (MgShelf *self, GAsyncResult *result, GError **error);

/* Makes @pack the edition on a shelf that is not built in, and saves it in the background. */
void mg_shelf_set_pack (MgShelf *self, MgPack *pack);

/* The first unsolved MgEntry of @entries after @entry, going round to the start if need be; from
 * the start if @entry is NULL or not there. NULL if there is no other. */
MgEntry *mg_entries_find_next (GListStore *entries, MgEntry *entry);

G_END_DECLS
