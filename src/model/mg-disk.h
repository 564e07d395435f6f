/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-progress.h"

G_BEGIN_DECLS

typedef enum
{
  MG_SHELF_LEVELS,
  MG_SHELF_DAILY,
  MG_SHELF_PROGRESS,
  MG_N_SHELVES,
} MgShelf;

/* The files of an MgStore, for use from any thread.
 *
 * A change is queued and made on a worker, in order; a later change to the same file takes the
 * place of one that still waits. Reading sees what is queued. A change that fails stays queued and
 * is tried again. No change destroys a file that is damaged, unreadable or from a newer version.
 *
 * Signals, on the main context that created it:
 *   "problem"  (const char *message) */
#define MG_TYPE_DISK (mg_disk_get_type ())
G_DECLARE_FINAL_TYPE (MgDisk, mg_disk, MG, DISK, GObject)

MgDisk *mg_disk_new (const char *folder);

GFile *mg_disk_get_shelf (MgDisk *self, MgShelf shelf);
const char *mg_shelf_get_suffix (MgShelf shelf);

/* Where the game itself puts the level @id, or its progress. */
GFile *mg_disk_locate (MgDisk *self, MgShelf shelf, const char *id);

void mg_disk_write_level (MgDisk *self, GFile *file, MgLevel *level);
void mg_disk_write_progress (MgDisk *self, MgProgress *progress, MgLevel *level);
void mg_disk_remove_level (MgDisk *self, GFile *file);
void mg_disk_remove_progress (MgDisk *self, const char *id);

/* Blocks until each queued change has been made or has failed once more. */
void mg_disk_flush (MgDisk *self);

/* These block. The second returns NULL if there is no progress that can be used, and deals with the
 * reason itself. Its @level is nullable, as for mg_progress_read(). */
MgLevel *mg_disk_read_level (MgDisk *self, GFile *file, GError **error);
MgProgress *mg_disk_read_progress (MgDisk *self, const char *id, MgLevel *level);

/* Tells the player, once, that reading failed with @error. */
void mg_disk_report_unreadable (MgDisk *self, const GError *error);

G_END_DECLS
