/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-outline.h"

#include <math.h>

#include "mg-color.h"

/* How far along its tangents a Bézier curve's control points lie for a quarter of a circle. */
#define KAPPA 0.5523

#define GLOW_RADIUS 0.17
#define MAX_GLOW_LAYERS 14

/* Clockwise from east. */
static const MgCell headings[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

/* Rounds the corner at @corner, which is reached along @in and left along @out. */
static void
add_corner (cairo_t *cr, MgPoint corner, MgCell in, MgCell out, double radius)
{
  double control = radius * (1 - KAPPA);

  cairo_line_to (cr, corner.x - in.x * radius, corner.y - in.y * radius);
  cairo_curve_to (cr, corner.x - in.x * control, corner.y - in.y * control,
                  corner.x + out.x * control, corner.y + out.y * control, corner.x + out.x * radius,
                  corner.y + out.y * radius);
}

static gboolean
has_tile (const MgShape *shape, int x, int y)
{
  return mg_shape_at (shape, x, y) != MG_GLAZE_NONE;
}

/* Walks one loop of the outline with the shape on the right, from the top edge of @start, and
 * marks in @walked each cell whose top edge it passes. */
static void
add_loop (cairo_t *cr,
          const MgShape *shape,
          MgCell start,
          double inset,
          double radius,
          guint8 *walked)
{
  MgCell cell = start;
  int heading = 0;

  cairo_new_sub_path (cr);
  do
    {
      MgCell ahead = headings[heading];
      MgCell left = headings[(heading + 3) % 4];
      MgCell right = headings[(heading + 1) % 4];
      gboolean has_ahead = has_tile (shape, cell.x + ahead.x, cell.y + ahead.y);
      gboolean has_left = has_tile (shape, cell.x + ahead.x + left.x, cell.y + ahead.y + left.y);
      MgPoint end = {
        cell.x + 0.5 + ahead.x * 0.5 + left.x * (0.5 - inset),
        cell.y + 0.5 + ahead.y * 0.5 + left.y * (0.5 - inset),
      };

      if (heading == 0)
        walked[cell.y * shape->width + cell.x] = TRUE;

      /* Cells that touch at a corner merge when the outline grows, and part when it shrinks. */
      if (has_left && (has_ahead || inset < 0))
        {
          add_corner (cr, (MgPoint){ end.x + ahead.x * inset, end.y + ahead.y * inset }, ahead,
                      left, MIN (fabs (inset), 0.5 - fabs (inset)));
          cell = (MgCell){ cell.x + ahead.x + left.x, cell.y + ahead.y + left.y };
          heading = (heading + 3) % 4;
        }
      else if (has_ahead)
        cell = (MgCell){ cell.x + ahead.x, cell.y + ahead.y };
      else
        {
          add_corner (cr, (MgPoint){ end.x - ahead.x * inset, end.y - ahead.y * inset }, ahead,
                      right, CLAMP (radius, 0, 0.5 - inset));
          heading = (heading + 1) % 4;
        }
    }
  while (heading != 0 || cell.x != start.x || cell.y != start.y);
  cairo_close_path (cr);
}

void
mg_draw_outline_path (cairo_t *cr, const MgShape *shape, double inset, double radius)
{
  g_autofree guint8 *walked = g_new0 (guint8, (gsize) shape->width * shape->height);

  /* Every loop, around the outside or around a hole, runs along the top of some tile. */
  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgCell cell = { shape->tiles[i].x, shape->tiles[i].y };

      if (!has_tile (shape, cell.x, cell.y - 1) && !walked[cell.y * shape->width + cell.x])
        add_loop (cr, shape, cell, inset, radius, walked);
    }
}

void
mg_outline_begin (cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

gboolean
mg_outline_shows (cairo_t *cr, MgBox box)
{
  MgBox clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return box.right + 1 > clip.left && box.left - 1 < clip.right && box.bottom + 1 > clip.top &&
         box.top - 1 < clip.bottom;
}

double
mg_outline_get_pixel (cairo_t *cr)
{
  double x = 1;
  double y = 0;

  cairo_device_to_user_distance (cr, &x, &y);

  /* Below this size, details may fade but must not grow over the tiles. */
  return MIN (hypot (x, y), 1.0 / 12);
}

void
mg_outline_add_box (cairo_t *cr, MgBox box, double radius)
{
  const MgPoint corners[] = {
    { box.right, box.top },
    { box.right, box.bottom },
    { box.left, box.bottom },
    { box.left, box.top },
  };

  cairo_new_sub_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    add_corner (cr, corners[i], headings[i], headings[(i + 1) % 4], radius);
  cairo_close_path (cr);
}

void
mg_outline_add_circle (cairo_t *cr, MgPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

void
mg_outline_fill (cairo_t *cr, guint32 rgb, double alpha)
{
  mg_color_set_source (cr, rgb, alpha);
  cairo_fill (cr);
}

void
mg_outline_stroke (cairo_t *cr, double width, guint32 rgb, double alpha)
{
  mg_color_set_source (cr, rgb, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
mg_outline_draw_glow (cairo_t *cr,
                      const MgShape *shape,
                      double inset,
                      double blur,
                      guint32 rgb,
                      double alpha)
{
  /* Faint layers a pixel or two apart look like a blur and cost far less. */
  int n_layers = CLAMP ((int) (blur / mg_outline_get_pixel (cr) / 1.5), 1, MAX_GLOW_LAYERS);

  for (int i = 0; i < n_layers; i++)
    {
      double out = (i + 0.5) / n_layers;
      double layer = inset - blur * out;

      mg_draw_outline_path (cr, shape, layer, GLOW_RADIUS + blur * out);
      mg_outline_fill (cr, rgb, alpha * 2 * (1 - out) / n_layers);
    }
}
