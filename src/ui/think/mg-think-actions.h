/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-thinker.h"

G_BEGIN_DECLS

/* The "think." actions of @thinker, which keep their own state. */
GSimpleActionGroup *mg_think_actions_new (MgThinker *thinker);

/* Makes their keys work anywhere in the window while @widget is on screen. */
void mg_think_actions_add_shortcuts (GtkWidget *widget);

G_END_DECLS
