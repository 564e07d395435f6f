/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-sprites.h"

#include <adwaita.h>
#include <math.h>

#include "mg-compat.h"

typedef enum
{
  FORM_PIECE,
  FORM_GHOST,
  FORM_VACANCY,
} Form;

struct _MgSprites
{
  MgLevel *level;
  MgCanvas canvas;
  GHashTable *made;
};

MgCanvas
mg_canvas_for_widget (GtkWidget *widget, int cell)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (MgCanvas){
    .cell = cell,
    .scale = gtk_widget_get_scale_factor (widget),
    .theme = { adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style) },
  };
}

gboolean
mg_canvas_equal (MgCanvas a, MgCanvas b)
{
  return a.cell == b.cell && a.scale == b.scale && a.theme.dark == b.theme.dark &&
         a.theme.high_contrast == b.theme.high_contrast;
}

void
mg_canvas_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect (widget, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

cairo_surface_t *
mg_canvas_create_surface (MgCanvas self, int width, int height)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * self.scale, height * self.scale);

  cairo_surface_set_device_scale (surface, self.scale, self.scale);
  return surface;
}

cairo_surface_t *
mg_canvas_create_area (MgCanvas self, cairo_rectangle_int_t area)
{
  cairo_surface_t *surface = mg_canvas_create_surface (self, area.width, area.height);

  cairo_surface_set_device_offset (surface, -area.x * self.scale, -area.y * self.scale);
  return surface;
}

cairo_t *
mg_canvas_begin (MgCanvas self, cairo_surface_t *surface, int margin)
{
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, margin, margin);
  cairo_scale (cr, self.cell, self.cell);
  return cr;
}

GdkTexture *
mg_texture_new_for_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);

  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
sprite_free (gpointer data)
{
  MgSprite *sprite = data;

  gsk_render_node_unref (sprite->node);
  cairo_surface_destroy (sprite->surface);
  g_free (sprite);
}

static MgSprite *
sprite_new (MgSprites *self, Form form, guint piece, MgOrientation orientation, MgPieceLook look)
{
  const MgShape *shape = mg_level_get_kind (self->level, piece)->shapes[orientation];
  MgCanvas canvas = self->canvas;
  int margin = (int) ceil (MG_DRAW_SHADOW * canvas.cell);
  int width = shape->width * canvas.cell + 2 * margin;
  int height = shape->height * canvas.cell + 2 * margin;
  MgSprite *sprite = g_new (MgSprite, 1);

  sprite->surface = mg_canvas_create_surface (canvas, width, height);
  sprite->bounds = GRAPHENE_RECT_INIT (-margin, -margin, width, height);

  cairo_t *cr = mg_canvas_begin (canvas, sprite->surface, margin);

  if (form == FORM_GHOST)
    mg_draw_ghost (cr, self->level, piece, orientation, canvas.theme);
  else if (form == FORM_VACANCY)
    mg_draw_vacancy (cr, shape, canvas.theme);
  else
    mg_draw_piece (cr, self->level, piece, orientation, look, canvas.theme);
  cairo_destroy (cr);

  g_autoptr (GdkTexture) texture = mg_texture_new_for_surface (sprite->surface);

  sprite->node = mg_compat_new_image_node (texture, sprite->surface, &sprite->bounds);

  return sprite;
}

/* Each piece keeps only its latest sprite of each form, and one more for being lifted, so the
 * cache cannot grow with the length of a game. */
static const MgSprite *
look_up (MgSprites *self,
         MgCanvas canvas,
         Form form,
         guint piece,
         MgOrientation orientation,
         MgPieceLook look)
{
  gpointer slot = GUINT_TO_POINTER (piece << 3 | form << 1 | !!look.lifted);
  guint variant = orientation << 4 | !!look.supposed << 3 | look.rim << 1 | !!look.selected;

  if (!mg_canvas_equal (canvas, self->canvas))
    g_hash_table_remove_all (self->made);
  self->canvas = canvas;

  MgSprite *sprite = g_hash_table_lookup (self->made, slot);

  if (sprite == NULL || sprite->variant != variant)
    {
      sprite = sprite_new (self, form, piece, orientation, look);
      sprite->variant = variant;
      g_hash_table_insert (self->made, slot, sprite);
    }

  return sprite;
}

MgSprites *
mg_sprites_new (MgLevel *level)
{
  MgSprites *self = g_new0 (MgSprites, 1);

  self->level = mg_level_ref (level);
  self->made = g_hash_table_new_full (NULL, NULL, NULL, sprite_free);

  return self;
}

void
mg_sprites_free (MgSprites *self)
{
  g_hash_table_unref (self->made);
  mg_level_unref (self->level);
  g_free (self);
}

const MgSprite *
mg_sprites_get_piece (MgSprites *self,
                      MgCanvas canvas,
                      guint piece,
                      MgOrientation orientation,
                      MgPieceLook look)
{
  return look_up (self, canvas, FORM_PIECE, piece, orientation, look);
}

const MgSprite *
mg_sprites_get_ghost (MgSprites *self, MgCanvas canvas, guint piece, MgOrientation orientation)
{
  return look_up (self, canvas, FORM_GHOST, piece, orientation, (MgPieceLook){ 0 });
}

const MgSprite *
mg_sprites_get_vacancy (MgSprites *self, MgCanvas canvas, guint piece, MgOrientation orientation)
{
  return look_up (self, canvas, FORM_VACANCY, piece, orientation, (MgPieceLook){ 0 });
}

void
mg_sprite_snapshot (const MgSprite *self, GtkSnapshot *snapshot, graphene_point_t corner)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &corner);
  gtk_snapshot_append_node (snapshot, self->node);
  gtk_snapshot_restore (snapshot);
}
