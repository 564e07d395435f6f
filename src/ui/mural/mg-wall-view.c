/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-wall-view.h"

#include <adwaita.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-draw-picture.h"
#include "mg-panel-text.h"
#include "mg-wall-image.h"
#include "mg-widget-util.h"

#define SUMMARY_KEY "mg-summary"
#define MARGIN 14
#define ROOMY_MARGIN 28
#define MOST_CELL 64
#define CROWDED_CELL 6.5 /* a panel of six is then under 40 pixels wide */
#define ENLARGED_CELL 9

struct _MgWallView
{
  GtkWidget parent_instance;

  MgWall *wall;
  MgPack *pack; /* that the buttons are for, or NULL */
  MgWallImage *image;
  GtkWidget *frame;
  GPtrArray *buttons;
  guint cursor;

  graphene_rect_t bounds; /* of the picture; empty until it is laid out */
  gboolean crowded;
  gboolean enlarged;
  gboolean by_touch; /* the last press was */
  guint settling;
};

G_DEFINE_FINAL_TYPE (MgWallView, mg_wall_view, GTK_TYPE_WIDGET)

enum
{
  PROP_CROWDED = 1,
  PROP_ENLARGED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static double
fit_cell (MgWallView *self, GtkWidget *room)
{
  int width = gtk_widget_get_width (room);
  int height = gtk_widget_get_height (room);
  int margin = MIN (width, height) > 480 ? ROOMY_MARGIN : MARGIN;
  double cell = MIN ((width - 2.0 * margin) / self->pack->width,
                     (height - 2.0 * margin) / self->pack->height);

  return cell >= 2 * ENLARGED_CELL ? MIN (floor (cell), MOST_CELL) : MAX (cell, 0.01);
}

static GtkWidget *
get_viewport (MgWallView *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self));
}

/* A wall that has not been on screen guesses its size, to have something to zoom out to. */
static void
request_image (MgWallView *self)
{
  const MgMuralView *view = self->wall != NULL ? mg_wall_get_view (self->wall) : NULL;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (view == NULL || self->pack == NULL || window == NULL)
    return;

  double cell = self->bounds.size.width > 0 ? self->bounds.size.width / (double) self->pack->width
                                            : fit_cell (self, GTK_WIDGET (window));

  mg_wall_image_request (self->image, view, (MgBox){ 0, 0, self->pack->width, self->pack->height },
                         cell);
}

/* A screen reader would hear of every name that is set again. */
static void
update_buttons (MgWallView *self)
{
  for (guint i = 0; i < self->buttons->len; i++)
    {
      GtkWidget *button = self->buttons->pdata[i];
      MgEntry *panel = mg_wall_get_panel (self->wall, i);
      const MgEntryInfo *info = mg_entry_get_info (panel);
      gpointer summary = GUINT_TO_POINTER (1 + (info->stars << 2 | info->state));

      if (summary == g_object_get_data (G_OBJECT (button), SUMMARY_KEY))
        continue;

      g_object_set_data (G_OBJECT (button), SUMMARY_KEY, summary);
      mg_widget_set_css_class (button, "bare", info->state != MG_ENTRY_SOLVED);
      mg_widget_set_css_class (button, "started", info->state == MG_ENTRY_STARTED);
      mg_widget_take_name (button, mg_panel_text_name (panel));
    }
}

static void
set_enlarged (MgWallView *self, gboolean enlarged)
{
  if (enlarged == self->enlarged)
    return;

  self->enlarged = enlarged;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENLARGED]);
}

static void
center (GtkAdjustment *adjustment, double cells, double on)
{
  gtk_adjustment_set_upper (adjustment, cells * ENLARGED_CELL + 2 * MARGIN);
  gtk_adjustment_set_value (adjustment, MARGIN + on * ENLARGED_CELL -
                                            gtk_adjustment_get_page_size (adjustment) / 2);
}

static void
scroll_to_cursor (MgWallView *self)
{
  if (!self->enlarged || self->pack == NULL)
    return;

  GtkScrollable *viewport = GTK_SCROLLABLE (get_viewport (self));
  MgPoint middle = mg_box_get_center (mg_draw_get_panel_bounds (self->pack, self->cursor));

  center (gtk_scrollable_get_hadjustment (viewport), self->pack->width, middle.x);
  center (gtk_scrollable_get_vadjustment (viewport), self->pack->height, middle.y);
}

/* A finger cannot choose among tiny panels, so its first tap comes closer. */
static void
clicked_cb (MgWallView *self, GtkWidget *button)
{
  g_ptr_array_find (self->buttons, button, &self->cursor);
  if (self->by_touch && self->crowded && !self->enlarged)
    g_object_set (self, "enlarged", TRUE, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s",
                                mg_entry_get_key (mg_wall_get_panel (self->wall, self->cursor)));
  self->by_touch = FALSE;
}

static gboolean
event_cb (MgWallView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_TOUCH_BEGIN || type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS)
    self->by_touch = type == GDK_TOUCH_BEGIN;
  return GDK_EVENT_PROPAGATE;
}

static void
set_pack (MgWallView *self, MgPack *pack)
{
  g_ptr_array_set_size (self->buttons, 0);
  g_clear_pointer (&self->pack, mg_pack_unref);
  self->pack = pack != NULL ? mg_pack_ref (pack) : NULL;
  gtk_widget_set_visible (self->frame, pack != NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));

  for (guint i = 0; pack != NULL && i < pack->n_levels; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "accessible-role",
                                        GTK_ACCESSIBLE_ROLE_GRID_CELL, "css-name", "cell", NULL);
      g_autofree char *place = mg_panel_text_place (pack, i);

      mg_compat_describe (button, place);
      mg_listen (self, button, "clicked", clicked_cb);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
      g_ptr_array_add (self->buttons, button);
    }
  if (pack != NULL && self->cursor >= pack->n_levels)
    self->cursor = 0;
}

static void
wall_changed_cb (MgWallView *self)
{
  const MgMuralView *view = mg_wall_get_view (self->wall);
  MgPack *pack = view != NULL ? view->pack : NULL;

  if (pack != self->pack)
    set_pack (self, pack);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_buttons (self);
  request_image (self);
}

static void
mg_wall_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_wall_view_parent_class)->map (widget);

  wall_changed_cb (MG_WALL_VIEW (widget));
}

static void
mg_wall_view_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  MgWallView *self = MG_WALL_VIEW (widget);

  *minimum = 0;
  if (self->enlarged && self->pack != NULL)
    *minimum = 2 * MARGIN + ENLARGED_CELL * (orientation == GTK_ORIENTATION_HORIZONTAL
                                                 ? self->pack->width
                                                 : self->pack->height);
  *natural = *minimum;
}

/* Not during layout, since it shows and hides a button. */
static void
settle_cb (gpointer data)
{
  MgWallView *self = data;

  self->settling = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CROWDED]);
  if (!self->crowded)
    set_enlarged (self, FALSE);
}

static void
place (MgWallView *self, GtkWidget *child, MgBox box, double cell)
{
  int left = (int) round (box.left * cell);
  int top = (int) round (box.top * cell);

  mg_allocate_child (child, (GtkAllocation){ (int) self->bounds.origin.x + left,
                                             (int) self->bounds.origin.y + top,
                                             (int) round (box.right * cell) - left,
                                             (int) round (box.bottom * cell) - top });
}

static void
mg_wall_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgWallView *self = MG_WALL_VIEW (widget);

  if (self->pack == NULL)
    return;

  double fitting = fit_cell (self, get_viewport (self));
  double cell = self->enlarged ? ENLARGED_CELL : fitting;
  double across = round (cell * self->pack->width);
  double down = round (cell * self->pack->height);

  if (self->crowded != (fitting < CROWDED_CELL) && self->settling == 0)
    self->settling = g_idle_add_once (settle_cb, self);
  self->crowded = fitting < CROWDED_CELL;
  self->bounds =
      GRAPHENE_RECT_INIT (floor ((width - across) / 2), floor ((height - down) / 2), across, down);

  place (self, self->frame, (MgBox){ 0, 0, self->pack->width, self->pack->height }, cell);
  for (guint i = 0; i < self->buttons->len; i++)
    place (self, self->buttons->pdata[i], mg_draw_get_panel_bounds (self->pack, i), cell);
  request_image (self);
}

static void
mg_wall_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgWallView *self = MG_WALL_VIEW (widget);

  if (self->pack == NULL)
    return;

  request_image (self);
  gtk_widget_snapshot_child (widget, self->frame, snapshot);
  mg_wall_image_snapshot (self->image, snapshot, self->bounds);
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_widget_snapshot_child (widget, self->buttons->pdata[i], snapshot);
}

static gboolean
mg_wall_view_grab_focus (GtkWidget *widget)
{
  MgWallView *self = MG_WALL_VIEW (widget);

  return self->pack != NULL && gtk_widget_grab_focus (self->buttons->pdata[self->cursor]);
}

static void
mg_wall_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MgWallView *self = MG_WALL_VIEW (widget);

  GTK_WIDGET_CLASS (mg_wall_view_parent_class)->set_focus_child (widget, child);

  if (child != NULL)
    g_ptr_array_find (self->buttons, child, &self->cursor);
}

/* The next panel along @step, across any gap; failing that, the nearest on that side. */
static guint
find_neighbor (MgWallView *self, MgCell step)
{
  MgPoint from = mg_box_get_center (mg_draw_get_panel_bounds (self->pack, self->cursor));
  guint nearest = self->cursor;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->buttons->len; i++)
    {
      MgPoint to = mg_box_get_center (mg_draw_get_panel_bounds (self->pack, i));
      double along = (to.x - from.x) * step.x + (to.y - from.y) * step.y;
      double across = fabs ((to.x - from.x) * step.y + (to.y - from.y) * step.x);

      if (along > 0 && along + 4 * across < least)
        {
          least = along + 4 * across;
          nearest = i;
        }
    }

  return nearest;
}

static gboolean
mg_wall_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgWallView *self = MG_WALL_VIEW (widget);
  MgCell step = { (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT),
                  (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP) };

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);

  return (step.x != 0 || step.y != 0) &&
         gtk_widget_grab_focus (self->buttons->pdata[find_neighbor (self, step)]);
}

static void
mg_wall_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MgWallView *self = MG_WALL_VIEW (object);

  g_value_set_boolean (value, id == PROP_CROWDED ? self->crowded : self->enlarged);
}

static void
mg_wall_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_enlarged (MG_WALL_VIEW (object), g_value_get_boolean (value));
  scroll_to_cursor (MG_WALL_VIEW (object));
}

static void
mg_wall_view_dispose (GObject *object)
{
  MgWallView *self = MG_WALL_VIEW (object);

  g_clear_handle_id (&self->settling, g_source_remove);
  mg_observe (&self->wall, NULL, self, NULL);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_pointer (&self->frame, gtk_widget_unparent);
  g_clear_pointer (&self->image, mg_wall_image_free);
  g_clear_pointer (&self->pack, mg_pack_unref);

  G_OBJECT_CLASS (mg_wall_view_parent_class)->dispose (object);
}

static void
mg_wall_view_class_init (MgWallViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = mg_wall_view_get_property;
  object_class->set_property = mg_wall_view_set_property;
  object_class->dispose = mg_wall_view_dispose;
  widget_class->focus = mg_wall_view_focus;
  widget_class->grab_focus = mg_wall_view_grab_focus;
  widget_class->set_focus_child = mg_wall_view_set_focus_child;
  widget_class->map = mg_wall_view_map;
  widget_class->measure = mg_wall_view_measure;
  widget_class->size_allocate = mg_wall_view_size_allocate;
  widget_class->snapshot = mg_wall_view_snapshot;

  properties[PROP_CROWDED] = g_param_spec_boolean ("crowded", NULL, NULL, FALSE, flags);
  properties[PROP_ENLARGED] =
      g_param_spec_boolean ("enlarged", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "wall");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
mg_wall_view_init (MgWallView *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->image = mg_wall_image_new (GTK_WIDGET (self));
  self->frame = g_object_new (ADW_TYPE_BIN, "css-name", "molding", "visible", FALSE,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (self->frame, GTK_WIDGET (self));
  mg_canvas_watch (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  mg_listen (self, events, "event", event_cb);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
}

void
mg_wall_view_set_wall (MgWallView *self, MgWall *wall)
{
  mg_observe (&self->wall, wall, self, G_CALLBACK (wall_changed_cb));
  mg_wall_image_free (self->image);
  self->image = mg_wall_image_new (GTK_WIDGET (self));
  self->bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  self->cursor = 0;
  set_enlarged (self, FALSE);
  wall_changed_cb (self);
}

void
mg_wall_view_set_cursor (MgWallView *self, guint index)
{
  if (self->pack == NULL || index < self->pack->n_levels)
    self->cursor = index;
  scroll_to_cursor (self);
}

gboolean
mg_wall_view_locate (gpointer view, MgFraming *framing)
{
  MgWallView *self = view;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (view));

  framing->wall = self->bounds;
  framing->wall.origin = mg_convert_point (self, window, self->bounds.origin);

  return self->pack != NULL &&
         gtk_widget_compute_bounds (get_viewport (self), window, &framing->opening) &&
         graphene_rect_intersection (&framing->opening, &framing->wall, &framing->opening);
}

void
mg_wall_view_snapshot_picture (MgWallView *self, GtkSnapshot *snapshot, graphene_rect_t bounds)
{
  mg_wall_image_snapshot (self->image, snapshot, bounds);
}
