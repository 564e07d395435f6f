/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-sweep-node.h"

G_BEGIN_DECLS

/* Counts the ways to place a sweep's last few pieces, where nearly all of its time goes.
 *
 * A search that follows one position at a time mostly waits for branches that the processor guessed
 * wrong. This one takes a crowd of positions through each stage together, in loops whose bodies
 * have no branch: every result is written, and those that fail are overwritten by the next. */
typedef struct _MgCrowd MgCrowd;

/* Room for one thread to count with. @plan must outlive it. */
MgCrowd *mg_crowd_new (const MgSweepPlan *plan, guint max_pieces);
void mg_crowd_free (MgCrowd *self);

/* The solutions below @node, which has advanced and has @n_left pieces in its tray, at least one.
 * Adds the positions that it meets to @n_nodes. */
guint64 mg_crowd_count (MgCrowd *self,
                        const MgPlace *places,
                        const MgSweepNode *node,
                        guint n_left,
                        guint64 *n_nodes);

G_END_DECLS
