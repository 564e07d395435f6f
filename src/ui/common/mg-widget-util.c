/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-widget-util.h"

#include "mg-compat.h"

#define UNREAD_KEY "mg-unread"

#define NARROW_WIDTH 520

void
mg_observe (gpointer slot, gpointer model, gpointer observer, GCallback changed)
{
  GObject **held = slot;

  if (*held != NULL)
    g_signal_handlers_disconnect_by_data (*held, observer);
  g_set_object (held, model);
  if (model != NULL && changed != NULL)
    g_signal_connect_object (model, "changed", changed, observer, G_CONNECT_SWAPPED);
}

static void
followed_changed_cb (GtkWidget *widget)
{
  void (*refresh) (GtkWidget *) = g_object_get_data (G_OBJECT (widget), "mg-refresh");

  if (gtk_widget_get_mapped (widget))
    refresh (widget);
}

void
mg_follow_while_mapped (gpointer widget, gpointer model, GCallback refresh)
{
  g_object_set_data (widget, "mg-refresh", (gpointer) refresh);
  g_signal_connect_after (widget, "map", refresh, NULL);
  mg_listen (widget, model, "changed", followed_changed_cb);
  followed_changed_cb (widget);
}

gboolean
mg_widget_is_in_narrow_window (gpointer widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  int width, height;

  if (window == NULL)
    return FALSE;

  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  return width < NARROW_WIDTH && !gtk_window_is_maximized (GTK_WINDOW (window));
}

void
mg_follow_window_width (gpointer widget, GCallback refresh)
{
  mg_listen (widget, gtk_widget_get_root (widget), "notify::default-width", refresh);
  mg_listen (widget, gtk_widget_get_root (widget), "notify::maximized", refresh);
}

void
mg_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
mg_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  g_free (text);
}

static gboolean
read_out_cb (GtkWidget *label, GdkFrameClock *clock, gpointer data)
{
  g_object_set_data (G_OBJECT (label), UNREAD_KEY, NULL);
  if (gtk_widget_get_mapped (label))
    mg_compat_announce (label, gtk_label_get_text (GTK_LABEL (label)));
  return G_SOURCE_REMOVE;
}

void
mg_label_read_out (GtkLabel *label)
{
  if (g_object_get_data (G_OBJECT (label), UNREAD_KEY) == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (label), read_out_cb, NULL, NULL);
  g_object_set_data (G_OBJECT (label), UNREAD_KEY, label);
}

void
mg_label_show_problem (GtkLabel *label, const char *problem)
{
  gtk_label_set_text (label, problem);
  gtk_widget_set_visible (GTK_WIDGET (label), TRUE);
  mg_compat_announce (GTK_WIDGET (label), problem);
}

void
mg_label_hide_problem (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), FALSE);
}

void
mg_widget_take_name (gpointer widget, char *accessible_name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
  g_free (accessible_name);
}

void
mg_clear_cancellable (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}

GCancellable *
mg_renew_cancellable (GCancellable **slot)
{
  mg_clear_cancellable (slot);
  *slot = g_cancellable_new ();

  return *slot;
}

void
mg_unparent_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

gboolean
mg_focus_last_child (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_last_child (widget), direction);
}

void
mg_allocate_child (GtkWidget *child, GtkAllocation box)
{
  int least;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (child, &box, -1);
}

graphene_point_t
mg_convert_point (gpointer from, gpointer to, graphene_point_t point)
{
  graphene_point_t converted;

  return gtk_widget_compute_point (from, to, &point, &converted) ? converted : point;
}

graphene_point_t
mg_locate_event (GtkWidget *widget, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x, y, dx, dy;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &dx, &dy);

  return mg_convert_point (native, widget, GRAPHENE_POINT_INIT (x - dx, y - dy));
}
