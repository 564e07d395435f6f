/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Notices the files that come into a folder, where the system can. */
typedef struct _MgWatch MgWatch;

/* @files holds the GFiles that have been completed in the last moment. */
typedef void (*MgWatchFunc) (GPtrArray *files, gpointer user_data);

MgWatch *mg_watch_new (GFile *folder, MgWatchFunc func, gpointer user_data);
void mg_watch_free (MgWatch *self);

G_END_DECLS
