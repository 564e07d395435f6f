/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pack.h"
#include "mg-progress.h"
#include "mg-reporter.h"

G_BEGIN_DECLS

typedef enum
{
  MG_DRAWER_LEVELS,
  MG_DRAWER_DAILY,
  MG_DRAWER_PROGRESS,
  MG_DRAWER_DRAFTS,
  MG_DRAWER_PACKS,
  MG_N_DRAWERS,
} MgDrawer;

/* The files of an MgStore, for use from any thread.
 *
 * A change is queued and made on a worker, in order; a later change to the same file takes the
 * place of one that still waits. Reading sees what is queued. A change that fails stays queued and
 * is tried again with the next. Several processes may share the folder; see MgChange for what
 * becomes of a file that is there already. */
#define MG_TYPE_DISK (mg_disk_get_type ())
G_DECLARE_FINAL_TYPE (MgDisk, mg_disk, MG, DISK, GObject)

MgDisk *mg_disk_new (const char *folder);
MgReporter *mg_disk_get_reporter (MgDisk *self);

GFile *mg_disk_get_drawer (MgDisk *self, MgDrawer drawer);
const char *mg_drawer_get_suffix (MgDrawer drawer);

/* Where the game itself puts a daily level, progress or a draft by its @id, or one of the player's
 * own levels by its key. */
GFile *mg_disk_locate (MgDisk *self, MgDrawer drawer, const char *id);

void mg_disk_write_level (MgDisk *self, GFile *file, MgLevel *level);
void mg_disk_write_progress (MgDisk *self, MgProgress *progress, MgLevel *level);
void mg_disk_remove_level (MgDisk *self, GFile *file, const char *key);
void mg_disk_remove_progress (MgDisk *self, const char *id);

/* Removes @file if @pack is NULL. */
void mg_disk_write_pack (MgDisk *self, GFile *file, MgPack *pack);

/* A draft is any text, under an @id that can be part of a file's name. */
void mg_disk_write_draft (MgDisk *self, const char *id, const char *text);
void mg_disk_remove_draft (MgDisk *self, const char *id);

/* Tells whether what is queued for @file has reached the disk, after one more try if need be. */
void mg_disk_confirm_async (MgDisk *self,
                            GFile *file,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean mg_disk_confirm_finish (MgDisk *self, GAsyncResult *result, GError **error);

/* Has the worker try the changes that failed once more. Returns FALSE if none is queued. */
gboolean mg_disk_retry (MgDisk *self);

/* Blocks until each queued change has been made or has failed once more. Returns whether all were
 * made. */
gboolean mg_disk_flush (MgDisk *self);

/* These block. The second returns NULL if there is no progress that can be used, and deals with the
 * reason itself. Its @level is nullable, as for mg_progress_read(). */
MgLevel *mg_disk_read_level (MgDisk *self, GFile *file, GError **error);
MgProgress *mg_disk_read_progress (MgDisk *self, const char *id, MgLevel *level);

/* These block too. The ids of the drafts come with the latest first. A draft's file is replaced or
 * removed only while it has the @contents that were noted, or those last written. */
GStrv mg_disk_list_drafts (MgDisk *self, GError **error);
void mg_disk_note_draft (MgDisk *self, const char *id, GBytes *contents);

/* Moves a damaged @file out of the way, and tells the player. Blocks. */
gboolean mg_disk_set_aside (MgDisk *self, GFile *file, GError **error);

G_END_DECLS
