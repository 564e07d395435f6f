/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mouse-drag.h"

#include <graphene-gobject.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-widget-util.h"

#define ANY_BUTTON_MASK (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

/* GtkDragSource starts nothing in the first 100 ms of a press, nor before the pointer has moved, so
 * raw events bridge that gap. A GtkGesture would end when a second button goes down. */
typedef enum
{
  IDLE,
  PRESSED,     /* it may yet be a click */
  CARRYING,    /* until GtkDragSource starts */
  HANDED_OVER, /* drag and drop has been asked for */
  ACCEPTED,    /* and the target's answer has come round, so a release would be a drop */
  ENDING,      /* it is over, but its last moves may still be queued */
  SPENT,       /* cancelled, with the button still down */
} Phase;

struct _MgMouseDrag
{
  GObject parent_instance;

  GtkWidget *widget;
  GtkEventController *filter; /* these two are on the window, while the widget is mapped */
  GtkEventController *target;
  Phase phase;
  gboolean any_button; /* is down, and went down on the widget */
  gboolean took_press;
  graphene_point_t point; /* of the press, or the last one moved to */
};

G_DEFINE_FINAL_TYPE (MgMouseDrag, mg_mouse_drag, G_TYPE_OBJECT)

enum
{
  BEGIN,
  MOVE,
  KEY,
  DROP,
  CANCEL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
is_dragging (MgMouseDrag *self)
{
  return self->phase >= CARRYING && self->phase <= ENDING;
}

static void
move (MgMouseDrag *self, gpointer from, double x, double y)
{
  if (!is_dragging (self))
    return;

  self->point = mg_convert_point (from, self->widget, GRAPHENE_POINT_INIT (x, y));
  g_signal_emit (self, signals[MOVE], 0, &self->point);
}

/* They saw the press, and will not see its release. */
static void
reset_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE (controller))
        gtk_event_controller_reset (GTK_EVENT_CONTROLLER (controller));
    }
}

static void
finish (MgMouseDrag *self, guint outcome)
{
  gboolean was_dragging = is_dragging (self);

  if (self->phase == CARRYING)
    reset_gestures (self->widget);
  self->phase = IDLE;
  self->any_button = FALSE;
  if (was_dragging)
    g_signal_emit (self, signals[outcome], 0);
}

static void
begin (MgMouseDrag *self)
{
  gboolean accepted = FALSE;

  g_signal_emit (self, signals[BEGIN], 0, &self->point, &accepted);
  self->took_press |= accepted;
  self->phase = accepted ? CARRYING : self->took_press ? IDLE : PRESSED;
}

static void
follow (MgMouseDrag *self, GdkEvent *event)
{
  graphene_point_t at = mg_locate_event (self->widget, event);

  if (self->phase == PRESSED &&
      gtk_drag_check_threshold (self->widget, 0, 0, (int) (at.x - self->point.x),
                                (int) (at.y - self->point.y)))
    {
      self->took_press = TRUE;
      begin (self);
    }

  move (self, self->widget, at.x, at.y);
}

static gboolean
is_on_widget (MgMouseDrag *self, GdkEvent *event)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->filter);
  graphene_point_t at = mg_locate_event (window, event);
  GtkWidget *picked = gtk_widget_pick (window, at.x, at.y, GTK_PICK_DEFAULT);

  return picked == self->widget ||
         (picked != NULL && gtk_widget_is_ancestor (picked, self->widget));
}

static gboolean
handle_press (MgMouseDrag *self, GdkEvent *event)
{
  guint button = gdk_button_event_get_button (event);
  gboolean is_second = button != GDK_BUTTON_PRIMARY &&
                       (gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK) != 0;

  if (is_second && self->phase == PRESSED)
    begin (self);
  if (is_second && is_dragging (self) && button == GDK_BUTTON_SECONDARY)
    g_signal_emit (self, signals[KEY], 0, GDK_KEY_Pointer_Button3);
  if (is_second && self->phase >= CARRYING)
    return GDK_EVENT_STOP;

  finish (self, self->phase == ENDING ? DROP : CANCEL);
  self->took_press = FALSE;
  self->any_button = is_on_widget (self, event);
  self->point = mg_locate_event (self->widget, event);
  if (self->any_button && button == GDK_BUTTON_PRIMARY)
    self->phase = PRESSED;

  return GDK_EVENT_PROPAGATE;
}

/* Until the Wayland compositor has started drag and drop, the pointer's events are ordinary ones.
 * If the button is up by then, or another was clicked meanwhile, it never starts and says nothing.
 */
static gboolean
handle_release (MgMouseDrag *self, GdkEvent *event)
{
  if (gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY && self->phase >= CARRYING)
    return GDK_EVENT_STOP;

  follow (self, event);
  finish (self, DROP);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
handle_motion (MgMouseDrag *self, GdkEvent *event)
{
  /* After a layout GTK makes up a motion event, with no time, from the pointer's present state. If
   * the release is still queued it shows no button, and that would cancel a quick click. */
  if (gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return self->any_button;

  /* The release went elsewhere, as to a menu. */
  if ((gdk_event_get_modifier_state (event) & ANY_BUTTON_MASK) == 0 &&
      (self->phase <= CARRYING || self->phase == SPENT))
    finish (self, CANCEL);
  else if (self->phase != ACCEPTED)
    follow (self, event);

  return GDK_EVENT_PROPAGATE;
}

/* Escape is taken here, or it might close something else and leave the drag going. */
static gboolean
handle_key (MgMouseDrag *self, GdkEvent *event)
{
  if (self->phase == PRESSED && !gdk_key_event_is_modifier (event))
    begin (self);
  if (!is_dragging (self) || gdk_key_event_get_keyval (event) != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  finish (self, CANCEL);
  self->phase = SPENT;

  return GDK_EVENT_STOP;
}

static gboolean
event_cb (MgMouseDrag *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS)
    return handle_press (self, event);
  if (type == GDK_BUTTON_RELEASE)
    return handle_release (self, event);
  if (type == GDK_MOTION_NOTIFY)
    return handle_motion (self, event);
  if (type == GDK_KEY_PRESS)
    return handle_key (self, event);
  if (type == GDK_SCROLL && self->phase == PRESSED)
    begin (self);

  return GDK_EVENT_PROPAGATE;
}

static GdkContentProvider *
prepare_cb (MgMouseDrag *self)
{
  if (self->phase != CARRYING)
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

/* The target's "leave" may still be queued when the drag is cancelled. The device knows at once. */
static gboolean
has_left (GdkDrag *drag)
{
  return gdk_device_get_surface_at_position (gdk_drag_get_device (drag), NULL, NULL) == NULL;
}

/* A release that comes before the target has answered, or outside the window, arrives as a cancel.
 * Wayland gives no reason, but over the window only Escape cancels a drag that has been accepted.
 */
static gboolean
drag_cancel_cb (MgMouseDrag *self, GdkDrag *drag, GdkDragCancelReason reason)
{
  if (self->phase <= CARRYING)
    return TRUE;

  if (reason == GDK_DRAG_CANCEL_NO_TARGET)
    {
      move_to_pointer (self, gdk_drag_get_device (drag));
      finish (self, DROP);
    }
  else if (reason == GDK_DRAG_CANCEL_ERROR && self->phase == ACCEPTED && has_left (drag))
    {
      move_out_of_window (self);
      finish (self, DROP);
    }
  else if (reason == GDK_DRAG_CANCEL_USER_CANCELLED || self->phase == ACCEPTED)
    finish (self, CANCEL);

  return TRUE;
}

static void
action_selected_cb (MgMouseDrag *self, GParamSpec *pspec, GdkDrag *drag)
{
  if (self->phase == HANDED_OVER && gdk_drag_get_selected_action (drag) != 0)
    self->phase = ACCEPTED;
}

/* On Wayland the window loses the focus to its own drag and drop. Dimming it would shrink its
 * shadow, and shift every position that is on its way by the difference. */
static void
active_changed_cb (MgMouseDrag *self, GParamSpec *pspec, GtkWindow *window)
{
  if (self->phase == CARRYING && !gtk_window_is_active (window))
    finish (self, CANCEL);
  else if (is_dragging (self))
    gtk_widget_unset_state_flags (GTK_WIDGET (window), GTK_STATE_FLAG_BACKDROP);
}

static void
rescued_key_cb (gpointer data, guint key)
{
  MgMouseDrag *self = data;

  if (key == GDK_KEY_Escape)
    finish (self, CANCEL);
  else if (is_dragging (self))
    g_signal_emit (self, signals[KEY], 0, key);
}

static void
drag_begin_cb (MgMouseDrag *self, GdkDrag *drag)
{
  mg_compat_mend_drag (drag, rescued_key_cb, self);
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
  if (self->phase != CARRYING)
    move (self, gtk_event_controller_get_widget (target), x, y);

  return GDK_ACTION_MOVE;
}

static gboolean
target_drop_cb (MgMouseDrag *self,
                const GValue *value,
                double x,
                double y,
                GtkEventController *target)
{
  if (g_value_get_object (value) != self || self->phase <= CARRYING)
    return FALSE;

  g_debug ("The drop target took the drop");
  move (self, gtk_event_controller_get_widget (target), x, y);
  finish (self, DROP);

  return TRUE;
}

static void
map_cb (MgMouseDrag *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->widget));

  self->filter = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (self->filter, GTK_PHASE_CAPTURE);
  mg_listen (self, self->filter, "event", event_cb);
  gtk_widget_add_controller (window, self->filter);

  self->target = GTK_EVENT_CONTROLLER (gtk_drop_target_new (MG_TYPE_MOUSE_DRAG, GDK_ACTION_MOVE));
  /* Not "enter", whose position is always the corner of the surface. */
  mg_listen (self, self->target, "motion", target_motion_cb);
  mg_listen (self, self->target, "drop", target_drop_cb);
  gtk_widget_add_controller (window, self->target);
  mg_listen (self, window, "notify::is-active", active_changed_cb);
}

static void
unmap_cb (MgMouseDrag *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->target);

  finish (self, CANCEL);
  g_signal_handlers_disconnect_by_func (window, active_changed_cb, self);
  gtk_widget_remove_controller (window, self->filter);
  gtk_widget_remove_controller (window, self->target);
  self->filter = self->target = NULL;
}

static void
mg_mouse_drag_class_init (MgMouseDragClass *klass)
{
  GType point = GRAPHENE_TYPE_POINT | G_SIGNAL_TYPE_STATIC_SCOPE;

  signals[BEGIN] = g_signal_new ("begin", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_BOOLEAN, 1, point);
  signals[MOVE] = g_signal_new ("move", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, point);
  signals[KEY] = g_signal_new ("key", MG_TYPE_MOUSE_DRAG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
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
  GtkDragSource *source = gtk_drag_source_new ();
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

  return self;
}

gboolean
mg_mouse_drag_took_press (MgMouseDrag *self)
{
  return self->took_press;
}
