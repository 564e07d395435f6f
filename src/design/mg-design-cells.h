/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

#define MG_UNCUT 0

typedef struct
{
  MgGlaze glaze;  /* of the picture; MG_GLAZE_NONE outside the outline */
  guint8 clue;    /* whether the board shows the glaze */
  guint8 aligned; /* whether its piece has `align: 2` */
  guint8 fixed;   /* whether its piece lies there from the start */
  guint16 piece;  /* MG_UNCUT, or from 1 in the reading order of the pieces' first tiles */
} MgDesignCell;

/* Every cell that a board has ever had, as it was last seen. The others are all zero, and come last
 * in their row and column. A piece has one number, even where the edge of the board runs through
 * it. */
typedef struct
{
  MgDesignCell cells[MG_MAX_SIDE][MG_MAX_SIDE];
} MgSheet;

/* A level being made: a picture, cut into pieces where they lie in the solution. It need not be a
 * valid level. Change the fields freely, and call mg_design_tidy() after changing @cells. */
typedef struct
{
  /* The texts, the palette, `flip` and the rules (mg-design-rules.h), and the pieces as a file
   * spelled them. It has no board and no solution. */
  MgLevelSpec *spec;

  /* Only its pieces count: those that are left over, each listed once for each copy. */
  MgLevelSpec *spares;

  /* The pieces are those of @spec, and nothing is cut, because no solution is known. */
  gboolean loose;

  int width;
  int height;
  guint n_pieces;
  MgDesignCell cells[MG_MAX_SIDE][MG_MAX_SIDE]; /* by row, then column */

  /* Nullable: an MgSheet, with what mg_design_resize() has cropped away. */
  GBytes *sheet;
  GArray *cropped_rules; /* MgRule; never changed, so copies share it */
} MgDesign;

/* How many cells of the board are in no piece. */
guint mg_design_count_uncut (const MgDesign *self);
MgShape *mg_design_get_picture (const MgDesign *self);
MgShape *mg_design_get_clues (const MgDesign *self);

/* The trimmed tiles of @piece, or of all uncut cells for MG_UNCUT, and where they lie. */
MgShape *mg_design_get_piece (const MgDesign *self, guint piece, MgCell *corner);

/* The first cell of @piece, which says whether it is aligned or fixed. */
MgDesignCell mg_design_get_first_cell (const MgDesign *self, guint piece);

static inline gboolean
mg_design_contains (const MgDesign *self, MgCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < self->width && cell.y < self->height;
}

G_END_DECLS
