/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "mg-design.h"

G_BEGIN_DECLS

/* One drawing in an MgDraftList, as it was last saved. Only the list changes it. */
#define MG_TYPE_DRAFT_ENTRY (mg_draft_entry_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftEntry, mg_draft_entry, MG, DRAFT_ENTRY, GObject)

/* Takes @design. With no @id it gets a new one. */
MgDraftEntry *mg_draft_entry_new (const char *id, MgDesign *design);

const char *mg_draft_entry_get_id (MgDraftEntry *self);

/* As shown to the author. */
const char *mg_draft_entry_get_title (MgDraftEntry *self);

const MgDesign *mg_draft_entry_get_design (MgDraftEntry *self);
void mg_draft_entry_set_design (MgDraftEntry *self, const MgDesign *design);

/* The store's key of the level that this draft made, or NULL. */
const char *mg_draft_entry_get_made (MgDraftEntry *self);
void mg_draft_entry_set_made (MgDraftEntry *self, const char *key);

G_END_DECLS
