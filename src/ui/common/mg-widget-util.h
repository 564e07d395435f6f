/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Calls @callback, with the GObject @self as its first argument, for as long as @self lives. */
#define mg_listen(self, source, signal, callback)                                                  \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED)

/* Makes the object pointer at @slot hold @model. @observer lets go of every signal of the one
 * before, and gets @changed (nullable) called, with itself as the argument, on each "changed" of
 * this one. */
void mg_observe (gpointer slot, gpointer model, gpointer observer, GCallback changed);

/* Calls @refresh, with the GtkWidget @widget as its argument, whenever that comes on screen, and on
 * each "changed" of @model while it is there. */
void mg_follow_while_mapped (gpointer widget, gpointer model, GCallback refresh);

/* Whether @widget is in a window so narrow that a header bar has to make room for its title. */
gboolean mg_widget_is_in_narrow_window (gpointer widget);

/* Calls @refresh, with @widget as its argument, whenever that may have changed. It needs a root. */
void mg_follow_window_width (gpointer widget, GCallback refresh);

void mg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* These free the string. */
void mg_label_take_text (GtkLabel *label, char *text);
void mg_widget_take_name (gpointer widget, char *accessible_name);

/* Announces its text in the next frame, when the focus has settled, if it is on show by then. */
void mg_label_read_out (GtkLabel *label);

/* Reveals @label with this text, and announces it at once. */
void mg_label_show_problem (GtkLabel *label, const char *problem);
void mg_label_hide_problem (GtkLabel *label);

/* Both cancel what is in @slot, if anything. The second puts a new one there and returns it. */
void mg_clear_cancellable (GCancellable **slot);
GCancellable *mg_renew_cancellable (GCancellable **slot);

void mg_unparent_children (GtkWidget *widget);

/* The focus method for a wrapper that has its own grab_focus. The default would take Tab straight
 * to where that leads, and Shift+Tab back to it. */
gboolean mg_focus_last_child (GtkWidget *widget, GtkDirectionType direction);

/* Allocates @box to @child, grown to the child's minimum size if need be. */
void mg_allocate_child (GtkWidget *child, GtkAllocation box);

/* @point of the widget @from in the coordinates of @to, which is in the same window. */
graphene_point_t mg_convert_point (gpointer from, gpointer to, graphene_point_t point);

/* Where a pointer or touch @event happened, in the coordinates of @widget. */
graphene_point_t mg_locate_event (GtkWidget *widget, GdkEvent *event);

G_END_DECLS
