/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A drag of the mouse from a GtkDragSource to a GtkDropTarget, reduced to signals that come in a
 * dependable order on X11 and Wayland. A flick that is over before the source starts gives the same
 * signals, and a key, the wheel or a second button begins a drag that has not moved yet. Escape
 * cancels. There is no drag icon: whoever listens draws what is dragged. Points are
 * graphene_point_t in the widget's coordinates.
 *
 *   "begin"    (point) where the button went down; return TRUE if there is something to drag
 *   "move"     (point)
 *   "key"      (guint key) input that reaches no controller, as in mg_compat_mend_drag()
 *   "drop"     at the last point moved to
 *   "cancel" */
#define MG_TYPE_MOUSE_DRAG (mg_mouse_drag_get_type ())
G_DECLARE_FINAL_TYPE (MgMouseDrag, mg_mouse_drag, MG, MOUSE_DRAG, GObject)

/* Adds its controllers to @widget, and to its window so that a drag is followed everywhere. */
MgMouseDrag *mg_mouse_drag_new (GtkWidget *widget);

/* Whether the latest press of the button became a drag, in which case its release is no click. */
gboolean mg_mouse_drag_took_press (MgMouseDrag *self);

G_END_DECLS
