/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* Geometry that the renderer's files share. Only the renderer and exports use this header. */

static inline MgBox
mg_box_inset (MgBox self, double inset)
{
  return (MgBox){ self.left + inset, self.top + inset, self.right - inset, self.bottom - inset };
}

static inline MgBox
mg_box_for_tile (MgTile tile, double inset)
{
  return mg_box_inset ((MgBox){ tile.x, tile.y, tile.x + 1, tile.y + 1 }, inset);
}

static inline MgBox
mg_box_around (MgPoint center, double half_width, double half_height)
{
  return (MgBox){ center.x - half_width, center.y - half_height, center.x + half_width,
                  center.y + half_height };
}

static inline MgPoint
mg_cell_get_center (MgCell cell)
{
  return (MgPoint){ cell.x + 0.5, cell.y + 0.5 };
}

static inline MgPoint
mg_tile_get_center (MgTile tile)
{
  return (MgPoint){ tile.x + 0.5, tile.y + 0.5 };
}

/* Saves the state of @cr and clears whatever the caller left in it that would change a drawing.
 * End with cairo_restore(). */
void mg_outline_begin (cairo_t *cr);

/* The size of a pixel in cells, to keep thin things visible when cells are small. */
double mg_outline_get_pixel (cairo_t *cr);

/* Whether anything drawn within a cell of @box could show. A zoomed board skips the rest. */
gboolean mg_outline_shows (cairo_t *cr, MgBox box);

void mg_outline_add_box (cairo_t *cr, MgBox box, double radius);
void mg_outline_add_circle (cairo_t *cr, MgPoint center, double radius);

/* These use up the current path. */
void mg_outline_fill (cairo_t *cr, guint32 rgb, double alpha);
void mg_outline_stroke (cairo_t *cr, double width, guint32 rgb, double alpha);

/* A shadow of @shape that fades to nothing between @inset and @blur further out. */
void mg_outline_draw_glow (cairo_t *cr,
                           const MgShape *shape,
                           double inset,
                           double blur,
                           guint32 rgb,
                           double alpha);

G_END_DECLS
