/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The level browser: Continue, the daily challenge, New Game, My Levels and the chapters. */
#define MG_TYPE_HOME_PAGE (mg_home_page_get_type ())
G_DECLARE_FINAL_TYPE (MgHomePage, mg_home_page, MG, HOME_PAGE, MgPage)

G_END_DECLS
