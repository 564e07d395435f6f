/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-thinker.h"

G_BEGIN_DECLS

/* The two lines under the board. The first has what the tool at work says, or else the widget in
 * the property "idle". The second has the buttons of the "think." actions, and is absent until a
 * tool is offered or used. Its height is the same whatever the tools do, until the level is won. */
#define MG_TYPE_THINK_BAR (mg_think_bar_get_type ())
G_DECLARE_FINAL_TYPE (MgThinkBar, mg_think_bar, MG, THINK_BAR, GtkBox)

/* Nothing is offered at first. */
void mg_think_bar_set_thinker (MgThinkBar *self, MgThinker *thinker);

/* Offers @tools, and all that have ever been offered. The button of @introduced stands out. */
void mg_think_bar_offer (MgThinkBar *self, MgThinkTools tools, MgThinkTools introduced);

/* The height of the second line. */
int mg_think_bar_measure_buttons (MgThinkBar *self);

G_END_DECLS
