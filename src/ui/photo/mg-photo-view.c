/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-cropper.h"
#include "mg-draw-design.h"
#include "mg-draw-picture.h"
#include "mg-mural-plan.h"
#include "mg-photo-advice.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define GAP 12

struct _MgPhotoView
{
  GtkWidget parent_instance;

  GdkPixbuf *image;
  gboolean mural;
  gboolean lossy;
  MgCropper *cropper;
  GtkPicture *preview;

  /* One painting is under way at a time, so a drag skips what it has no time for. */
  gboolean painting;
  gboolean stale;
  GtkAllocation room;
  MgCanvas canvas;
};

G_DEFINE_FINAL_TYPE (MgPhotoView, mg_photo_view, GTK_TYPE_WIDGET)

enum
{
  PROP_MURAL = 1,
  PROP_ZOOM,
  PROP_LOSSY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  GdkPixbuf *image;
  MgPhotoRecipe recipe;
  gboolean mural;
  GtkAllocation room;
  MgCanvas canvas;

  cairo_surface_t *surface;
  gboolean lossy;
} Painting;

static void
painting_free (gpointer data)
{
  Painting *painting = data;

  g_object_unref (painting->image);
  cairo_surface_destroy (painting->surface);
  g_free (painting);
}

/* Makes the largest surface that fits, with a @margin of so many cells. */
static cairo_t *
begin (Painting *self, double margin)
{
  double width = self->recipe.columns + 2 * margin;
  double height = self->recipe.rows + 2 * margin;
  double cell = MIN (self->room.width / width, self->room.height / height);

  self->surface = mg_canvas_create_surface (self->canvas, MAX (1, (int) lround (width * cell)),
                                            MAX (1, (int) lround (height * cell)));

  cairo_t *cr = cairo_create (self->surface);

  cairo_scale (cr, cell, cell);
  cairo_translate (cr, margin, margin);
  return cr;
}

static void
paint_mural (Painting *self, const MgPhoto *photo)
{
  g_autoptr (MgMuralPlan) plan = mg_mural_plan_new_for_photo (photo, &self->recipe);
  g_autofree guint32 *colors = mg_mural_plan_paint (plan);
  cairo_t *cr = begin (self, 0);

  mg_draw_colors (cr, colors, plan->width, plan->height);
  cairo_destroy (cr);
}

static void
paint_level (Painting *self, const MgPhoto *photo)
{
  g_autoptr (MgLevelSpec) picture = mg_photo_reduce (photo, &self->recipe);
  g_autoptr (MgDesign) design = mg_design_new_from_spec (picture);
  cairo_t *cr = begin (self, MG_DRAW_FRAME);

  mg_draw_design (cr, design, self->canvas.theme);
  cairo_destroy (cr);
  self->lossy = mg_photo_measure_loss (photo, &self->recipe, picture) > MG_PHOTO_BEARABLE_LOSS;
}

static void
paint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Painting *painting = data;
  MgPhoto photo = mg_photo_for_pixbuf (painting->image);

  (painting->mural ? paint_mural : paint_level) (painting, &photo);
  g_task_return_boolean (task, TRUE);
}

static void repaint (MgPhotoView *self);

static void
painted_cb (GObject *source, GAsyncResult *result, gpointer view)
{
  g_autoptr (MgPhotoView) self = view;
  const Painting *painting = g_task_get_task_data (G_TASK (result));
  g_autoptr (GdkTexture) texture = mg_texture_new_for_surface (painting->surface);

  self->painting = FALSE;
  if (self->preview == NULL)
    return;

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
  if (self->stale)
    repaint (self);
  else if (self->lossy != painting->lossy)
    {
      self->lossy = painting->lossy;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOSSY]);
    }
}

static void
repaint (MgPhotoView *self)
{
  self->stale = self->painting;
  if (self->painting || self->room.width <= 0 || self->room.height <= 0)
    return;

  /* The view is not the task's source, or a worker might be the one to finalize it. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, painted_cb, g_object_ref (self));
  Painting painting = { g_object_ref (self->image), mg_photo_view_get_recipe (self), self->mural,
                        self->room, self->canvas };

  self->painting = TRUE;
  g_task_set_source_tag (task, repaint);
  g_task_set_task_data (task, g_memdup2 (&painting, sizeof painting), painting_free);
  g_task_run_in_thread (task, paint_in_thread);
}

static void
cropped_cb (MgPhotoView *self)
{
  repaint (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOM]);
}

static void
mg_photo_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgPhotoView *self = MG_PHOTO_VIEW (widget);
  MgCanvas canvas = mg_canvas_for_widget (widget, 1);

  if (!mg_canvas_equal (canvas, self->canvas))
    {
      self->canvas = canvas;
      repaint (self);
    }

  GTK_WIDGET_CLASS (mg_photo_view_parent_class)->snapshot (widget, snapshot);
}

/* The two lie whichever way shows the image larger. */
static void
mg_photo_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgPhotoView *self = MG_PHOTO_VIEW (widget);
  double aspect = (double) gdk_pixbuf_get_width (self->image) / gdk_pixbuf_get_height (self->image);
  GtkAllocation left = { 0, 0, MAX (0, width - GAP) / 2, height };
  GtkAllocation top = { 0, 0, width, MAX (0, height - GAP) / 2 };
  gboolean beside = MIN (left.width, height * aspect) > MIN (width, top.height * aspect);
  GtkAllocation first = beside ? left : top;
  GtkAllocation second = { width - first.width, height - first.height, first.width, first.height };

  mg_allocate_child (GTK_WIDGET (self->cropper), first);
  mg_allocate_child (GTK_WIDGET (self->preview), second);
  if (gdk_rectangle_equal (&second, &self->room))
    return;

  self->room = second;
  self->canvas = mg_canvas_for_widget (widget, 1);
  repaint (self);
}

static void
mg_photo_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MgPhotoView *self = MG_PHOTO_VIEW (object);

  if (id == PROP_ZOOM)
    g_value_set_double (value, self->cropper != NULL ? mg_photo_view_get_recipe (self).zoom : 1);
  else if (id == PROP_LOSSY)
    g_value_set_boolean (value, self->lossy);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_zoom (MgPhotoView *self, double zoom)
{
  if (self->cropper == NULL)
    return;

  MgPhotoRecipe recipe = mg_photo_view_get_recipe (self);

  recipe.zoom = zoom;
  mg_photo_view_set_recipe (self, recipe);
}

static void
mg_photo_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ZOOM)
    set_zoom (MG_PHOTO_VIEW (object), g_value_get_double (value));
  else if (id == PROP_MURAL)
    MG_PHOTO_VIEW (object)->mural = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mg_photo_view_dispose (GObject *object)
{
  MgPhotoView *self = MG_PHOTO_VIEW (object);

  mg_unparent_children (GTK_WIDGET (self));
  self->cropper = NULL;
  self->preview = NULL;
  g_clear_object (&self->image);

  G_OBJECT_CLASS (mg_photo_view_parent_class)->dispose (object);
}

static void
mg_photo_view_class_init (MgPhotoViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mg_photo_view_get_property;
  object_class->set_property = mg_photo_view_set_property;
  object_class->dispose = mg_photo_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = mg_photo_view_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = mg_photo_view_size_allocate;

  properties[PROP_MURAL] =
      g_param_spec_boolean ("mural", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ZOOM] =
      g_param_spec_double ("zoom", NULL, NULL, 1, MG_PHOTO_MAX_ZOOM, 1,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_LOSSY] =
      g_param_spec_boolean ("lossy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
mg_photo_view_init (MgPhotoView *self)
{
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_photo_view_set_up (MgPhotoView *self, GdkPixbuf *image, MgPhotoRecipe recipe)
{
  g_return_if_fail (self->image == NULL);

  self->image = g_object_ref (image);
  self->cropper = MG_CROPPER (mg_cropper_new (mg_photo_for_pixbuf (image), recipe));
  self->preview = GTK_PICTURE (gtk_picture_new ());
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->preview), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Preview of the mosaic"), -1);
  gtk_widget_set_parent (GTK_WIDGET (self->cropper), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->preview), GTK_WIDGET (self));
  mg_listen (self, self->cropper, "changed", cropped_cb);
  cropped_cb (self);
}

GdkPixbuf *
mg_photo_view_get_image (MgPhotoView *self)
{
  return self->image;
}

MgPhotoRecipe
mg_photo_view_get_recipe (MgPhotoView *self)
{
  return mg_cropper_get_recipe (self->cropper);
}

void
mg_photo_view_set_recipe (MgPhotoView *self, MgPhotoRecipe recipe)
{
  mg_cropper_set_recipe (self->cropper, recipe);
}
