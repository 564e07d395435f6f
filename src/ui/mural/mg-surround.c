/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-surround.h"

#include "mg-draw-picture.h"
#include "mg-table.h"
#include "mg-wall-image.h"
#include "mg-widget-util.h"

#define REACH 2 /* cells */
#define CORNER_RADIUS 12

struct _MgSurround
{
  AdwBin parent_instance;

  MgWall *wall;
  MgEntry *panel;
  MgWallImage *image;

  /* The table is drawn again for each frame of a drag. The same node then costs nothing. */
  GskRenderNode *node;
  MgFraming drawn_for;
  guint revision;
};

G_DEFINE_FINAL_TYPE (MgSurround, mg_surround, ADW_TYPE_BIN)

typedef struct
{
  const MgMuralView *view;
  MgBox panel;
  double cell;
  MgFraming framing; /* in the widget's own coordinates */
} Layout;

static MgTable *
get_table (MgSurround *self)
{
  return MG_TABLE (adw_bin_get_child (ADW_BIN (self)));
}

static gboolean
lay_out (MgSurround *self, Layout *layout)
{
  graphene_rect_t cells;
  guint index;

  layout->view = self->wall != NULL ? mg_wall_get_view (self->wall) : NULL;
  if (layout->view == NULL ||
      !mg_shelf_find (mg_wall_get_shelf (self->wall), self->panel, &index) ||
      !mg_table_locate_board (get_table (self), &cells, &layout->framing.opening))
    return FALSE;

  const MgPack *mural = layout->view->pack;
  MgBox panel = mg_draw_get_panel_bounds (mural, index);
  double cell = cells.size.width / mg_box_get_size (panel).x;

  layout->panel = panel;
  layout->cell = cell;
  layout->framing.wall =
      GRAPHENE_RECT_INIT (cells.origin.x - panel.left * cell, cells.origin.y - panel.top * cell,
                          mural->width * cell, mural->height * cell);
  graphene_rect_inset (&cells, (float) (-REACH * cell), (float) (-REACH * cell));

  return graphene_rect_intersection (&layout->framing.opening, &cells, &layout->framing.opening);
}

static GskRenderNode *
make_node (MgSurround *self, const Layout *layout, MgBox region)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_point_t origin = layout->framing.wall.origin;
  MgPoint size = mg_box_get_size (region);
  double cell = layout->cell;
  GskRoundedRect opening;

  gsk_rounded_rect_init_from_rect (&opening, &layout->framing.opening, CORNER_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &opening);
  mg_wall_image_snapshot (self->image, snapshot,
                          GRAPHENE_RECT_INIT (origin.x + region.left * cell,
                                              origin.y + region.top * cell, size.x * cell,
                                              size.y * cell));
  gtk_snapshot_pop (snapshot);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
snapshot_wall (MgSurround *self, GtkSnapshot *snapshot, const Layout *layout)
{
  MgBox panel = layout->panel;
  MgBox region = { panel.left - REACH, panel.top - REACH, panel.right + REACH,
                   panel.bottom + REACH };

  mg_wall_image_request (self->image, layout->view, region, layout->cell);
  if (self->node == NULL || self->revision != mg_wall_image_get_revision (self->image) ||
      !graphene_rect_equal (&self->drawn_for.wall, &layout->framing.wall) ||
      !graphene_rect_equal (&self->drawn_for.opening, &layout->framing.opening))
    {
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = make_node (self, layout, region);
      self->drawn_for = layout->framing;
      self->revision = mg_wall_image_get_revision (self->image);
    }
  if (self->node != NULL)
    gtk_snapshot_append_node (snapshot, self->node);
}

static void
mg_surround_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  Layout layout;

  if (lay_out (MG_SURROUND (widget), &layout))
    snapshot_wall (MG_SURROUND (widget), snapshot, &layout);

  GTK_WIDGET_CLASS (mg_surround_parent_class)->snapshot (widget, snapshot);
}

static void
forget_panel (MgSurround *self)
{
  mg_observe (&self->wall, NULL, self, NULL);
  g_clear_object (&self->panel);
  g_clear_pointer (&self->image, mg_wall_image_free);
  g_clear_pointer (&self->node, gsk_render_node_unref);
}

static void
mg_surround_dispose (GObject *object)
{
  forget_panel (MG_SURROUND (object));

  G_OBJECT_CLASS (mg_surround_parent_class)->dispose (object);
}

static void
mg_surround_class_init (MgSurroundClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_surround_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = mg_surround_snapshot;
}

static void
mg_surround_init (MgSurround *self)
{
}

void
mg_surround_set_panel (MgSurround *self, MgWall *wall, MgEntry *panel)
{
  forget_panel (self);
  mg_table_leave_rim (get_table (self), wall != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (wall == NULL)
    return;

  mg_observe (&self->wall, wall, self, G_CALLBACK (gtk_widget_queue_draw));
  self->panel = g_object_ref (panel);
  self->image = mg_wall_image_new (GTK_WIDGET (self));
}

gboolean
mg_surround_locate (gpointer self, MgFraming *framing)
{
  graphene_point_t origin =
      mg_convert_point (self, gtk_widget_get_root (self), GRAPHENE_POINT_INIT (0, 0));
  Layout layout;

  if (!lay_out (self, &layout))
    return FALSE;

  graphene_rect_offset_r (&layout.framing.wall, origin.x, origin.y, &framing->wall);
  graphene_rect_offset_r (&layout.framing.opening, origin.x, origin.y, &framing->opening);
  return TRUE;
}
