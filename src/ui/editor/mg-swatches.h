/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-draft.h"

G_BEGIN_DECLS

/* A tile of each glaze to choose from, and a button that recolours the chosen one in the draft's
 * palette. Emits "changed" when a glaze is chosen. */
#define MG_TYPE_SWATCHES (mg_swatches_get_type ())
G_DECLARE_FINAL_TYPE (MgSwatches, mg_swatches, MG, SWATCHES, GtkWidget)

void mg_swatches_set_draft (MgSwatches *self, MgDraft *draft);
MgGlaze mg_swatches_get_glaze (MgSwatches *self);

/* @glaze is a letter or MG_GLAZE_PLAIN. */
void mg_swatches_choose (MgSwatches *self, MgGlaze glaze);

G_END_DECLS
