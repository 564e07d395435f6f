/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-undo-bar.h"

G_BEGIN_DECLS

/* A recycling grid of levels, with search and filters by grade and state. Its "levels." actions
 * work on the selection while it is "selecting", and otherwise on the level with the focus. */
#define MG_TYPE_LEVEL_BROWSER (mg_level_browser_get_type ())
G_DECLARE_FINAL_TYPE (MgLevelBrowser, mg_level_browser, MG, LEVEL_BROWSER, GtkBox)

void mg_level_browser_set_up (MgLevelBrowser *self, MgNavigator *navigator, MgUndoBar *undo);

/* Each clears the filters and the selection. With no @shelf, the first shows every level. */
void mg_level_browser_show_shelf (MgLevelBrowser *self, MgShelf *shelf);
void mg_level_browser_show_own (MgLevelBrowser *self, MgOrigin origin);

void mg_level_browser_focus_search (MgLevelBrowser *self);
gboolean mg_level_browser_focus_levels (MgLevelBrowser *self);

G_END_DECLS
