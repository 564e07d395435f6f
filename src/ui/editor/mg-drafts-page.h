/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Where the author chooses a draft to go on with. */
#define MG_TYPE_DRAFTS_PAGE (mg_drafts_page_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftsPage, mg_drafts_page, MG, DRAFTS_PAGE, MgPage)

G_END_DECLS
