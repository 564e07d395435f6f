/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-outline.h"

G_BEGIN_DECLS

/* The small things that boards and pieces are made of. This header is private to the renderer. */

/* What decides the colours of a piece's tiles. */
typedef struct
{
  const MgPalette *palette;
  gboolean glazed; /* if not, it is in a plain packing and has the colour of its number */
  guint piece;
} MgCoat;

guint32 mg_coat_get_rgb (MgCoat self, MgGlaze glaze);

/* Plain tiles are bare clay among glazed ones, but a plain packing is all colour. */
static inline gboolean
mg_coat_is_glossy (MgCoat self, MgGlaze glaze)
{
  return !self.glazed || mg_glaze_is_letter (glaze);
}

/* A bevelled tile that shines if it is @glossy, and else is matt like bare clay. */
void mg_tile_draw (cairo_t *cr, MgBox box, guint32 rgb, gboolean glossy);

/* The same with less of its bevel and shine, for a @strength under 1. */
void mg_tile_draw_in_relief (cairo_t *cr, MgBox box, guint32 rgb, gboolean glossy, double strength);

/* The motif of @tile's glaze, if it has one, in an ink that stands out on @rgb. */
void mg_tile_draw_motif (cairo_t *cr, MgTile tile, guint32 rgb, double alpha, MgTheme theme);

/* A clue: a flat disc of @glaze, which nobody can take for a tile. */
void mg_tile_draw_clue (cairo_t *cr,
                        const MgPalette *palette,
                        MgGlaze glaze,
                        MgPoint center,
                        double radius,
                        MgTheme theme);

/* The brass stud that marks the middle of a slot, and the points of a piece that must lie on one.
 */
void mg_tile_draw_stud (cairo_t *cr, MgPoint center, MgTheme theme);

/* A badge sits in the top right corner of the last tile in a piece's first row. */
double mg_tile_get_badge_radius (cairo_t *cr);
MgPoint mg_tile_locate_badge (const MgShape *shape, double radius);

/* A tick or a cross, as @rim says. */
void mg_tile_draw_badge (cairo_t *cr, MgPoint center, double radius, MgRim rim, MgTheme theme);

/* @number in bold figures, as large as fits the middle of @box. */
void mg_tile_draw_numeral (cairo_t *cr, int number, MgBox box, guint32 rgb);

G_END_DECLS
