/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* A recycling grid of levels, with search and filters by grade and state. */
#define MG_TYPE_LEVELS_PAGE (mg_levels_page_get_type ())
G_DECLARE_FINAL_TYPE (MgLevelsPage, mg_levels_page, MG, LEVELS_PAGE, MgPage)

typedef enum
{
  MG_LEVELS_CHAPTER,
  MG_LEVELS_OWN,
  MG_LEVELS_SEARCH,
} MgLevelsRole;

/* Shows a list of MgEntry, with the filters cleared. */
void mg_levels_page_show (MgNavigator *navigator,
                          const char *title,
                          GListModel *entries,
                          MgLevelsRole role);

void mg_levels_page_add_actions (MgNavigator *navigator);

G_END_DECLS
