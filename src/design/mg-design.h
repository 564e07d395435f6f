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

  /* Private and nullable: what mg_design_resize() has cropped away. It is never saved. */
  GBytes *sheet;
  GArray *cropped_rules; /* MgRule; never changed, so copies share it */
} MgDesign;

/* An uncut board, all of @glaze. */
MgDesign *mg_design_new (int width, int height, MgGlaze glaze);

/* Any @spec with a board will do. With no pieces its board is the picture; with no valid solution
 * its pieces are loose. */
MgDesign *mg_design_new_from_spec (const MgLevelSpec *spec);
MgDesign *mg_design_copy (const MgDesign *self);
void mg_design_free (MgDesign *self);

/* Restores what always holds: a piece is connected, an aligned one has its corner on a slot, a clue
 * has a glaze, nothing lies outside the outline, and the rules are true. */
void mg_design_tidy (MgDesign *self);

/* Keeps the top left corner. Cells that the board has had before come back as they were, with
 * their clues and marks, and rejoin their piece unless that has been cut anew. Others get the
 * commonest glaze. */
void mg_design_resize (MgDesign *self, int width, int height);

/* Removes every piece, clue and rule, and leaves the picture. */
void mg_design_clear_cut (MgDesign *self);

/* Takes the pieces, the clues and the rules of @level, which has the same outline, and lays the
 * pieces as @solution does. */
void mg_design_lay_out (MgDesign *self, const MgLevel *level, const MgSolution *solution);

/* How many cells of the board are in no piece. */
guint mg_design_count_uncut (const MgDesign *self);
MgShape *mg_design_get_picture (const MgDesign *self);

/* The trimmed tiles of @piece, or of all uncut cells for MG_UNCUT, and where they lie. */
MgShape *mg_design_get_piece (const MgDesign *self, guint piece, MgCell *corner);

/* The first cell of @piece, which says whether it is aligned or fixed. */
MgDesignCell mg_design_get_first_cell (const MgDesign *self, guint piece);

/* The texts, the palette, `flip` and the picture as a board, with no pieces and no rules. */
MgLevelSpec *mg_design_to_picture (const MgDesign *self);

/* The level, with its solution unless the pieces are loose. Pieces that a file spelled keep their
 * order, turn and count. Returns NULL while some cell is uncut and the pieces are not loose. */
MgLevelSpec *mg_design_to_spec (const MgDesign *self);

static inline gboolean
mg_design_contains (const MgDesign *self, MgCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < self->width && cell.y < self->height;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDesign, mg_design_free)

G_END_DECLS
