/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cropper.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define HANDLE 12.0f
#define REACH 22.0 /* of a corner */
#define SLOP 10
#define KEY_STEP 0.05
#define ZOOM_STEP 1.1
#define CRISP_SCALE 3 /* from here on an image's pixels are drawn as squares */

struct _MgCropper
{
  GtkWidget parent_instance;

  MgPhoto photo;
  MgPhotoRecipe recipe;
  GdkTexture *texture; /* at the size on screen */

  MgPhotoRecipe start; /* of a drag or a pinch */
  MgCell corner;       /* that is dragged: each is -1 or 1, or both are 0 for the whole frame */
};

G_DEFINE_FINAL_TYPE (MgCropper, mg_cropper, GTK_TYPE_WIDGET)

static guint changed_signal;

static float
get_scale (MgCropper *self)
{
  return MIN ((float) MAX (1, gtk_widget_get_width (GTK_WIDGET (self))) / self->photo.width,
              (float) MAX (1, gtk_widget_get_height (GTK_WIDGET (self))) / self->photo.height);
}

/* Where a part of the image is in the widget. */
static graphene_rect_t
locate (MgCropper *self, MgCrop part)
{
  double scale = get_scale (self);
  double left = (gtk_widget_get_width (GTK_WIDGET (self)) - self->photo.width * scale) / 2;
  double top = (gtk_widget_get_height (GTK_WIDGET (self)) - self->photo.height * scale) / 2;
  float x = round (left + part.x * scale);
  float y = round (top + part.y * scale);

  return GRAPHENE_RECT_INIT (x, y, MAX (1, round (left + (part.x + part.width) * scale) - x),
                             MAX (1, round (top + (part.y + part.height) * scale) - y));
}

static graphene_rect_t
get_frame (MgCropper *self)
{
  return locate (self, mg_photo_crop (&self->photo, &self->recipe));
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

static GdkTexture *
get_texture (MgCropper *self, graphene_size_t size)
{
  int width = (int) size.width * gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int height = (int) size.height * gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->texture != NULL && gdk_texture_get_width (self->texture) == width &&
      gdk_texture_get_height (self->texture) == height)
    return self->texture;

  cairo_surface_t *source = make_surface (&self->photo);
  cairo_surface_t *scaled = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (scaled);

  /* What is transparent shows a grey that both light and dark stand out on. */
  cairo_set_source_rgb (cr, 0.7, 0.7, 0.7);
  cairo_paint (cr);
  cairo_scale (cr, (double) width / self->photo.width, (double) height / self->photo.height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  if (get_scale (self) >= CRISP_SCALE)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);

  g_clear_object (&self->texture);
  self->texture = mg_texture_new_for_surface (scaled);
  cairo_surface_destroy (scaled);
  cairo_surface_destroy (source);

  return self->texture;
}

static void
append_border (GtkSnapshot *snapshot, graphene_rect_t box, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, &(GskRoundedRect){ .bounds = box },
                              (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
mg_cropper_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA shade = { 0, 0, 0, 0.55f }, white = { 1, 1, 1, 1 };
  MgCropper *self = MG_CROPPER (widget);
  graphene_rect_t whole = locate (self, (MgCrop){ 0, 0, self->photo.width, self->photo.height });
  graphene_rect_t frame = get_frame (self);
  GdkTexture *texture = get_texture (self, whole.size);

  gtk_snapshot_append_texture (snapshot, texture, &whole);
  gtk_snapshot_append_color (snapshot, &shade, &whole);
  gtk_snapshot_push_clip (snapshot, &frame);
  gtk_snapshot_append_texture (snapshot, texture, &whole);
  gtk_snapshot_pop (snapshot);
  append_border (snapshot, frame, 3, shade);
  append_border (snapshot, frame, 2, white);

  for (int i = 0; i < 4; i++)
    {
      graphene_rect_t handle = GRAPHENE_RECT_INIT (
          frame.origin.x + (i % 2 ? frame.size.width - HANDLE : 0),
          frame.origin.y + (i > 1 ? frame.size.height - HANDLE : 0), HANDLE, HANDLE);

      gtk_snapshot_append_color (snapshot, &white, &handle);
      append_border (snapshot, handle, 1, shade);
    }
}

static MgCell
find_corner (MgCropper *self, double x, double y)
{
  graphene_rect_t frame = get_frame (self);
  double reach = MIN (REACH, MIN (frame.size.width, frame.size.height) / 3);
  graphene_point_t middle;

  graphene_rect_get_center (&frame, &middle);
  if (fabs (fabs (x - middle.x) - frame.size.width / 2) > reach ||
      fabs (fabs (y - middle.y) - frame.size.height / 2) > reach)
    return (MgCell){ 0, 0 };

  return (MgCell){ x < middle.x ? -1 : 1, y < middle.y ? -1 : 1 };
}

static void
motion_cb (MgCropper *self, double x, double y)
{
  MgCell corner = find_corner (self, x, y);
  const char *resize = corner.x == corner.y ? "nwse-resize" : "nesw-resize";

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), corner.x != 0 ? resize : "move");
}

static void
drag_begin_cb (MgCropper *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->start = self->recipe;
  self->corner = find_corner (self, x, y);
}

static void
drag_update_cb (MgCropper *self, double dx, double dy, GtkGesture *gesture)
{
  MgPoint by = { dx / get_scale (self), dy / get_scale (self) };

  /* Not at once, or a second finger could never make a pinch of it. */
  if (hypot (dx, dy) > SLOP)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);

  mg_cropper_set_recipe (
      self, self->corner.x != 0 ? mg_photo_pull_corner (&self->photo, self->start, self->corner, by)
                                : mg_photo_move_crop (&self->photo, self->start, by));
}

static void
zoom (MgCropper *self, MgPhotoRecipe from, double factor)
{
  from.zoom *= factor;
  mg_cropper_set_recipe (self, from);
}

static void
pinch_begin_cb (MgCropper *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->start = self->recipe;
}

static void
pinch_cb (MgCropper *self, double scale)
{
  zoom (self, self->start, scale);
}

static gboolean
scroll_cb (MgCropper *self, double dx, double dy)
{
  zoom (self, self->recipe, pow (ZOOM_STEP, -dy));
  return GDK_EVENT_STOP;
}

static gboolean
key_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MgCropper *self = MG_CROPPER (widget);
  MgCrop crop = mg_photo_crop (&self->photo, &self->recipe);
  double step = KEY_STEP * MAX (crop.width, crop.height);
  int across, down, closer;

  g_variant_get (arguments, "(iii)", &across, &down, &closer);
  zoom (self,
        mg_photo_move_crop (&self->photo, self->recipe, (MgPoint){ across * step, down * step }),
        pow (ZOOM_STEP, closer));

  /* Translators: where the middle of the frame is in an image. */
  g_autofree char *text =
      g_strdup_printf (_ ("%.0f%% across, %.0f%% down, zoom %.1f"), 100 * self->recipe.place.x,
                       100 * self->recipe.place.y, self->recipe.zoom);

  mg_compat_announce (widget, text);
  return TRUE;
}

static void
mg_cropper_finalize (GObject *object)
{
  g_clear_object (&MG_CROPPER (object)->texture);

  G_OBJECT_CLASS (mg_cropper_parent_class)->finalize (object);
}

static void
mg_cropper_class_init (MgCropperClass *klass)
{
  static const struct
  {
    guint key;
    int across, down, closer;
  } keys[] = {
    { GDK_KEY_Left, -1, 0, 0 },  { GDK_KEY_Right, 1, 0, 0 },        { GDK_KEY_Up, 0, -1, 0 },
    { GDK_KEY_Down, 0, 1, 0 },   { GDK_KEY_plus, 0, 0, 1 },         { GDK_KEY_equal, 0, 0, 1 },
    { GDK_KEY_KP_Add, 0, 0, 1 }, { GDK_KEY_KP_Subtract, 0, 0, -1 }, { GDK_KEY_minus, 0, 0, -1 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_cropper_finalize;
  widget_class->snapshot = mg_cropper_snapshot;

  changed_signal = g_signal_new ("changed", MG_TYPE_CROPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "cropper");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, key_cb, "(iii)", keys[i].across,
                                  keys[i].down, keys[i].closer);
}

static gpointer
add_controller (MgCropper *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

static void
mg_cropper_init (MgCropper *self)
{
  GtkGesture *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkEventController *wheel =
      add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                             GTK_EVENT_CONTROLLER_SCROLL_DISCRETE));

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (pinch), GTK_PHASE_CAPTURE);
  mg_listen (self, drag, "drag-begin", drag_begin_cb);
  mg_listen (self, drag, "drag-update", drag_update_cb);
  mg_listen (self, pinch, "begin", pinch_begin_cb);
  mg_listen (self, pinch, "scale-changed", pinch_cb);
  mg_listen (self, motion, "motion", motion_cb);
  mg_listen (self, wheel, "scroll", scroll_cb);

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The image, with the part that is used"), -1);
  mg_compat_describe (self, _ ("The arrow keys move the frame. Plus and minus zoom."));
}

GtkWidget *
mg_cropper_new (MgPhoto photo, MgPhotoRecipe recipe)
{
  MgCropper *self = g_object_new (MG_TYPE_CROPPER, NULL);

  self->photo = photo;
  mg_cropper_set_recipe (self, recipe);

  return GTK_WIDGET (self);
}

MgPhotoRecipe
mg_cropper_get_recipe (MgCropper *self)
{
  return self->recipe;
}

void
mg_cropper_set_recipe (MgCropper *self, MgPhotoRecipe recipe)
{
  self->recipe = mg_photo_settle (&self->photo, recipe);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}
