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

/* The Cairo renderer of GTK 4.8 converts every texture in the window to floats and back in each
 * frame, even those where nothing has changed. */
GskRenderNode *
mg_compat_new_image_node (GdkTexture *texture,
                          cairo_surface_t *surface,
                          const graphene_rect_t *bounds)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gsk_texture_node_new (texture, bounds);
#else
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
#endif
}

#ifdef GDK_WINDOWING_X11

#include <X11/extensions/XInput2.h>

typedef struct
{
  MgDragKeyFunc func;
  gpointer data;
} Rescuer;

static void
rescue_key (const Rescuer *rescuer, GdkDisplay *display, const XIDeviceEvent *press)
{
  int modifiers = press->mods.effective;
  guint key = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (display, press->detail, modifiers & ShiftMask ? GDK_SHIFT_MASK : 0,
                             press->group.effective, &key, NULL, NULL, NULL);
  if (key == GDK_KEY_q && (modifiers & ControlMask))
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  else if ((modifiers & (ControlMask | Mod1Mask)) == 0 && (press->flags & XIKeyRepeat) == 0)
    rescuer->func (rescuer->data, key);
}

/* The window missed the press, so it would take the first repeat after the drag for one. */
static gboolean
drop_repeats_cb (GdkDisplay *display, const XEvent *event)
{
  if (event->type != GenericEvent || event->xcookie.data == NULL ||
      event->xcookie.evtype != XI_KeyPress)
    return GDK_EVENT_PROPAGATE;

  const XIDeviceEvent *press = event->xcookie.data;

  if (press->flags & XIKeyRepeat)
    return GDK_EVENT_STOP;

  g_signal_handlers_disconnect_by_func (display, drop_repeats_cb, NULL);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
xevent_cb (GdkDisplay *display, const XEvent *event, GObject *drag)
{
  static const guint keys[] = {
    [Button3] = GDK_KEY_Pointer_Button3,
    [Button4] = GDK_KEY_ScrollUp,
    [Button5] = GDK_KEY_ScrollDown,
  };
  const Rescuer *rescuer = g_object_get_data (drag, "mg-rescuer");

  if (event->type != GenericEvent || event->xcookie.data == NULL)
    return GDK_EVENT_PROPAGATE;

  const XIDeviceEvent *input = event->xcookie.data;
  int type = event->xcookie.evtype;

  if (type == XI_KeyPress)
    rescue_key (rescuer, display, input);
  else if ((type != XI_ButtonPress && type != XI_ButtonRelease) || input->detail == Button1)
    return GDK_EVENT_PROPAGATE;
  else if (type == XI_ButtonPress && input->detail >= Button3 && input->detail <= Button5)
    rescuer->func (rescuer->data, keys[input->detail]);

  return GDK_EVENT_STOP;
}

/* The drag outlives its end. */
static void
stop_rescuing_cb (GdkDrag *drag)
{
  GdkDisplay *display = gdk_drag_get_display (drag);

  g_signal_handlers_disconnect_by_func (display, xevent_cb, drag);
  g_signal_handlers_disconnect_by_func (display, drop_repeats_cb, NULL);
  g_signal_connect (display, "xevent", G_CALLBACK (drop_repeats_cb), NULL);
}

void
mg_compat_mend_drag (GdkDrag *drag, MgDragKeyFunc func, gpointer data)
{
  GdkDisplay *display = gdk_drag_get_display (drag);
  Rescuer rescuer = { func, data };

  if (g_signal_lookup ("xevent", G_OBJECT_TYPE (display)) == 0)
    return;

  g_object_set_data_full (G_OBJECT (drag), "mg-rescuer", g_memdup2 (&rescuer, sizeof rescuer),
                          g_free);
  g_object_set_data_full (G_OBJECT (drag), "mg-rescued", g_object_ref (data), g_object_unref);
  g_signal_connect_object (display, "xevent", G_CALLBACK (xevent_cb), drag, 0);
  g_signal_connect (drag, "drop-performed", G_CALLBACK (stop_rescuing_cb), NULL);
  g_signal_connect (drag, "cancel", G_CALLBACK (stop_rescuing_cb), NULL);
}

#else

void
mg_compat_mend_drag (GdkDrag *drag, MgDragKeyFunc func, gpointer data)
{
}

#endif
