/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mg-level.h"

G_BEGIN_DECLS

/* Cairo drawing of boards and pieces, for the screen, thumbnails and print alike.
 *
 * One unit of user space is one cell: the caller scales and translates. The board's top left cell,
 * or the top left of a piece's bounding box, is at 0, 0. Every function leaves the state of @cr as
 * it found it, but for the current path, and is safe on any thread. */

/* How far the board's frame reaches beyond its cells, and a piece's shadow beyond its tiles. Both
 * fill inner corners a little further. */
#define MG_DRAW_FRAME 0.2
#define MG_DRAW_SHADOW 0.4

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} MgBox;

static inline MgPoint
mg_box_get_size (MgBox self)
{
  return (MgPoint){ self.right - self.left, self.bottom - self.top };
}

static inline MgPoint
mg_box_get_center (MgBox self)
{
  return (MgPoint){ (self.left + self.right) / 2, (self.top + self.bottom) / 2 };
}

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  gboolean paper;      /* a white board, drawn in lines */
  gboolean ink_saving; /* on paper: white glazes too, told apart by their motifs */
} MgTheme;

typedef enum
{
  MG_RIM_NEUTRAL,
  MG_RIM_CORRECT,   /* green, with a tick */
  MG_RIM_INCORRECT, /* red, with a cross */
} MgRim;

typedef struct
{
  MgRim rim;
  gboolean selected;
  gboolean lifted;   /* in hand, with a deeper shadow */
  gboolean supposed; /* pale, with a dashed rim */
} MgPieceLook;

/* Adds the outline of @shape, holes included, to the current path. It runs @inset inside the cells,
 * or outside them if that is negative, by less than half a cell. Outer corners have @radius. */
void mg_draw_outline_path (cairo_t *cr, const MgShape *shape, double inset, double radius);

/* The empty board: its frame, which follows its outline, its cells and the marks of its rules. */
void mg_draw_board (cairo_t *cr, const MgLevel *level, MgTheme theme);

/* The same in two layers, for pieces to lie between. The upper one shows what @fits, in the order
 * that they were placed, meet and break. */
void mg_draw_floor (cairo_t *cr, const MgLevel *level, MgTheme theme);
void mg_draw_rules (cairo_t *cr,
                    const MgLevel *level,
                    const MgFit *fits,
                    guint n_fits,
                    MgTheme theme);

/* The slots where a piece with `align: 2` can have its corner, over the board. */
void mg_draw_slots (cairo_t *cr, const MgLevel *level, MgTheme theme);

/* Only the shadow and the halo of a selection reach beyond the piece's cells, so draw a selected
 * piece after its neighbours. */
void mg_draw_piece (cairo_t *cr,
                    const MgLevel *level,
                    guint piece,
                    MgOrientation orientation,
                    MgPieceLook look,
                    MgTheme theme);

/* Where a held piece would land. The clues under it stay readable. */
void mg_draw_ghost (cairo_t *cr,
                    const MgLevel *level,
                    guint piece,
                    MgOrientation orientation,
                    MgTheme theme);

/* The flat outline that keeps a piece's spot in the tray while it is away. */
void mg_draw_vacancy (cairo_t *cr, const MgShape *shape, MgTheme theme);

/* The finished mosaic in its frame and its true colours, without rims or marks. @solution is in the
 * order of the pieces' numbers where a plain packing should keep its colours. */
void mg_draw_picture (cairo_t *cr, const MgLevel *level, const MgSolution *solution, MgTheme theme);

G_END_DECLS
