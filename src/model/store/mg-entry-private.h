/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-disk.h"
#include "mg-entry.h"

G_BEGIN_DECLS

/* An entry is broken until it is described. Of these functions only mg_entry_emit_changed() and
 * mg_entry_set_fault() emit "changed". */
MgEntry *mg_entry_new (MgDisk *disk, const char *id, const char *title);
void mg_entry_emit_changed (MgEntry *self);

/* These take the title, grade, size and number of pieces, and read from @file from now on. */
void mg_entry_describe (MgEntry *self, GFile *file, const MgEntryInfo *info);
void mg_entry_describe_level (MgEntry *self,
                              GFile *file,
                              const MgLevel *level,
                              MgGrade grade,
                              const char *title);

/* The same for a @level that has no file, since it is in the pack on the shelf @shelf_id. */
void mg_entry_describe_member (MgEntry *self,
                               const char *shelf_id,
                               MgLevel *level,
                               const char *title);
char *mg_entry_dup_member_key (const char *shelf_id, const MgLevel *level);

/* The file of a panel, if it has one, is that of its whole mural. */
void mg_entry_set_panel (MgEntry *self, gboolean panel);
void mg_entry_set_grade (MgEntry *self, MgGrade grade);

/* Notes another file that holds the level, or should. */
void mg_entry_add_file (MgEntry *self, GFile *file);
gboolean mg_entry_has_file (MgEntry *self, GFile *file);

void mg_entry_show_progress (MgEntry *self, const MgProgress *progress);
void mg_entry_show_progress_of (MgEntry *self, MgEntry *other);

/* The file to read the level from. It is NULL for one in the player's packs. */
GFile *mg_entry_get_file (MgEntry *self);

/* Where an entry's level was to be found at one moment, for a worker to read. */
typedef struct
{
  MgDisk *disk;
  char *id;
  GFile *file; /* or else: */
  MgLevel *level;
  gboolean panel;
} MgEntrySource;

MgEntrySource *mg_entry_dup_source (MgEntry *self);
void mg_entry_source_free (MgEntrySource *self);

/* Blocks. */
MgLevel *mg_entry_source_read (const MgEntrySource *self, GError **error);

/* The player's latest win of @level, or NULL. It blocks. */
MgSolution *mg_entry_read_solution (MgDisk *disk, MgLevel *level);

/* Marks it as broken by @fault, or as whole again if that is NULL, after an attempt to read it. */
void mg_entry_set_fault (MgEntry *self, const GError *fault);
void mg_entry_set_too_new (MgEntry *self, gboolean too_new);

void mg_entry_save (MgEntry *self, MgProgress *progress, MgLevel *level);

/* Deletes the files of its level. Saving does nothing afterwards. */
void mg_entry_delete (MgEntry *self);

/* Deletes every copy of its level but @file, and leaves its progress. */
void mg_entry_delete_other_files (MgEntry *self, GFile *file);

/* Counts saves and deletions. What was read before it last changed is out of date. */
guint mg_entry_get_revision (MgEntry *self);

G_END_DECLS
