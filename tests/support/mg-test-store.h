/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-random.h"
#include "mg-store.h"

G_BEGIN_DECLS

/* A store in a temporary folder, and what it has told the player. */
typedef struct
{
  char *root;
  char *folder; /* inside @root, and missing at first */
  MgStore *store;
  GPtrArray *problems;
  int n_disks; /* of stores that were started, and whose workers may still be running */
} MgTestStore;

typedef void (*MgTestStoreFunc) (MgTestStore *self, gconstpointer data);

/* Adds a test that is given a loaded store. */
void mg_test_store_add (const char *path, MgTestStoreFunc func);
void mg_test_store_set_up (MgTestStore *self, gconstpointer data);
void mg_test_store_tear_down (MgTestStore *self, gconstpointer data);

/* As when the application quits, and when it starts and has read the folder. */
void mg_test_store_quit (MgTestStore *self);
void mg_test_store_start (MgTestStore *self);
void mg_test_store_restart (MgTestStore *self);

/* Flushes, and returns how many problems have been told since the store started. */
guint mg_test_store_count_problems (MgTestStore *self);

/* A GAsyncReadyCallback whose @user_data is where to put a reference to @result. */
void mg_test_keep_result (GObject *source, GAsyncResult *result, gpointer user_data);

MgSession *mg_test_store_open (MgStore *store, MgLevel *level, guint32 daily_day);
MgSession *mg_test_store_open_entry (MgStore *store, MgEntry *entry, GError **error);

/* Paths here are relative to the store's folder. Reading gives NULL for a missing file. */
void mg_test_store_write (MgTestStore *self, const char *path, const char *text);
char *mg_test_store_read (MgTestStore *self, const char *path);

/* Writes the files of @count different levels, each of them started, and each played a minute
 * before the one before. */
void mg_test_store_fill (MgTestStore *self, guint count);

/* Writes the results of @count daily levels, won on as many days in a row. */
void mg_test_store_fill_days (MgTestStore *self, guint count);

/* A row of six cells with one solution: "ab" at 0, "cd" at 2 and "ef" at 4. */
MgLevel *mg_test_row_level (void);

/* Places the piece that can lie as @rows shows in the top row, and returns it. */
guint mg_test_play (MgSession *session, const char *rows, int x);

/* Wins mg_test_row_level() from an empty board. */
void mg_test_win (MgSession *session);

/* Makes some move, undo or redo that the rules allow, or none. */
void mg_test_play_at_random (MgGame *game, MgRandom *random);

G_END_DECLS
