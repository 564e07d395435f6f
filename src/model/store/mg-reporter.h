/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Words what goes wrong with the saved games in a folder, for use from any thread. A thousand files
 * with the same fault make one message.
 *
 * Signals, on the main context that created it:
 *   "problem"          (const char *message)
 *   "failure-changed"  see mg_reporter_dup_failure() */
#define MG_TYPE_REPORTER (mg_reporter_get_type ())
G_DECLARE_FINAL_TYPE (MgReporter, mg_reporter, MG, REPORTER, GObject)

MgReporter *mg_reporter_new (GFile *folder);

void mg_reporter_tell_unreadable (MgReporter *self, const GError *error);
void mg_reporter_tell_set_aside (MgReporter *self, GFile *file, gboolean was_progress);
void mg_reporter_tell_draft_shared (MgReporter *self);

/* How a round of saving ended; @error is NULL if well. */
void mg_reporter_tell_saving (MgReporter *self, const GError *error);

/* A sentence on why the last round of saving failed, or NULL if it did not. */
char *mg_reporter_dup_failure (MgReporter *self);

G_END_DECLS
