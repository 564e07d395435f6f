/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-ornament-palette.h"

G_BEGIN_DECLS

/* This header is private to the painters of ornaments.
 *
 * Daily levels depend on every table they hold and on the order in which they draw random numbers.
 * C leaves the order of operands and arguments open, so no expression may draw twice. */

#define MG_CANVAS_MAX_SIDE 12
#define MG_N_BANDS (4 * MG_CANVAS_MAX_SIDE)

typedef struct
{
  MgRandom *random;
  int width;
  int height;
  int tones[MG_CANVAS_MAX_SIDE][MG_CANVAS_MAX_SIDE]; /* by row, then column */
  const char *title;
  MgMood mood;
  guint scene; /* which to paint, from 1 and round again, or 0 for any */
} MgCanvas;

/* Sets every tone and the title, or returns FALSE if the family has nothing for this size. */
typedef gboolean (*MgPainter) (MgCanvas *canvas);

/* A number from @least to @most. */
static inline int
mg_canvas_roll (MgCanvas *self, int least, int most)
{
  return least + (int) mg_random_below (self->random, most - least + 1);
}

static inline gboolean
mg_canvas_toss (MgCanvas *self)
{
  return mg_canvas_roll (self, 0, 1);
}

/* How many cells lie between @position and the middle one or two of @length. */
static inline int
mg_from_middle (int position, int length)
{
  return ABS (2 * position - length + 1) / 2;
}

/* How many cells lie between @position and the nearer end of @length. */
static inline int
mg_from_end (int position, int length)
{
  return MIN (position, length - 1 - position);
}

/* Rises from 0 to @peak and falls again, over and over. */
static inline int
mg_zigzag (int position, int peak)
{
  return peak - ABS (position % (2 * peak) - peak);
}

/* Every tone once, each in strong contrast to the next. */
void mg_canvas_pick_inks (MgCanvas *self, int inks[MG_N_TONES]);

/* Tones for bands that lie side by side and shade into each other. */
void mg_canvas_pick_shades (MgCanvas *self, int bands[MG_N_BANDS]);

/* Such shades, or else bands that contrast. */
void mg_canvas_pick_bands (MgCanvas *self, int bands[MG_N_BANDS]);

/* Each does so half of the time. */
void mg_canvas_maybe_mirror (MgCanvas *self);
void mg_canvas_maybe_upend (MgCanvas *self);
void mg_canvas_maybe_invert (MgCanvas *self);

/* Patterns that spread from a point. */
gboolean mg_paint_medallion (MgCanvas *canvas);
gboolean mg_paint_star (MgCanvas *canvas);
gboolean mg_paint_kilim (MgCanvas *canvas);
gboolean mg_paint_arch (MgCanvas *canvas);
gboolean mg_paint_fan (MgCanvas *canvas);
gboolean mg_paint_sunrise (MgCanvas *canvas);
gboolean mg_paint_mountains (MgCanvas *canvas);
gboolean mg_paint_tree_of_life (MgCanvas *canvas);

/* Patterns from weaving and quilting. */
gboolean mg_paint_chevrons (MgCanvas *canvas);
gboolean mg_paint_plaid (MgCanvas *canvas);
gboolean mg_paint_weave (MgCanvas *canvas);
gboolean mg_paint_frieze (MgCanvas *canvas);
gboolean mg_paint_quilt (MgCanvas *canvas);
gboolean mg_paint_log_cabin (MgCanvas *canvas);
gboolean mg_paint_meander (MgCanvas *canvas);

/* Patterns without a mirror image. */
gboolean mg_paint_detail (MgCanvas *canvas);
gboolean mg_paint_bargello (MgCanvas *canvas);
gboolean mg_paint_pinwheel (MgCanvas *canvas);
gboolean mg_paint_sampler (MgCanvas *canvas);
gboolean mg_paint_cascade (MgCanvas *canvas);
gboolean mg_paint_ribbons (MgCanvas *canvas);
gboolean mg_paint_ripples (MgCanvas *canvas);

/* A subject in a landscape. */
gboolean mg_paint_scene (MgCanvas *canvas);

/* Flowers, animals and things, from stencils. */
gboolean mg_paint_figure (MgCanvas *canvas);

G_END_DECLS
