/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The player's packs, their levels by where they came from, and their drafts. */
#define MG_TYPE_MY_LEVELS_PAGE (mg_my_levels_page_get_type ())
G_DECLARE_FINAL_TYPE (MgMyLevelsPage, mg_my_levels_page, MG, MY_LEVELS_PAGE, MgPage)

/* It opens at the section of the latest level if that has changed since it was last asked for. */
void mg_my_levels_page_show (MgNavigator *navigator);

/* Removes a pack, and shows the rest with a way to undo that. */
void mg_my_levels_page_remove_shelf (MgNavigator *navigator, MgShelf *shelf);

/* Returns FALSE if the section on show cannot be searched. */
gboolean mg_my_levels_page_start_search (MgMyLevelsPage *self);

G_END_DECLS
