/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft-entry.h"

G_BEGIN_DECLS

/* One draft in an MgDraftGrid. */
#define MG_TYPE_DRAFT_CARD (mg_draft_card_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftCard, mg_draft_card, MG, DRAFT_CARD, GtkBox)

/* @entry is nullable. */
void mg_draft_card_set_entry (MgDraftCard *self, MgDraftEntry *entry);

/* Does what its Remove button does. */
void mg_draft_card_remove (MgDraftCard *self);

G_END_DECLS
