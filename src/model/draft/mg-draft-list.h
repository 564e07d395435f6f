/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draft-entry.h"
#include "mg-draft.h"
#include "mg-store.h"

G_BEGIN_DECLS

/* Every drawing of the author's, as a GListModel of MgDraftEntry, the latest first. One is open in
 * the list's MgDraft, and is saved through the store after each change. A blank one is not kept.
 *
 * Signals:
 *   "problem"  (const char *message) a sentence about drafts that could not be read */
#define MG_TYPE_DRAFT_LIST (mg_draft_list_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftList, mg_draft_list, MG, DRAFT_LIST, GObject)

/* Reads the drafts in the background. */
MgDraftList *mg_draft_list_new (MgStore *store);
gboolean mg_draft_list_get_loaded (MgDraftList *self);

/* The same object for the life of the list. */
MgDraft *mg_draft_list_get_draft (MgDraftList *self);

/* The entry with this @id, or NULL. */
MgDraftEntry *mg_draft_list_find (MgDraftList *self, const char *id);

/* NULL until a draft is opened or begun. */
MgDraftEntry *mg_draft_list_get_open (MgDraftList *self);
void mg_draft_list_open (MgDraftList *self, MgDraftEntry *entry);

/* Opens the latest draft as soon as that is known, unless one has been opened or begun by then. */
void mg_draft_list_resume (MgDraftList *self);

/* Takes @design and opens it as a new draft, or opens one that is just the same and has made no
 * level. Returns FALSE if that one was open already. */
gboolean mg_draft_list_start (MgDraftList *self, MgDesign *design);

/* Removing the open draft leaves a blank one open. Restoring undoes the latest removals in turn,
 * given the @position that each returned. */
guint mg_draft_list_remove (MgDraftList *self, MgDraftEntry *entry);
void mg_draft_list_restore (MgDraftList *self, MgDraftEntry *entry, guint position);

/* Whether the level that the open draft made has progress that its replacement would not keep. The
 * draft must be a valid level, here and below. */
gboolean mg_draft_list_would_lose_progress (MgDraftList *self);

/* Stores the open draft among the player's own levels: if @replace, in the place of the one that it
 * made before. It succeeds only once the level is on the disk. */
void mg_draft_list_keep_async (MgDraftList *self,
                               gboolean replace,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean mg_draft_list_keep_finish (MgDraftList *self, GAsyncResult *result, GError **error);

G_END_DECLS
