/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mouse-drag.h"

#include <graphene-gobject.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-widget-util.h"

/* GtkDragSource waits about 100 ms before it starts, so a GtkGestureDrag begins the drag and, for
 * a flick, ends it too. If the button is still down by then, drag and drop takes over. */
typedef enum
{
  IDLE,
  GESTURE,
  HANDED_OVER, /* drag and drop has been asked for */
  ACCEPTED,    /* and the target's answer has come round, so a release would be a drop */
  ENDING,      /* it is over, but its last moves may still be queued */
} Phase;

struct _MgMouseDrag
{
  GObject parent_instance;

  GtkWidget *widget;
  GtkEventController *target; /* on the window, while the widget is mapped */
  Phase phase;
  gboolean took_press;
  graphene_point_t point; /* the last one moved to */
  gboolean left_window;   /* since then */
};

G_DEFINE_FINAL_TYPE (MgMouseDrag, mg_mouse_drag, G_TYPE_OBJECT)

enum
{
  BEGIN,
  MOVE,
  DROP,
  CANCEL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
move (MgMouseDrag *self, gpointer from, double x, double y)
{
  self->point = mg_convert_point (from, self->widget, GRAPHENE_POINT_INIT (x, y));
  self->left_window = FALSE;

  if (self->phase != IDLE)
    g_signal_emit (self, signals[MOVE], 0, &self->point);
}

static void
finish (MgMouseDrag *self, guint outcome)
{
  if (self->phase == IDLE)
    return;

  self->phase = IDLE;
  g_signal_emit (self, signals[outcome], 0);
}

static gboolean
is_from_touch (gpointer controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);

  return device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
}

static void
gesture_begin_cb (MgMouseDrag *self)
{
  finish (self, self->phase == ENDING ? DROP : CANCEL);
  self->took_press = FALSE;
}

static void
gesture_update_cb (MgMouseDrag *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (!self->took_press && !is_from_touch (gesture) &&
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_PRIMARY &&
      gtk_drag_check_threshold (self->widget, 0, 0, (int) dx, (int) dy))
    {
      gboolean accepted = FALSE;

      self->took_press = TRUE;
      g_signal_emit (self, signals[BEGIN], 0, &GRAPHENE_POINT_INIT (x, y), &accepted);
      self->phase = accepted ? GESTURE : IDLE;
    }

  if (self->phase == GESTURE)
    move (self, self->widget, x + dx, y + dy);
}

static void
gesture_end_cb (MgMouseDrag *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  gboolean released = event != NULL && gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE;

  if (released)
    gesture_update_cb (self, dx, dy, gesture);
  if (self->phase == GESTURE)
    finish (self, released ? DROP : CANCEL);
}

/* After a layout GTK makes up a motion event, with no time, from the pointer's present state. If
 * the release is still queued it shows no button, and that would cancel a quick click or a flick.
 */
static gboolean
drop_made_up_motion_cb (GtkGesture *gesture, GdkEvent *event)
{
  return gtk_gesture_is_active (gesture) && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

static GdkContentProvider *
prepare_cb (MgMouseDrag *self, double x, double y, GtkDragSource *source)
{
  if (self->phase != GESTURE)
    return NULL;

  self->phase = HANDED_OVER;
  return gdk_content_provider_new_typed (MG_TYPE_MOUSE_DRAG, self);
}

/* GDK does not say where the pointer is once it has left, so this goes well past the edge on the
 * side where it was last seen. */
static void
move_out_of_window (MgMouseDrag *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->widget));
  graphene_point_t last = mg_convert_point (self->widget, window, self->point);
  double width = gtk_widget_get_width (window);
  double height = gtk_widget_get_height (window);
  double angle = atan2 (last.y - height / 2, last.x - width / 2);

  move (self, window, width / 2 + 2 * width * cos (angle), height / 2 + 2 * height * sin (angle));
}

static void
move_to_pointer (MgMouseDrag *self, GdkDevice *device)
{
  GtkNative *native = gtk_widget_get_native (self->widget);
  double x, y, dx, dy;

  if (native == NULL)
    return;

  gtk_native_get_surface_transform (native, &dx, &dy);
  if (gdk_surface_get_device_position (gtk_native_get_surface (native), device, &x, &y, NULL))
    move (self, native, x - dx, y - dy);
  else
    move_out_of_window (self);
}

/* A release that comes before the target has answered, or outside the window, arrives as a cancel.
 * Wayland gives no reason, but over the window only Escape cancels a drag that has been accepted.
 */
static gboolean
drag_cancel_cb (MgMouseDrag *self, GdkDrag *drag, GdkDragCancelReason reason)
{
  if (reason == GDK_DRAG_CANCEL_NO_TARGET)
    {
      move_to_pointer (self, gdk_drag_get_device (drag));
      finish (self, DROP);
    }
  else if (reason == GDK_DRAG_CANCEL_ERROR && self->phase == ACCEPTED && self->left_window)
    {
      move_out_of_window (self);
      finish (self, DROP);
    }
  else if (reason == GDK_DRAG_CANCEL_USER_CANCELLED || self->phase == ACCEPTED)
    finish (self, CANCEL);

  return TRUE;
}

/* Until the Wayland compositor has started drag and drop, the pointer's events are ordinary ones.
 * If the button is up by then, it never starts and says nothing. */
static gboolean
late_event_cb (MgMouseDrag *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((self->phase == HANDED_OVER || self->phase == ENDING) &&
      gdk_event_get_time (event) != GDK_CURRENT_TIME &&
      (type == GDK_MOTION_NOTIFY || type == GDK_BUTTON_RELEASE))
    {
      graphene_point_t at = mg_locate_event (self->widget, event);

      move (self, self->widget, at.x, at.y);
      if (type == GDK_BUTTON_RELEASE)
        finish (self, DROP);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
action_selected_cb (MgMouseDrag *self, GParamSpec *pspec, GdkDrag *drag)
{
  if (self->phase == HANDED_OVER && gdk_drag_get_selected_action (drag) != 0)
    self->phase = ACCEPTED;
}

/* On Wayland the window loses the focus to its own drag. Dimming it would shrink its shadow, and
 * shift every position that is on its way by the difference. */
static void
stay_lit_cb (MgMouseDrag *self)
{
  if (self->phase != IDLE)
    gtk_widget_unset_state_flags (GTK_WIDGET (gtk_widget_get_root (self->widget)),
                                  GTK_STATE_FLAG_BACKDROP);
}

static void
drag_begin_cb (MgMouseDrag *self, GdkDrag *drag)
{
  mg_compat_mend_drag (drag);
  mg_listen (self, drag, "notify::selected-action", action_selected_cb);
}

static gboolean
settle_cb (gpointer data)
{
  MgMouseDrag *self = data;

  if (self->phase == ENDING)
    finish (self, DROP);

  return G_SOURCE_REMOVE;
}

/* On Wayland the end overtakes events that came before it, so the drop waits for them. */
static void
drag_end_cb (MgMouseDrag *self)
{
  if (self->phase != HANDED_OVER && self->phase != ACCEPTED)
    return;

  self->phase = ENDING;
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, settle_cb, g_object_ref (self), g_object_unref);
}

static GdkDragAction
target_motion_cb (MgMouseDrag *self, double x, double y, GtkEventController *target)
{
  if (self->phase != GESTURE)
    move (self, gtk_event_controller_get_widget (target), x, y);

  return GDK_ACTION_MOVE;
}

static void
target_leave_cb (MgMouseDrag *self)
{
  self->left_window = TRUE;
}

static gboolean
target_drop_cb (MgMouseDrag *self,
                const GValue *value,
                double x,
                double y,
                GtkEventController *target)
{
  if (g_value_get_object (value) != self || self->phase == GESTURE)
    return FALSE;

  move (self, gtk_event_controller_get_widget (target), x, y);
  finish (self, DROP);

  return TRUE;
}

static void
map_cb (MgMouseDrag *self)
{
  self->target = GTK_EVENT_CONTROLLER (gtk_drop_target_new (MG_TYPE_MOUSE_DRAG, GDK_ACTION_MOVE));
  /* Not "enter", whose position is always the corner of the surface. */
  mg_listen (self, self->target, "motion", target_motion_cb);
  mg_listen (self, self->target, "leave", target_leave_cb);
  mg_listen (self, self->target, "drop", target_drop_cb);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (self->widget)), self->target);
  mg_listen (self, gtk_widget_get_root (self->widget), "notify::is-active", stay_lit_cb);
}

static void
unmap_cb (MgMouseDrag *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->target);

  finish (self, CANCEL);
  g_signal_handlers_disconnect_by_func (window, stay_lit_cb, self);
  gtk_widget_remove_controller (window, self->target);
  self->target = NULL;
}

static void
mg_mouse_drag_class_init (MgMouseDragClass *klass)
{
  GType point = GRAPHENE_TYPE_POINT | G_SIGNAL_TYPE_STATIC_SCOPE;

  signals[BEGIN] = g_signal_new ("begin", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_BOOLEAN, 1, point);
  signals[MOVE] = g_signal_new ("move", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, point);
  signals[DROP] = g_signal_new ("drop", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  signals[CANCEL] = g_signal_new ("cancel", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mg_mouse_drag_init (MgMouseDrag *self)
{
}

MgMouseDrag *
mg_mouse_drag_new (GtkWidget *widget)
{
  MgMouseDrag *self = g_object_new (MG_TYPE_MOUSE_DRAG, NULL);
  GtkGesture *gesture = gtk_gesture_drag_new ();
  GtkDragSource *source = gtk_drag_source_new ();
  GtkEventController *filter = gtk_event_controller_legacy_new ();
  g_autoptr (GdkPaintable) no_icon = gdk_paintable_new_empty (1, 1);

  self->widget = widget;
  mg_listen (self, widget, "map", map_cb);
  mg_listen (self, widget, "unmap", unmap_cb);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  gtk_drag_source_set_icon (source, no_icon, 0, 0);
  mg_listen (self, source, "prepare", prepare_cb);
  mg_listen (self, source, "drag-begin", drag_begin_cb);
  mg_listen (self, source, "drag-cancel", drag_cancel_cb);
  mg_listen (self, source, "drag-end", drag_end_cb);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));

  /* Capturing, so that it has begun the drag by the time the source asks. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  /* Any button, so that the filter guards a right click too. */
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (gesture), 0);
  mg_listen (self, gesture, "drag-begin", gesture_begin_cb);
  mg_listen (self, gesture, "drag-update", gesture_update_cb);
  mg_listen (self, gesture, "drag-end", gesture_end_cb);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (gesture));

  /* Added last, so that it runs first. */
  gtk_event_controller_set_propagation_phase (filter, GTK_PHASE_CAPTURE);
  mg_listen (self, filter, "event", late_event_cb);
  mg_listen (gesture, filter, "event", drop_made_up_motion_cb);
  gtk_widget_add_controller (widget, filter);

  return self;
}

gboolean
mg_mouse_drag_took_press (MgMouseDrag *self)
{
  return self->took_press;
}
