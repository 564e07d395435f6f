/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-zoom-view.h"

#include <math.h>

#include "mg-outline.h"
#include "mg-widget-util.h"

#define NOTCH_FACTOR 1.25
#define NOTCH_PIXELS 30 /* of a touchpad */
#define NOTCH_PAN 60
#define N_BUTTONS 3

struct _MgZoomView
{
  GtkWidget parent_instance;

  gboolean offered;
  MgPoint pointer; /* in the pane */

  GtkGesture *pinch;
  gboolean pinch_allowed;
  gboolean pinching;
  int pinch_cell;
  MgPoint pinch_point; /* of the board; it stays between the fingers */

  GtkScrolledWindow *scroller;
  MgPane *pane;
  GtkWidget *zoom_out;
  GtkWidget *zoom_fit;
  GtkWidget *zoom_in;
};

static void mg_zoom_view_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MgZoomView,
                               mg_zoom_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      mg_zoom_view_buildable_init))

static GtkBuildableIface *parent_buildable;

static const MgViewport *
get_viewport (MgZoomView *self)
{
  return mg_pane_get_viewport (self->pane);
}

static gboolean
is_inside (MgZoomView *self, MgPoint pixels)
{
  return gtk_widget_contains (GTK_WIDGET (self->pane), pixels.x, pixels.y);
}

static void
zoom_about (MgZoomView *self, double cell, MgPoint pixels)
{
  mg_pane_zoom (self->pane, cell, mg_viewport_from_pixels (get_viewport (self), pixels), pixels);
}

/* Where the keyboard's cursor is in the pane, if the player can see it. */
static gboolean
locate_cursor (MgZoomView *self, MgPoint *pixels)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *focus = gtk_window_get_focus (window);
  graphene_rect_t box;

  if (focus == NULL || !gtk_window_get_focus_visible (window) ||
      !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->pane)) ||
      !gtk_widget_compute_bounds (focus, GTK_WIDGET (self->pane), &box))
    return FALSE;

  *pixels = (MgPoint){ box.origin.x + box.size.width / 2, box.origin.y + box.size.height / 2 };
  return is_inside (self, *pixels);
}

/* About the cursor, or else the middle. */
static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgZoomView *self = MG_ZOOM_VIEW (widget);
  const MgViewport *viewport = get_viewport (self);
  int cell = mg_viewport_get_step (viewport, g_str_equal (name, "zoom.in") ? 1 : -1);
  MgPoint pixels;

  if (!locate_cursor (self, &pixels))
    {
      zoom_about (self, cell, (MgPoint){ viewport->size.x / 2.0, viewport->size.y / 2.0 });
      return;
    }

  MgPoint cursor = mg_viewport_from_pixels (viewport, pixels);

  zoom_about (self, cell, pixels);
  mg_pane_reveal (self->pane, mg_box_around (cursor, 0.5, 0.5));
}

static void
fit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mg_pane_fit (MG_ZOOM_VIEW (widget)->pane);
}

static void
update_actions (MgZoomView *self)
{
  const MgViewport *viewport = get_viewport (self);
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "zoom.in",
                                 viewport->cell < mg_viewport_get_largest (viewport));
  gtk_widget_action_set_enabled (widget, "zoom.out", mg_viewport_is_zoomed (viewport));
  gtk_widget_action_set_enabled (widget, "zoom.fit", mg_viewport_is_zoomed (viewport));
}

static void
motion_cb (MgZoomView *self, double x, double y)
{
  self->pointer = (MgPoint){ x, y };
}

static gboolean
is_held (gpointer controller, GdkModifierType modifier)
{
  return (gtk_event_controller_get_current_event_state (controller) & modifier) != 0;
}

static gboolean
wheel_zoom_cb (MgZoomView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  const MgViewport *viewport = get_viewport (self);

  if (!is_held (wheel, GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE)
    dy /= NOTCH_PIXELS;
  zoom_about (self, MAX (viewport->zoom, viewport->fitted) * pow (NOTCH_FACTOR, -dy),
              self->pointer);

  return GDK_EVENT_STOP;
}

/* A plain wheel pans a board that can only go sideways. */
static gboolean
wheel_pan_cb (MgZoomView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  const MgViewport *viewport = get_viewport (self);
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (self->scroller);

  if (!mg_viewport_is_zoomed (viewport) ||
      mg_viewport_measure (viewport->bounds, viewport->cell).y > viewport->size.y ||
      gtk_event_controller_scroll_get_unit (wheel) != GDK_SCROLL_UNIT_WHEEL)
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (across, gtk_adjustment_get_value (across) + dy * NOTCH_PAN);
  return GDK_EVENT_STOP;
}

/* In the pane. A touchpad's fingers are nowhere on the screen, so it pinches at the pointer. */
static MgPoint
locate_pinch (MgZoomView *self)
{
  GtkWidget *host = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (self->pinch));
  double x = 0, y = 0;

  gtk_gesture_get_bounding_box_center (self->pinch, &x, &y);

  graphene_point_t at = mg_convert_point (host, self->pane, GRAPHENE_POINT_INIT (x, y));

  return (MgPoint){ at.x, at.y };
}

static void
pinch_begin_cb (MgZoomView *self)
{
  MgPoint at = locate_pinch (self);

  self->pinching = self->pinch_allowed && is_inside (self, at);
  if (!self->pinching)
    return;

  self->pinch_cell = get_viewport (self)->cell;
  self->pinch_point = mg_viewport_from_pixels (get_viewport (self), at);
  gtk_gesture_set_state (self->pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_update_cb (MgZoomView *self)
{
  double scale = gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (self->pinch));

  if (self->pinching)
    mg_pane_zoom (self->pane, self->pinch_cell * scale, self->pinch_point, locate_pinch (self));
}

static void
pinch_end_cb (MgZoomView *self)
{
  self->pinching = FALSE;
}

static void
place_buttons (MgZoomView *self, MgCell room, gboolean beside)
{
  GtkWidget *buttons[N_BUTTONS] = { self->zoom_out, self->zoom_fit, self->zoom_in };
  int side = MG_ZOOM_VIEW_BAR;

  for (int i = 0; i < N_BUTTONS; i++)
    {
      int along = i * side - N_BUTTONS * side / 2;

      if (self->offered != gtk_widget_get_child_visible (buttons[i]))
        gtk_accessible_update_state (GTK_ACCESSIBLE (buttons[i]), GTK_ACCESSIBLE_STATE_HIDDEN,
                                     !self->offered, -1);
      gtk_widget_set_child_visible (buttons[i], self->offered);
      mg_allocate_child (buttons[i],
                         beside ? (GtkAllocation){ room.x, room.y / 2 - along - side, side, side }
                                : (GtkAllocation){ room.x / 2 + along, room.y, side, side });
    }
}

/* The buttons cover no cell. They go where they cost the board least. */
static void
mg_zoom_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgZoomView *self = MG_ZOOM_VIEW (widget);
  MgCell room = { width, height };
  MgCell narrow = { width - MG_ZOOM_VIEW_BAR, height };
  MgCell low = { width, height - MG_ZOOM_VIEW_BAR };
  gboolean beside = height >= N_BUTTONS * MG_ZOOM_VIEW_BAR &&
                    mg_pane_find_fit (self->pane, narrow) > mg_pane_find_fit (self->pane, low);

  self->offered = mg_pane_find_fit (self->pane, room) < MG_VIEWPORT_SMALL_CELL &&
                  MIN (width, height) >= 2 * MG_ZOOM_VIEW_BAR;
  if (self->offered)
    room = beside ? narrow : low;

  mg_allocate_child (GTK_WIDGET (self->scroller), (GtkAllocation){ 0, 0, room.x, room.y });
  place_buttons (self, room, beside);
}

static gboolean
mg_zoom_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (MG_ZOOM_VIEW (widget)->pane), direction);
}

static void
mg_zoom_view_dispose (GObject *object)
{
  mg_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mg_zoom_view_parent_class)->dispose (object);
}

static void
mg_zoom_view_add_child (GtkBuildable *buildable,
                        GtkBuilder *builder,
                        GObject *child,
                        const char *type)
{
  MgZoomView *self = MG_ZOOM_VIEW (buildable);

  if (self->pane != NULL && GTK_IS_WIDGET (child))
    mg_pane_add_layer (self->pane, GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
mg_zoom_view_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = mg_zoom_view_add_child;
}

static void
mg_zoom_view_class_init (MgZoomViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_zoom_view_dispose;
  widget_class->focus = mg_zoom_view_focus;
  widget_class->size_allocate = mg_zoom_view_size_allocate;

  gtk_widget_class_install_action (widget_class, "zoom.in", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "zoom.out", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "zoom.fit", NULL, fit_action);

  g_type_ensure (MG_TYPE_PANE);

  gtk_widget_class_set_css_name (widget_class, "zoomview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-zoom-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MgZoomView, scroller);
  gtk_widget_class_bind_template_child (widget_class, MgZoomView, pane);
  gtk_widget_class_bind_template_child (widget_class, MgZoomView, zoom_out);
  gtk_widget_class_bind_template_child (widget_class, MgZoomView, zoom_fit);
  gtk_widget_class_bind_template_child (widget_class, MgZoomView, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, motion_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
  gtk_widget_class_bind_template_callback (widget_class, wheel_pan_cb);
  gtk_widget_class_bind_template_callback (widget_class, wheel_zoom_cb);
}

static void
mg_zoom_view_init (MgZoomView *self)
{
  self->pinch_allowed = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A board is never mirrored, so nor is its scrollbar. */
  gtk_widget_set_direction (gtk_scrolled_window_get_hscrollbar (self->scroller), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (
      gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (self->scroller)),
      GTK_TEXT_DIR_LTR);
}

MgPane *
mg_zoom_view_get_pane (MgZoomView *self)
{
  return self->pane;
}

void
mg_zoom_view_watch_pinches (MgZoomView *self, GtkWidget *host)
{
  self->pinch = gtk_gesture_zoom_new ();
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (self->pinch),
                                              GTK_PHASE_CAPTURE);
  mg_listen (self, self->pinch, "begin", pinch_begin_cb);
  mg_listen (self, self->pinch, "update", pinch_update_cb);
  mg_listen (self, self->pinch, "end", pinch_end_cb);
  gtk_widget_add_controller (host, GTK_EVENT_CONTROLLER (self->pinch));
}

gboolean
mg_zoom_view_is_pinching (MgZoomView *self)
{
  return self->pinching;
}

void
mg_zoom_view_allow_pinch (MgZoomView *self, gboolean allowed)
{
  self->pinch_allowed = allowed;
}

void
mg_zoom_view_reserve_finger (MgZoomView *self)
{
  gtk_scrolled_window_set_kinetic_scrolling (self->scroller, FALSE);
}

gboolean
mg_zoom_view_is_in_use (MgZoomView *self)
{
  return self->offered || mg_viewport_is_zoomed (get_viewport (self));
}

gboolean
mg_zoom_view_hides (MgZoomView *self, graphene_point_t pixels)
{
  if (!mg_viewport_is_zoomed (get_viewport (self)))
    return FALSE;

  GtkWidget *top = gtk_widget_pick (GTK_WIDGET (self->scroller), pixels.x, pixels.y, 0);

  return top == NULL || mg_pane_of (top) == NULL;
}
