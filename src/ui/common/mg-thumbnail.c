/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-thumbnail.h"

#include "mg-draw-design.h"
#include "mg-draw-picture.h"
#include "mg-draw-rules.h"
#include "mg-mural-view.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

struct _MgThumbnail
{
  GtkWidget parent_instance;

  MgEntry *entry;
  MgShelf *mural;
  MgDesign *design;
  GdkTexture *texture;

  /* What @texture shows, or will once @work is done. The canvas's cell is the whole side. */
  GCancellable *work;
  MgCanvas canvas;
  MgEntryState state;
};

G_DEFINE_FINAL_TYPE (MgThumbnail, mg_thumbnail, GTK_TYPE_WIDGET)

typedef struct
{
  MgDesign *design;   /* or else: */
  MgMuralView *mural; /* or else: */
  MgLevel *level;
  MgSolution *solution;
  MgCanvas canvas;
} Drawing;

static void
drawing_free (gpointer data)
{
  Drawing *drawing = data;

  g_clear_pointer (&drawing->design, mg_design_free);
  g_clear_pointer (&drawing->mural, mg_mural_view_free);
  g_clear_pointer (&drawing->level, mg_level_unref);
  g_free (drawing->solution);
  g_free (drawing);
}

static MgBox
get_bounds (const Drawing *drawing)
{
  const MgDesign *design = drawing->design;

  if (drawing->mural != NULL)
    return (MgBox){ 0, 0, drawing->mural->pack->width, drawing->mural->pack->height };
  if (design == NULL)
    return mg_draw_get_view_bounds (drawing->level, drawing->solution != NULL);
  return mg_draw_get_design_bounds (design);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;
  MgBox bounds = get_bounds (drawing);
  MgPoint size = mg_box_get_size (bounds);
  MgPoint middle = mg_box_get_center (bounds);
  MgCanvas canvas = drawing->canvas;
  double side = MAX (size.x, size.y);

  if (g_task_return_error_if_cancelled (task))
    return;

  cairo_surface_t *surface = mg_canvas_create_surface (canvas, canvas.cell, canvas.cell);
  cairo_t *cr = mg_canvas_begin (canvas, surface, 0);

  cairo_scale (cr, 1 / side, 1 / side);
  cairo_translate (cr, side / 2 - middle.x, side / 2 - middle.y);
  if (drawing->design != NULL)
    {
      mg_draw_design (cr, drawing->design, canvas.theme);
      mg_draw_design_rules (cr, drawing->design, canvas.theme);
    }
  else if (drawing->mural != NULL)
    mg_draw_mural (cr, drawing->mural->pack,
                   (const MgSolution *const *) drawing->mural->solutions->pdata, canvas.theme);
  else if (drawing->solution != NULL)
    mg_draw_picture (cr, drawing->level, drawing->solution, canvas.theme);
  else
    mg_draw_board (cr, drawing->level, canvas.theme);
  cairo_destroy (cr);

  g_task_return_pointer (task, mg_texture_new_for_surface (surface), g_object_unref);
  cairo_surface_destroy (surface);
}

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GdkTexture) texture = g_task_propagate_pointer (G_TASK (result), NULL);
  MgThumbnail *self = user_data;

  if (texture == NULL)
    return;

  g_set_object (&self->texture, texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Takes what @drawing holds. */
static void
draw (MgThumbnail *self, Drawing drawing)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->work, drawn_cb, self);

  drawing.canvas = self->canvas;
  g_task_set_priority (task, G_PRIORITY_HIGH_IDLE);
  g_task_set_task_data (task, g_memdup2 (&drawing, sizeof drawing), drawing_free);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
loaded_cb (GObject *entry, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgThumbnail) self = user_data;
  g_autofree MgSolution *solution = NULL;
  g_autoptr (MgLevel) level = mg_entry_load_finish (MG_ENTRY (entry), result, &solution, NULL);

  if (level == NULL || self->work == NULL || self->entry != MG_ENTRY (entry))
    return;

  draw (self,
        (Drawing){ .level = g_steal_pointer (&level), .solution = g_steal_pointer (&solution) });
}

static void
mural_loaded_cb (GObject *source, GAsyncResult *result, gpointer self)
{
  MgMuralView *mural = mg_mural_view_load_finish (result, NULL);

  if (mural != NULL)
    draw (self, (Drawing){ .mural = mural });
}

static void
mg_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgThumbnail *self = MG_THUMBNAIL (widget);
  int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int x = (gtk_widget_get_width (widget) - side) / 2;
  int y = (gtk_widget_get_height (widget) - side) / 2;
  MgCanvas canvas = mg_canvas_for_widget (widget, side);

  if ((self->entry == NULL && self->mural == NULL && self->design == NULL) || side == 0)
    return;

  MgEntryState state = self->entry != NULL ? mg_entry_get_info (self->entry)->state : MG_ENTRY_NEW;

  if (self->work == NULL || state != self->state || !mg_canvas_equal (canvas, self->canvas))
    {
      self->canvas = canvas;
      self->state = state;
      mg_renew_cancellable (&self->work);
      if (self->design != NULL)
        draw (self, (Drawing){ .design = mg_design_copy (self->design) });
      else if (self->mural != NULL)
        mg_mural_view_load_async (self->mural, self->work, mural_loaded_cb, self);
      else
        mg_entry_load_async (self->entry, self->work, loaded_cb, g_object_ref (self));
    }

  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (x, y, side, side));
}

static void
mg_thumbnail_dispose (GObject *object)
{
  mg_thumbnail_set_entry (MG_THUMBNAIL (object), NULL);
  mg_thumbnail_set_mural (MG_THUMBNAIL (object), NULL);
  mg_thumbnail_set_design (MG_THUMBNAIL (object), NULL);

  G_OBJECT_CLASS (mg_thumbnail_parent_class)->dispose (object);
}

static void
mg_thumbnail_class_init (MgThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_thumbnail_dispose;
  widget_class->snapshot = mg_thumbnail_snapshot;

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mg_thumbnail_init (MgThumbnail *self)
{
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_thumbnail_set_entry (MgThumbnail *self, MgEntry *entry)
{
  if (entry == self->entry)
    return;

  mg_clear_cancellable (&self->work);
  g_clear_object (&self->texture);
  mg_observe (&self->entry, entry, self, G_CALLBACK (gtk_widget_queue_draw));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mg_thumbnail_set_mural (MgThumbnail *self, MgShelf *mural)
{
  mg_clear_cancellable (&self->work);
  g_clear_object (&self->texture);
  g_set_object (&self->mural, mural);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mg_thumbnail_set_design (MgThumbnail *self, const MgDesign *design)
{
  mg_clear_cancellable (&self->work);
  g_clear_object (&self->texture);
  g_clear_pointer (&self->design, mg_design_free);
  self->design = design != NULL ? mg_design_copy (design) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
