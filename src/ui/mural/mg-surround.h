/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-wall-view.h"

G_BEGIN_DECLS

/* Holds an MgTable, and while that has a panel, draws the wall around the edge of its board. */
#define MG_TYPE_SURROUND (mg_surround_get_type ())
G_DECLARE_FINAL_TYPE (MgSurround, mg_surround, MG, SURROUND, AdwBin)

/* Both are NULL for a level that is no panel. */
void mg_surround_set_panel (MgSurround *self, MgWall *wall, MgEntry *panel);

/* An MgFramingFunc. */
gboolean mg_surround_locate (gpointer self, MgFraming *framing);

G_END_DECLS
