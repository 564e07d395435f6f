/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-photo-dialog.h"

#include <math.h>

#include "mg-compat.h"
#include "mg-draw-design.h"
#include "mg-photo.h"
#include "mg-split.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define FIRST_CELLS 100

struct _MgPhotoDialog
{
  AdwBin parent_instance;

  GdkPixbuf *image;
  MgPhoto photo;
  cairo_surface_t *surface;
  MgDesign *picture; /* NULL until it is needed again, so that a drag reduces once a frame */
  MgPoint drag_start;

  GtkWidget *accept;
  GtkWidget *source;
  GtkWidget *preview;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  GtkAdjustment *glazes;
  GtkAdjustment *zoom;
  GtkAdjustment *across;
  GtkAdjustment *down;
};

G_DEFINE_FINAL_TYPE (MgPhotoDialog, mg_photo_dialog, ADW_TYPE_BIN)

static guint accepted_signal;

static MgPhotoRecipe
get_recipe (MgPhotoDialog *self)
{
  return (MgPhotoRecipe){
    .columns = (int) gtk_adjustment_get_value (self->columns),
    .rows = (int) gtk_adjustment_get_value (self->rows),
    .n_glazes = (guint) gtk_adjustment_get_value (self->glazes),
    .zoom = gtk_adjustment_get_value (self->zoom),
    .place = { gtk_adjustment_get_value (self->across), gtk_adjustment_get_value (self->down) },
  };
}

static MgCrop
get_crop (MgPhotoDialog *self)
{
  MgPhotoRecipe recipe = get_recipe (self);

  return mg_photo_crop (&self->photo, &recipe);
}

static const MgDesign *
get_picture (MgPhotoDialog *self)
{
  if (self->picture == NULL)
    {
      MgPhotoRecipe recipe = get_recipe (self);
      g_autoptr (MgLevelSpec) spec = mg_photo_reduce (&self->photo, &recipe);

      self->picture = mg_design_new_from_spec (spec);
    }

  return self->picture;
}

static void
update (MgPhotoDialog *self)
{
  g_clear_pointer (&self->picture, mg_design_free);
  gtk_widget_queue_draw (self->source);
  gtk_widget_queue_draw (self->preview);
}

static double
get_scale (GtkWidget *area, double width, double height)
{
  return MIN (MAX (1, gtk_widget_get_width (area)) / width,
              MAX (1, gtk_widget_get_height (area)) / height);
}

/* Centres a drawing of @width × @height in @area, as large as fits. */
static void
fit (cairo_t *cr, GtkWidget *area, double width, double height)
{
  double scale = get_scale (area, width, height);

  cairo_translate (cr, (gtk_widget_get_width (area) - width * scale) / 2,
                   (gtk_widget_get_height (area) - height * scale) / 2);
  cairo_scale (cr, scale, scale);
}

static void
draw_source (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgPhotoDialog *self = user_data;
  MgCrop crop = get_crop (self);

  fit (cr, self->source, self->photo.width, self->photo.height);
  cairo_rectangle (cr, 0, 0, self->photo.width, self->photo.height);
  cairo_clip_preserve (cr);
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);

  cairo_rectangle (cr, crop.x, crop.y, crop.width, crop.height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.55);
  cairo_fill (cr);

  cairo_rectangle (cr, crop.x, crop.y, crop.width, crop.height);
  cairo_set_line_width (cr, 2 / get_scale (self->source, self->photo.width, self->photo.height));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_stroke (cr);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const MgDesign *picture = get_picture (user_data);

  fit (cr, GTK_WIDGET (area), picture->width + 2 * MG_DRAW_FRAME,
       picture->height + 2 * MG_DRAW_FRAME);
  cairo_translate (cr, MG_DRAW_FRAME, MG_DRAW_FRAME);
  mg_draw_design (cr, picture, mg_canvas_for_widget (GTK_WIDGET (area), 1).theme);
}

static void
drag_begin_cb (MgPhotoDialog *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->drag_start = get_recipe (self).place;
}

static void
drag_update_cb (MgPhotoDialog *self, double dx, double dy)
{
  double scale = get_scale (self->source, self->photo.width, self->photo.height);
  MgCrop crop = get_crop (self);

  gtk_adjustment_set_value (
      self->across, self->drag_start.x + dx / MAX (1, scale * (self->photo.width - crop.width)));
  gtk_adjustment_set_value (
      self->down, self->drag_start.y + dy / MAX (1, scale * (self->photo.height - crop.height)));
}

static void
accept_clicked_cb (MgPhotoDialog *self)
{
  g_autoptr (MgPhotoDialog) held = g_object_ref (self);

  /* A mnemonic leaves the focus in a field, which takes its text only as that goes. */
  gtk_widget_grab_focus (self->accept);

  /* First, so that a handler can take the focus. */
  mg_compat_close_dialog (GTK_WIDGET (held));
  g_signal_emit (held, accepted_signal, 0, get_picture (held));
}

static void
mg_photo_dialog_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_photo_dialog_parent_class)->map (widget);

  gtk_widget_grab_focus (MG_PHOTO_DIALOG (widget)->accept);
}

static void
mg_photo_dialog_finalize (GObject *object)
{
  MgPhotoDialog *self = MG_PHOTO_DIALOG (object);

  g_clear_pointer (&self->picture, mg_design_free);
  cairo_surface_destroy (self->surface);
  g_object_unref (self->image);

  G_OBJECT_CLASS (mg_photo_dialog_parent_class)->finalize (object);
}

static void
mg_photo_dialog_class_init (MgPhotoDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_photo_dialog_finalize;
  widget_class->map = mg_photo_dialog_map;

  accepted_signal = g_signal_new ("accepted", MG_TYPE_PHOTO_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MG_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-photo-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, source);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, glazes);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, zoom);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, across);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, down);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_update_cb);
  gtk_widget_class_bind_template_callback (widget_class, mg_compat_close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
mg_photo_dialog_init (MgPhotoDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->source), draw_source, self, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
  gtk_widget_set_cursor_from_name (self->source, "move");
  mg_canvas_watch (self->preview);
}

static cairo_surface_t *
make_surface (const MgPhoto *photo)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, photo->width, photo->height);
  g_autoptr (GBytes) bytes = g_bytes_new_static (photo->pixels, photo->stride * photo->height);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      photo->width, photo->height, GDK_MEMORY_R8G8B8A8, bytes, photo->stride);

  gdk_texture_download (texture, cairo_image_surface_get_data (surface),
                        cairo_image_surface_get_stride (surface));
  cairo_surface_mark_dirty (surface);

  return surface;
}

GtkWidget *
mg_photo_dialog_new (GdkPixbuf *image)
{
  MgPhotoDialog *self = g_object_new (MG_TYPE_PHOTO_DIALOG, NULL);

  self->image = g_object_ref (image);
  self->photo = (MgPhoto){ gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image),
                           gdk_pixbuf_get_rowstride (image), gdk_pixbuf_read_pixels (image) };
  self->surface = make_surface (&self->photo);

  /* The board starts with the proportions of the image. */
  double cell = sqrt ((double) self->photo.width * self->photo.height / FIRST_CELLS);

  gtk_adjustment_set_value (self->columns, round (self->photo.width / cell));
  gtk_adjustment_set_value (self->rows, round (self->photo.height / cell));

  return GTK_WIDGET (self);
}
