/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"

G_BEGIN_DECLS

/* The file of an MgDraft. It is replaced atomically on a worker, so a crash leaves a whole draft.
 */
typedef struct _MgDraftKeeper MgDraftKeeper;

/* Gets a sentence for the author, on the main thread. */
typedef void (*MgDraftProblemFunc) (gpointer user_data, const char *message);

MgDraftKeeper *mg_draft_keeper_new (const char *path, MgDraftProblemFunc func, gpointer user_data);

/* Flushes first. */
void mg_draft_keeper_free (MgDraftKeeper *self);

/* Returns NULL if there is no draft that can be used. A damaged one is set aside; one that is
 * unreadable or from a newer version is left alone, and nothing is saved from then on. */
MgDesign *mg_draft_keeper_load (MgDraftKeeper *self);

/* @text takes the place of any that still waits. */
void mg_draft_keeper_save (MgDraftKeeper *self, const char *text);

/* Blocks until the last text is on the disk, or has failed once more. */
void mg_draft_keeper_flush (MgDraftKeeper *self);

G_END_DECLS
