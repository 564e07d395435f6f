/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* What a screen reader says of a panel on the wall. */

/* "Panel 3, solved, 2 stars" */
char *mg_panel_text_name (MgEntry *panel);

/* "Row 1, column 3 of the wall" */
char *mg_panel_text_place (const MgPack *mural, guint index);

G_END_DECLS
