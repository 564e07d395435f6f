/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Moves the focus among the sensitive children of @tray, or into it at @first (nullable). Left and
 * right go through them all in order, round and round, so none can be missed. Up and down go by
 * @spots, one for each child, since a child may be larger than its spot. Tab leaves. */
gboolean mg_tray_focus_move (GtkWidget *tray,
                             GtkDirectionType direction,
                             GtkWidget *first,
                             const GtkAllocation *spots);

G_END_DECLS
