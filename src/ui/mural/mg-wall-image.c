/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-wall-image.h"

#include <math.h>

#include "mg-draw-picture.h"
#include "mg-widget-util.h"

#define MOST_SIDE 4096 /* pixels; a larger image is stretched */

typedef struct
{
  MgMuralView *view;
  MgBox region;
  int width; /* these two in the screen's own pixels */
  int height;
  MgTheme theme;
  cairo_surface_t *surface; /* NULL until it is drawn */
} Print;

struct _MgWallImage
{
  GtkWidget *widget;
  Print wanted;
  Print shown;
  GdkTexture *texture;
  guint revision;
  GCancellable *work; /* NULL unless a worker is drawing */
};

typedef struct
{
  Print print;
  Print earlier;
} Job;

static void
print_clear (Print *self)
{
  g_clear_pointer (&self->view, mg_mural_view_free);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static Print
print_copy (Print self)
{
  self.view = self.view != NULL ? mg_mural_view_copy (self.view) : NULL;
  self.surface = self.surface != NULL ? cairo_surface_reference (self.surface) : NULL;
  return self;
}

/* Whether the two differ at most in which panels are solved. */
static gboolean
is_alike (const Print *a, const Print *b)
{
  return a->view != NULL && b->view != NULL && a->view->pack == b->view->pack &&
         a->width == b->width && a->height == b->height && a->region.left == b->region.left &&
         a->region.top == b->region.top && a->theme.dark == b->theme.dark &&
         a->theme.high_contrast == b->theme.high_contrast;
}

static gboolean
is_same (const Print *a, const Print *b)
{
  return is_alike (a, b) && a->view->solutions == b->view->solutions;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  print_clear (&job->print);
  print_clear (&job->earlier);
  g_free (job);
}

static void
clip_to_news (cairo_t *cr, const MgMuralView *view, const MgMuralView *earlier)
{
  for (guint i = 0; i < view->pack->n_levels; i++)
    if ((view->solutions->pdata[i] == NULL) != (earlier->solutions->pdata[i] == NULL))
      {
        MgBox box = mg_draw_get_panel_bounds (view->pack, i);

        cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
      }

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  Print *print = &job->print;
  MgPoint size = mg_box_get_size (print->region);

  print->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, print->width, print->height);

  cairo_t *cr = cairo_create (print->surface);

  cairo_scale (cr, print->width / size.x, print->height / size.y);
  cairo_translate (cr, -print->region.left, -print->region.top);
  if (is_alike (print, &job->earlier))
    {
      /* Not through Cairo, which may be using the earlier surface on the main thread. */
      memcpy (cairo_image_surface_get_data (print->surface),
              cairo_image_surface_get_data (job->earlier.surface),
              (gsize) cairo_image_surface_get_stride (print->surface) * print->height);
      cairo_surface_mark_dirty (print->surface);
      clip_to_news (cr, print->view, job->earlier.view);
    }
  mg_draw_mural (cr, print->view->pack, (const MgSolution *const *) print->view->solutions->pdata,
                 print->theme);
  cairo_destroy (cr);

  g_task_return_boolean (task, TRUE);
}

static void catch_up (MgWallImage *self);

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MgWallImage *self = user_data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  print_clear (&self->shown);
  self->shown = print_copy (job->print);
  g_clear_object (&self->texture);
  self->texture = mg_texture_new_for_surface (self->shown.surface);
  self->revision++;
  g_clear_object (&self->work);
  gtk_widget_queue_draw (self->widget);
  catch_up (self);
}

/* One job at a time, so that resizing the window does not queue one for each size. */
static void
catch_up (MgWallImage *self)
{
  if (self->work != NULL || is_same (&self->wanted, &self->shown))
    return;

  g_autoptr (GTask) task = g_task_new (NULL, mg_renew_cancellable (&self->work), drawn_cb, self);
  Job job = { print_copy (self->wanted), print_copy (self->shown) };

  g_task_set_source_tag (task, mg_wall_image_request);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, draw_in_thread);
}

MgWallImage *
mg_wall_image_new (GtkWidget *widget)
{
  MgWallImage *self = g_new0 (MgWallImage, 1);

  self->widget = widget;
  return self;
}

void
mg_wall_image_free (MgWallImage *self)
{
  mg_clear_cancellable (&self->work);
  print_clear (&self->wanted);
  print_clear (&self->shown);
  g_clear_object (&self->texture);
  g_free (self);
}

void
mg_wall_image_request (MgWallImage *self, const MgMuralView *view, MgBox region, double cell)
{
  MgCanvas canvas = mg_canvas_for_widget (self->widget, 1);
  MgPoint size = mg_box_get_size (region);
  double pixels = MIN (cell * canvas.scale, MOST_SIDE / MAX (size.x, size.y));

  print_clear (&self->wanted);
  self->wanted = (Print){ mg_mural_view_copy (view), region, MAX (1, (int) round (size.x * pixels)),
                          MAX (1, (int) round (size.y * pixels)), canvas.theme };
  catch_up (self);
}

guint
mg_wall_image_get_revision (MgWallImage *self)
{
  return self->revision;
}

/* Without a GPU, a texture is copied for each frame and then filtered with great care. */
static gboolean
is_stretching_slow (MgWallImage *self)
{
  GtkNative *native = gtk_widget_get_native (self->widget);

  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

void
mg_wall_image_snapshot (MgWallImage *self, GtkSnapshot *snapshot, graphene_rect_t bounds)
{
  if (self->texture == NULL || bounds.size.width < 1 || bounds.size.height < 1)
    return;

  if (!is_stretching_slow (self))
    {
      gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
      return;
    }

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_translate (cr, bounds.origin.x, bounds.origin.y);
  cairo_scale (cr, bounds.size.width / (double) self->shown.width,
               bounds.size.height / (double) self->shown.height);
  cairo_set_source_surface (cr, self->shown.surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
}
