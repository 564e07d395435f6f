/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pane.h"

#include <math.h>

#include "mg-cell-grid.h"
#include "mg-widget-util.h"

/* What only passes an edge, on its way from the tray, pans nothing. In microseconds. */
#define DRIFT_DELAY 250000
#define LONGEST_FRAME 100000

struct _MgPane
{
  GtkWidget parent_instance;

  MgViewport viewport;
  MgBox bounds;
  int most_cell;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  gboolean adjusting;

  gboolean revealing; /* until the next layout, which may take room away */
  MgBox revealed;

  gboolean carrying;
  MgPoint carried;
  guint drift_id;
  gint64 drift_time; /* up to which it has panned */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MgPane,
                               mg_pane,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint changed_signal;
static guint drifted_signal;

static gboolean
is_same_box (MgBox a, MgBox b)
{
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static void
adjust (GtkAdjustment *adjustment, int scroll, int whole, int size, int cell)
{
  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, scroll, 0, MAX (whole, size), cell, 0.9 * size, size);
}

static void
update_adjustments (MgPane *self)
{
  const MgViewport *viewport = &self->viewport;
  MgCell scroll = mg_viewport_get_scroll (viewport);
  MgCell whole = mg_viewport_is_zoomed (viewport)
                     ? mg_viewport_measure (viewport->bounds, viewport->cell)
                     : viewport->size;

  self->adjusting = TRUE;
  adjust (self->adjustments[0], scroll.x, whole.x, viewport->size.x, viewport->cell);
  adjust (self->adjustments[1], scroll.y, whole.y, viewport->size.y, viewport->cell);
  self->adjusting = FALSE;
}

static void
take_viewport (MgPane *self, MgViewport viewport)
{
  MgViewport old = self->viewport;

  self->viewport = viewport;
  if (old.cell == viewport.cell && old.fitted == viewport.fitted &&
      mg_cell_equal (old.origin, viewport.origin))
    return;

  for (GtkWidget *layer = gtk_widget_get_first_child (GTK_WIDGET (self)); layer != NULL;
       layer = gtk_widget_get_next_sibling (layer))
    if (!MG_IS_CELL_GRID (layer))
      gtk_widget_queue_draw (layer);
  g_signal_emit (self, changed_signal, 0);
}

static void
move (MgPane *self, MgViewport viewport)
{
  take_viewport (self, viewport);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
scrolled_cb (MgPane *self)
{
  MgViewport viewport = self->viewport;

  if (self->adjusting || self->adjustments[0] == NULL || self->adjustments[1] == NULL)
    return;

  mg_viewport_set_scroll (
      &viewport, (MgCell){ (int) round (gtk_adjustment_get_value (self->adjustments[0])),
                           (int) round (gtk_adjustment_get_value (self->adjustments[1])) });
  move (self, viewport);
}

static gboolean
is_drifting (MgPane *self)
{
  MgPoint speed = mg_viewport_get_drift (&self->viewport, self->carried);

  return self->carrying && (speed.x != 0 || speed.y != 0);
}

static gboolean
drift_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MgPane *self = MG_PANE (widget);
  MgViewport viewport = self->viewport;
  MgPoint speed = mg_viewport_get_drift (&viewport, self->carried);
  MgCell scroll = mg_viewport_get_scroll (&viewport);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) CLAMP (now - self->drift_time, 0, LONGEST_FRAME) / G_USEC_PER_SEC;
  MgCell step = { (int) (speed.x * seconds), (int) (speed.y * seconds) };

  if (!is_drifting (self))
    {
      self->drift_id = 0;
      return G_SOURCE_REMOVE;
    }

  if (step.x != 0 || step.y != 0)
    {
      self->drift_time = now;
      mg_viewport_set_scroll (&viewport, (MgCell){ scroll.x + step.x, scroll.y + step.y });
      move (self, viewport);
      update_adjustments (self);
      g_signal_emit (self, drifted_signal, 0,
                     &GRAPHENE_POINT_INIT (self->carried.x, self->carried.y));
    }

  return G_SOURCE_CONTINUE;
}

static void
cursor_focused_cb (MgPane *self, MgCellGrid *cells)
{
  MgCell cursor = mg_cell_grid_get_cursor (cells);

  mg_pane_reveal (self, (MgBox){ cursor.x, cursor.y, cursor.x + 1, cursor.y + 1 });
}

static void
allocate_cells (MgPane *self, MgCellGrid *cells)
{
  const MgViewport *viewport = &self->viewport;
  MgCell size = mg_cell_grid_get_size (cells);

  mg_cell_grid_set_sight (cells, mg_viewport_get_sight (viewport));
  mg_allocate_child (GTK_WIDGET (cells),
                     (GtkAllocation){ viewport->origin.x, viewport->origin.y,
                                      size.x * viewport->cell, size.y * viewport->cell });
}

static void
mg_pane_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgPane *self = MG_PANE (widget);
  MgViewport viewport = self->viewport;

  mg_viewport_resize (&viewport, self->bounds, (MgCell){ width, height }, self->most_cell);
  if (self->revealing)
    mg_viewport_reveal (&viewport, self->revealed);
  self->revealing = FALSE;

  /* Adjusting stops a scroll that GTK is animating, so it is only done for a reason. */
  gboolean moved = viewport.cell != self->viewport.cell ||
                   !is_same_box (viewport.bounds, self->viewport.bounds) ||
                   !mg_cell_equal (viewport.size, self->viewport.size) ||
                   !mg_cell_equal (viewport.origin, self->viewport.origin);

  take_viewport (self, viewport);
  if (moved)
    update_adjustments (self);

  for (GtkWidget *layer = gtk_widget_get_first_child (widget); layer != NULL;
       layer = gtk_widget_get_next_sibling (layer))
    if (MG_IS_CELL_GRID (layer))
      allocate_cells (self, MG_CELL_GRID (layer));
    else
      mg_allocate_child (layer, (GtkAllocation){ 0, 0, width, height });
}

static void
mg_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, MG_PANE (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
mg_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MgPane *self = MG_PANE (object);

  if (id > PROP_VADJUSTMENT)
    return;

  mg_observe (&self->adjustments[id - PROP_HADJUSTMENT], g_value_get_object (value), self, NULL);
  if (g_value_get_object (value) != NULL)
    mg_listen (self, g_value_get_object (value), "value-changed", scrolled_cb);
}

static void
mg_pane_dispose (GObject *object)
{
  MgPane *self = MG_PANE (object);

  mg_unparent_children (GTK_WIDGET (self));
  mg_observe (&self->adjustments[0], NULL, self, NULL);
  mg_observe (&self->adjustments[1], NULL, self, NULL);

  G_OBJECT_CLASS (mg_pane_parent_class)->dispose (object);
}

static void
mg_pane_class_init (MgPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = mg_pane_dispose;
  object_class->get_property = mg_pane_get_property;
  object_class->set_property = mg_pane_set_property;
  GTK_WIDGET_CLASS (klass)->size_allocate = mg_pane_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  changed_signal = g_signal_new ("changed", MG_TYPE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  drifted_signal = g_signal_new ("drifted", MG_TYPE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mg_pane_init (MgPane *self)
{
  self->most_cell = self->viewport.fitted = self->viewport.cell = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

MgPane *
mg_pane_of (gpointer layer)
{
  return MG_PANE (gtk_widget_get_ancestor (layer, MG_TYPE_PANE));
}

void
mg_pane_add_layer (MgPane *self, GtkWidget *layer)
{
  gtk_widget_set_parent (layer, GTK_WIDGET (self));
  if (MG_IS_CELL_GRID (layer))
    mg_listen (self, layer, "cursor-focused", cursor_focused_cb);
}

const MgViewport *
mg_pane_get_viewport (MgPane *self)
{
  return &self->viewport;
}

void
mg_pane_set_bounds (MgPane *self, MgBox bounds)
{
  if (is_same_box (bounds, self->bounds))
    return;

  self->bounds = bounds;
  /* The view around it chooses anew where its buttons go. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mg_pane_set_most_cell (MgPane *self, int most_cell)
{
  if (most_cell != self->most_cell)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->most_cell = most_cell;
}

int
mg_pane_find_fit (MgPane *self, MgCell size)
{
  return mg_viewport_find_fit (self->bounds, size, self->most_cell);
}

void
mg_pane_zoom (MgPane *self, double cell, MgPoint point, MgPoint pixels)
{
  MgViewport viewport = self->viewport;

  mg_viewport_zoom (&viewport, cell, point, pixels);
  self->revealing = FALSE;
  move (self, viewport);
  update_adjustments (self);
}

void
mg_pane_fit (MgPane *self)
{
  mg_pane_zoom (self, 0, (MgPoint){ 0, 0 }, (MgPoint){ 0, 0 });
}

void
mg_pane_reveal (MgPane *self, MgBox box)
{
  if (self->carrying || !mg_viewport_is_zoomed (&self->viewport))
    return;

  MgViewport viewport = self->viewport;

  mg_viewport_reveal (&viewport, box);
  self->revealing = TRUE;
  self->revealed = box;
  move (self, viewport);
  update_adjustments (self);
}

void
mg_pane_carry (MgPane *self, const graphene_point_t *pixels)
{
  self->carrying = pixels != NULL;
  if (pixels != NULL)
    self->carried = (MgPoint){ pixels->x, pixels->y };

  if (self->drift_id == 0 && is_drifting (self))
    {
      self->drift_time = g_get_monotonic_time () + DRIFT_DELAY;
      self->drift_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), drift_cb, NULL, NULL);
    }
}
