/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-click-guard.h"

#include <math.h>

/* The gesture's own count of presses starts afresh whenever a button takes one. */
typedef struct
{
  gconstpointer button; /* only compared */
  guint32 time;
  double x;
  double y;
} Press;

static gboolean
is_double_click (GtkWidget *widget, const Press *first, const Press *second)
{
  int time, distance;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);

  return second->time - first->time < (guint32) time && fabs (second->x - first->x) <= distance &&
         fabs (second->y - first->y) <= distance;
}

static void
pressed_cb (GtkEventController *gesture, int n_presses, double x, double y, Press *last)
{
  GtkWidget *buttons = gtk_event_controller_get_widget (gesture);
  GtkWidget *target = gtk_widget_pick (buttons, x, y, GTK_PICK_DEFAULT);
  Press press = { target != NULL ? gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) : NULL,
                  gtk_event_controller_get_current_event_time (gesture), x, y };

  if (last->button != NULL && press.button != last->button &&
      is_double_click (buttons, last, &press))
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  else
    *last = press;
}

void
mg_click_guard_attach (GtkWidget *buttons)
{
  GtkEventController *gesture = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  Press *last = g_new0 (Press, 1);

  g_object_set_data_full (G_OBJECT (gesture), "last-press", last, g_free);
  g_signal_connect (gesture, "pressed", G_CALLBACK (pressed_cb), last);
  gtk_event_controller_set_propagation_phase (gesture, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (buttons, gesture);
}
