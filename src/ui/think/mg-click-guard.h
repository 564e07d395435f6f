/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget whose buttons replace one another when clicked: the second half of a double-click
 * does not press the button that has just come under the pointer. */
void mg_click_guard_attach (GtkWidget *buttons);

G_END_DECLS
