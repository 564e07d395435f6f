/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft-list.h"

G_BEGIN_DECLS

/* The drafts as cards, for any page. Choosing one activates "win.open-draft". Removals can be
 * undone for as long as the grid stays on screen. */
#define MG_TYPE_DRAFT_GRID (mg_draft_grid_get_type ())
G_DECLARE_FINAL_TYPE (MgDraftGrid, mg_draft_grid, MG, DRAFT_GRID, GtkBox)

/* Call it once. */
void mg_draft_grid_set_drafts (MgDraftGrid *self, MgDraftList *drafts);

G_END_DECLS
