/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-disk.h"
#include "mg-draft-entry.h"

G_BEGIN_DECLS

/* Reads the drafts on a worker, and moves the single draft.json of earlier versions among them. A
 * damaged one is set aside, and any other that cannot be read is left alone. */
void mg_draft_scan_async (MgDisk *disk,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/* Returns the MgDraftEntry objects, the latest first, or NULL if cancelled. @fault receives why
 * some draft was left alone. */
GPtrArray *mg_draft_scan_finish (GAsyncResult *result, GError **fault);

G_END_DECLS
