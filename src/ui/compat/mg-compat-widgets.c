/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-compat.h"

GtkWidget *
mg_compat_new_color_button (void)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "with-alpha", FALSE, NULL));
#else
  return gtk_color_button_new ();
#endif
}

GtkWidget *
mg_compat_new_shortcut_label (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  return gtk_shortcut_label_new (accelerator);
#endif
}

#if defined(GDK_WINDOWING_X11) && !GTK_CHECK_VERSION(4, 22, 0)

#include <X11/extensions/XInput2.h>

static gboolean
quit_on_key_cb (GdkDisplay *display, const XEvent *event)
{
  if (event->type != GenericEvent || event->xcookie.evtype != XI_KeyPress ||
      event->xcookie.data == NULL)
    return GDK_EVENT_PROPAGATE;

  const XIDeviceEvent *press = event->xcookie.data;
  guint key = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (display, press->detail, 0, press->group.effective, &key, NULL, NULL,
                             NULL);
  if (key != GDK_KEY_q || (press->mods.effective & ControlMask) == 0)
    return GDK_EVENT_PROPAGATE;

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return GDK_EVENT_STOP;
}

void
mg_compat_mend_drag (GdkDrag *drag)
{
  GdkDisplay *display = gdk_drag_get_display (drag);

  if (g_signal_lookup ("xevent", G_OBJECT_TYPE (display)) != 0)
    g_signal_connect_object (display, "xevent", G_CALLBACK (quit_on_key_cb), drag, 0);
}

#else

void
mg_compat_mend_drag (GdkDrag *drag)
{
}

#endif
