/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Teaches one technique: first an example that a hint walks through, then positions to try. */
#define MG_TYPE_PRACTICE_PAGE (mg_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (MgPracticePage, mg_practice_page, MG, PRACTICE_PAGE, MgPage)

/* "win.learn" takes the name of a technique, as mg_technique_to_string() gives it. */
void mg_practice_page_add_actions (MgNavigator *navigator);

G_END_DECLS
