/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"
#include "mg-disk.h"
#include "mg-session.h"

G_BEGIN_DECLS

/* The player's progress and levels, in one folder (docs/saved-games.md). It reads the folder and
 * writes to it in the background.
 *
 * Signals:
 *   "changed"          an entry was added or removed, or its info changed. While the folder is
 *                      read it comes ever more rarely, so a handler may go through all entries
 *   "failure-changed"  see mg_store_dup_failure()
 *   "problem"          (const char *message) a sentence for the player; play goes on */
#define MG_TYPE_STORE (mg_store_get_type ())
G_DECLARE_FINAL_TYPE (MgStore, mg_store, MG, STORE, GObject)

MgStore *mg_store_new (const char *folder);
MgDisk *mg_store_get_disk (MgStore *self);

/* Whether the whole folder has been read. */
gboolean mg_store_get_loaded (MgStore *self);

/* While anything has failed to be saved, a sentence that says why, and otherwise NULL. The store
 * keeps trying. */
char *mg_store_dup_failure (MgStore *self);

/* Blocks until all that was saved is on disk or has failed once more, for quitting. Returns whether
 * all is saved. */
gboolean mg_store_flush (MgStore *self);

/* The entry of a level that comes with the game, at @file, which for a @panel is its mural's. Of
 * @info it takes the title, grade, size and number of pieces. Call it before the main loop runs.
 * The store owns the result. */
MgEntry *mg_store_add_built_in (MgStore *self,
                                const char *id,
                                GFile *file,
                                gboolean panel,
                                const MgEntryInfo *info);

/* Gives an MgEntry to each level of @pack (nullable), which is on the shelf @shelf_id in place of
 * the entries @earlier. Those that it still has are used again, and the rest are dropped, though
 * their progress is kept. */
GPtrArray *mg_store_shelve (MgStore *self, const char *shelf_id, MgPack *pack, GListModel *earlier);

/* Fills in the progress of such @entries from the disk, and then goes on to grade them. */
void mg_store_survey_async (MgStore *self,
                            GPtrArray *entries,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean mg_store_survey_finish (MgStore *self, GAsyncResult *result, GError **error);

/* Lists of MgEntry, owned by the store: every one, and those that the player opened or generated,
 * the latest first. They fill in batches. */
GListModel *mg_store_get_entries (MgStore *self);
GListModel *mg_store_get_own_entries (MgStore *self);

/* Names @level among those with the same rules. It starts with the id. */
char *mg_store_dup_key (const MgLevel *level);

/* The entry with this @key, or the one last opened of those with this id, or NULL. */
MgEntry *mg_store_find (MgStore *self, const char *key);

/* The latest entry that is in progress, or NULL. */
MgEntry *mg_store_get_latest (MgStore *self);

/* Deletes one of the player's own levels, and its progress unless another level shares that. A
 * daily level only leaves the list. */
void mg_store_remove (MgStore *self, MgEntry *entry);

/* Whether removing @entry would delete moves or records. */
gboolean mg_store_would_lose_progress (MgStore *self, MgEntry *entry);

/* The entry of the level that @design shows the solution of, if the player has yet to solve it. */
MgEntry *mg_store_find_unsolved (MgStore *self, const MgDesign *design);

/* Both resume the level if it has been played. The second grades @level and stores it whole, among
 * the player's own unless it is built in or @daily_day is not 0. While a level has a
 * session, opening it again gives the same one. Set the game's "guided" in the callback: a resumed
 * piece that Guided feedback shows red for the first time is a slip. */
void mg_store_open_entry_async (MgStore *self,
                                MgEntry *entry,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
void mg_store_open_level_async (MgStore *self,
                                MgLevel *level,
                                guint32 daily_day,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* As the second, for a level of any @origin. A generated one replaces every other that has not been
 * played. */
void mg_store_open_own_async (MgStore *self,
                              MgLevel *level,
                              MgOrigin origin,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
MgSession *mg_store_open_finish (MgStore *self, GAsyncResult *result, GError **error);

/* Stores @level among the player's own, and succeeds only once it is on the disk. The level with
 * the key @replaced (nullable) is removed then, even if that is at a later try. A level that comes
 * with the game is refused with G_IO_ERROR_EXISTS. */
void mg_store_keep_async (MgStore *self,
                          MgLevel *level,
                          const char *replaced,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean mg_store_keep_finish (MgStore *self, GAsyncResult *result, GError **error);

G_END_DECLS
