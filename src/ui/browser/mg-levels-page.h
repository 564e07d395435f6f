/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-undo-bar.h"

G_BEGIN_DECLS

/* The levels of one shelf, or all of them for a search. */
#define MG_TYPE_LEVELS_PAGE (mg_levels_page_get_type ())
G_DECLARE_FINAL_TYPE (MgLevelsPage, mg_levels_page, MG, LEVELS_PAGE, MgPage)

/* With no @shelf it starts a search. */
void mg_levels_page_show_shelf (MgNavigator *navigator, MgShelf *shelf);
MgUndoBar *mg_levels_page_get_undo (MgLevelsPage *self);

void mg_levels_page_add_actions (MgNavigator *navigator);

G_END_DECLS
