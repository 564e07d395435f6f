/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Changes to a file that survive a crash or a power cut: each either happens whole or not at all,
 * and is on the disk when it returns. They block. An error is in G_IO_ERROR and holds only the
 * system's reason. */

/* Creates the folders that lead to @path if they are missing. */
gboolean mg_save_file_write (const char *path, const char *text, GError **error);
gboolean mg_save_file_remove (const char *path, GError **error);

/* Renames @path to a free name that ends in ".damaged". */
gboolean mg_save_file_set_aside (const char *path, GError **error);

/* Sets @path aside and writes it anew, or does neither. */
gboolean mg_save_file_write_anew (const char *path, const char *text, GError **error);

/* Keeps other processes from changing the files in a folder. */
typedef int MgFolderLock;

/* Waits a few seconds at most, and is MG_FOLDER_LOCK_BUSY after that. Where no lock can be made, as
 * in a read-only folder, it holds nothing. */
#define MG_FOLDER_LOCK_BUSY (-2)
MgFolderLock mg_folder_lock_take (GFile *folder);
void mg_folder_lock_release (MgFolderLock lock);

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (MgFolderLock, mg_folder_lock_release, -1)

/* The GFileInfos of the regular files in @folder, the latest first. A missing folder has none. */
GPtrArray *mg_save_file_list (GFile *folder, GError **error);

/* When a file in that list was last written, as Unix time in microseconds. */
gint64 mg_save_file_get_time (GFileInfo *info);

/* Whether @error says that a file is not there. */
gboolean mg_save_file_is_missing (const GError *error);

G_END_DECLS
