/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tile.h"

#include <pango/pangocairo.h>

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-motif.h"

#define TILE_RADIUS 0.075
#define BEVEL 0.04
#define BADGE_GAP 0.022

guint32
mg_coat_get_rgb (MgCoat self, MgGlaze glaze)
{
  return self.glazed ? mg_glaze_get_rgb (self.palette, glaze) : mg_glaze_get_piece_rgb (self.piece);
}

/* Takes @gradient. */
static void
fill_gradient (cairo_t *cr, cairo_pattern_t *gradient)
{
  cairo_set_source (cr, gradient);
  cairo_fill (cr);
  cairo_pattern_destroy (gradient);
}

/* The light comes from the top left. */
static void
draw_bevel (cairo_t *cr, MgBox box, guint32 rgb, double relief)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (box.left, box.top, box.right, box.bottom);

  mg_color_add_stop (light, 0, mg_color_shade (rgb, 0.62 * relief), 1);
  mg_color_add_stop (light, 0.44, mg_color_shade (rgb, 0.3 * relief), 1);
  mg_color_add_stop (light, 0.54, mg_color_shade (rgb, -0.14 * relief), 1);
  mg_color_add_stop (light, 1, mg_color_shade (rgb, -0.28 * relief), 1);
  mg_outline_add_box (cr, box, TILE_RADIUS);
  fill_gradient (cr, light);
}

static void
draw_face (cairo_t *cr, MgBox box, guint32 rgb, double relief)
{
  cairo_pattern_t *light = cairo_pattern_create_linear (0, box.top, 0, box.bottom);

  mg_color_add_stop (light, 0, mg_color_shade (rgb, 0.08 * relief), 1);
  mg_color_add_stop (light, 0.45, rgb, 1);
  mg_color_add_stop (light, 1, mg_color_shade (rgb, -0.07 * relief), 1);
  mg_outline_add_box (cr, box, TILE_RADIUS - BEVEL / 2);
  fill_gradient (cr, light);
}

/* The reflection of a window, curved by the swell of the glaze. */
static void
draw_gloss (cairo_t *cr, MgBox box, double relief)
{
  double x = box.left;
  double y = box.top;
  double width = box.right - x;
  double height = box.bottom - y;
  cairo_pattern_t *light = cairo_pattern_create_linear (x, y, x + width * 0.4, y + height * 0.5);

  mg_color_add_stop (light, 0, MG_WHITE, 0.24 * relief);
  mg_color_add_stop (light, 1, MG_WHITE, 0.02 * relief);
  cairo_move_to (cr, x, y + BEVEL);
  cairo_curve_to (cr, x, y + BEVEL / 2, x + BEVEL / 2, y, x + BEVEL, y);
  cairo_line_to (cr, x + width, y);
  cairo_line_to (cr, x + width, y + height * 0.1);
  cairo_curve_to (cr, x + width * 0.55, y + height * 0.12, x + width * 0.2, y + height * 0.3, x,
                  y + height * 0.66);
  fill_gradient (cr, light);
}

void
mg_tile_draw (cairo_t *cr, MgBox box, guint32 rgb, gboolean glossy)
{
  mg_tile_draw_in_relief (cr, box, rgb, glossy, 1);
}

void
mg_tile_draw_in_relief (cairo_t *cr, MgBox box, guint32 rgb, gboolean glossy, double strength)
{
  double relief = strength * (glossy ? 1 : 0.45);

  /* Large boards have small tiles, where a bevel would take much time and less than a pixel.
   * Their slope fades faster than a bevel, or it would stripe a picture. */
  if (mg_outline_get_pixel (cr) > BEVEL)
    {
      draw_face (cr, box, rgb, 2 * strength * relief);
      return;
    }

  draw_bevel (cr, box, rgb, relief);
  draw_face (cr, mg_box_inset (box, BEVEL), rgb, relief);
  if (glossy)
    draw_gloss (cr, mg_box_inset (box, BEVEL), relief);
}

void
mg_tile_draw_motif (cairo_t *cr, MgTile tile, guint32 rgb, double alpha, MgTheme theme)
{
  if (!mg_glaze_is_letter (tile.glaze))
    return;

  /* Small tiles give more of their room to the motif. */
  double radius = theme.paper ? 0.22 : MIN (0.165 + 1.8 * mg_outline_get_pixel (cr), 0.27);

  mg_color_set_source (cr, mg_color_get_ink (rgb, theme.high_contrast), alpha);
  mg_motif_draw (cr, tile.glaze, mg_tile_get_center (tile), radius);
}

void
mg_tile_draw_clue (cairo_t *cr,
                   const MgPalette *palette,
                   MgGlaze glaze,
                   MgPoint center,
                   double radius,
                   MgTheme theme)
{
  guint32 rgb = mg_theme_get_fill (theme, mg_glaze_get_rgb (palette, glaze));
  guint32 foreground = mg_scheme_get (theme)->foreground;
  double edge = MAX (0.02, 0.7 * mg_outline_get_pixel (cr));

  /* The edge keeps a white clue visible on a light board, and a black one on a dark board. */
  mg_outline_add_circle (cr, center, radius);
  mg_outline_fill (cr, mg_color_mix (rgb, foreground, theme.high_contrast ? 0.9 : 0.25), 1);
  mg_outline_add_circle (cr, center, radius - edge);
  mg_outline_fill (cr, rgb, 1);

  mg_color_set_source (cr, mg_color_get_ink (rgb, theme.high_contrast), 1);
  if (mg_glaze_is_letter (glaze))
    mg_motif_draw (cr, glaze, center, radius * 0.6);
}

void
mg_tile_draw_stud (cairo_t *cr, MgPoint center, MgTheme theme)
{
  /* A pyramid, with its facets clockwise from the top right. */
  static const double facets[] = { 0.15, -0.3, -0.08, 0.55 };
  double pixel = mg_outline_get_pixel (cr);
  double radius = theme.paper ? 0.1 : MAX (0.15, 3 * pixel);
  double half_side = (radius + MAX (0.04, pixel)) / G_SQRT2;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, G_PI_4);
  mg_outline_add_box (cr, mg_box_inset ((MgBox){ 0 }, -half_side), 0.03);
  mg_outline_fill (cr, mg_scheme_get (theme)->grout, 1);
  cairo_rotate (cr, -G_PI_4);

  for (guint i = 0; !theme.ink_saving && i < G_N_ELEMENTS (facets); i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, 0, -radius);
      cairo_line_to (cr, radius, 0);
      mg_outline_fill (cr, mg_color_shade (MG_BRASS, facets[i]), 1);
      cairo_rotate (cr, G_PI_2);
    }
  cairo_restore (cr);
}

double
mg_tile_get_badge_radius (cairo_t *cr)
{
  return CLAMP (5.5 * mg_outline_get_pixel (cr), 0.18, 0.32);
}

MgPoint
mg_tile_locate_badge (const MgShape *shape, double radius)
{
  int right = shape->width;

  while (mg_shape_at (shape, right - 1, 0) == MG_GLAZE_NONE)
    right--;

  return (MgPoint){ right - BADGE_GAP - radius, BADGE_GAP + radius };
}

void
mg_tile_draw_badge (cairo_t *cr, MgPoint center, double radius, MgRim rim, MgTheme theme)
{
  guint32 ink = mg_scheme_get_badge_ink (theme);
  guint32 rgb = mg_scheme_get (theme)->rims[rim];

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius, radius);
  mg_outline_add_circle (cr, (MgPoint){ 0, 0 }, 1);
  mg_outline_fill (cr, ink, 1);
  mg_outline_add_circle (cr, (MgPoint){ 0, 0 }, 0.87);
  mg_outline_fill (cr, ink == MG_WHITE ? mg_color_shade (rgb, -0.12) : rgb, 1);

  if (rim == MG_RIM_CORRECT)
    {
      cairo_move_to (cr, -0.42, 0.04);
      cairo_line_to (cr, -0.12, 0.34);
      cairo_line_to (cr, 0.42, -0.3);
    }
  else
    {
      cairo_move_to (cr, -0.32, -0.32);
      cairo_line_to (cr, 0.32, 0.32);
      cairo_move_to (cr, 0.32, -0.32);
      cairo_line_to (cr, -0.32, 0.32);
    }
  mg_outline_stroke (cr, 0.24, ink, 1);
  cairo_restore (cr);
}

void
mg_tile_draw_numeral (cairo_t *cr, int number, MgBox box, guint32 rgb)
{
  /* Laid out large and scaled down, since font sizes under one unit are rounded badly. */
  const int em = 256;
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  g_autofree char *text = g_strdup_printf ("%d", number);
  PangoRectangle ink;

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  double scale = MIN ((box.right - box.left) / MAX (ink.width, 1),
                      (box.bottom - box.top) / MAX (ink.height, 1));

  cairo_save (cr);
  cairo_translate (cr, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  mg_outline_fill (cr, rgb, 1);
  cairo_restore (cr);
}
