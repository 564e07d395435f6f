/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft-list.h"

G_BEGIN_DECLS

/* Where the author chooses a draft to go on with. */
#define MG_TYPE_DRAFTS_PAGE (mg_drafts_page_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftsPage, mg_drafts_page, MG, DRAFTS_PAGE, AdwBin)

/* Call it once. */
void mg_drafts_page_set_drafts (MgDraftsPage *self, MgDraftList *drafts);

G_END_DECLS
