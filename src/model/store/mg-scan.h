/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-disk.h"

G_BEGIN_DECLS

/* A level's file with its progress, or progress alone. */
typedef struct
{
  char *id;    /* made from the file's name if it is broken */
  GFile *file; /* NULL for progress alone */
  MgDrawer drawer;
  gint64 modified_at; /* Unix time in microseconds */
  MgLevel *level;     /* NULL if the file is broken */
  gboolean too_new;   /* whether that is because it is from a newer version */
  MgGrade grade;
  MgProgress *progress; /* nullable */
} MgFinding;

/* @findings holds MgFinding. It may be empty. */
typedef void (*MgScanFunc) (GPtrArray *findings, gboolean last, gpointer user_data);

/* Reads all of @disk on a worker, the most recent files first, and passes them to @func on this
 * main context a few at a time. @func is not called after @cancellable is cancelled. */
void mg_scan_start (MgDisk *disk, GCancellable *cancellable, MgScanFunc func, gpointer user_data);

/* The same for some GFiles that have just come into the folder of levels. */
void mg_scan_levels (MgDisk *disk,
                     GPtrArray *files,
                     GCancellable *cancellable,
                     MgScanFunc func,
                     gpointer user_data);

/* The grade that @progress (nullable) gives, or else one found within @milliseconds, if any. */
MgGrade mg_scan_find_grade (MgLevel *level, const MgProgress *progress, guint milliseconds);

G_END_DECLS
