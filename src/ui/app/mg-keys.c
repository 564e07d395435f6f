/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-keys.h"

#include "mg-widget-util.h"

#define NO_KEY 0

/* With its usual limit, @controller would not see the keys of a dialog inside @window. */
static void
capture (GtkWidget *window, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (window, controller);
}

static gboolean
may_repeat (GtkWindow *window, GdkEvent *event)
{
  GdkModifierType modifiers = gdk_event_get_modifier_state (event);

  if (GTK_IS_EDITABLE (gtk_window_get_focus (window)))
    return TRUE;

  switch (gdk_keyval_to_lower (gdk_key_event_get_keyval (event)))
    {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Left:
    case GDK_KEY_KP_Right:
    case GDK_KEY_KP_Up:
    case GDK_KEY_KP_Down:
    case GDK_KEY_KP_Page_Up:
    case GDK_KEY_KP_Page_Down:
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
      return (modifiers & GDK_ALT_MASK) == 0; /* Alt+Left is Back */
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
    case GDK_KEY_KP_Add:
    case GDK_KEY_KP_Subtract:
    case GDK_KEY_y:
    case GDK_KEY_z:
      return (modifiers & GDK_CONTROL_MASK) != 0;
    default:
      return FALSE;
    }
}

/* GDK does not mark a repeat. It is a press of the last key with no release in between. */
static gboolean
drop_repeat_cb (GtkEventController *filter, GdkEvent *event, guint *held)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == *held)
    *held = NO_KEY;
  if (type != GDK_KEY_PRESS || gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;

  gboolean repeated = gdk_key_event_get_keycode (event) == *held;

  *held = gdk_key_event_get_keycode (event);
  return repeated && !may_repeat (GTK_WINDOW (gtk_event_controller_get_widget (filter)), event);
}

/* A window does not see the release once another window, or a popover, has the keys. */
static void
focus_moved_cb (GtkWindow *window, GParamSpec *pspec, guint *held)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!gtk_window_is_active (window) ||
      (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    *held = NO_KEY;
}

static void
drop_repeats (GtkWidget *window)
{
  GtkEventController *filter = gtk_event_controller_legacy_new ();
  guint *held = g_new0 (guint, 1);

  g_object_set_data_full (G_OBJECT (window), "mg-held-key", held, g_free);
  g_signal_connect (filter, "event", G_CALLBACK (drop_repeat_cb), held);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (focus_moved_cb), held);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_moved_cb), held);
  capture (window, filter);
}

static gboolean
quit_cb (GtkWidget *window, GVariant *arguments, gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);

  return GDK_EVENT_STOP;
}

/* The application's accelerators do not reach a dialog. */
static void
add_quit_shortcut (GtkWidget *window, GtkApplication *application)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_q, GDK_CONTROL_MASK),
                        gtk_callback_action_new (quit_cb, application, NULL)));
  capture (window, shortcuts);
}

static void
windows_changed_cb (GtkApplication *application, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), i);

      add_quit_shortcut (window, application);
      /* Added last, so that it runs first. */
      drop_repeats (window);
    }
}

void
mg_keys_install (GtkApplication *application)
{
  mg_listen (application, gtk_window_get_toplevels (), "items-changed", windows_changed_cb);
}
