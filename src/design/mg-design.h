/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design-cells.h"

G_BEGIN_DECLS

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

/* The sheet, or NULL if growing would give the same cells without it. */
const MgSheet *mg_design_get_sheet (const MgDesign *self);

/* Removes every piece, clue and rule, and leaves the picture. */
void mg_design_clear_cut (MgDesign *self);

/* Takes the pieces, the clues and the rules of @level, which has the same outline, and lays the
 * pieces as @solution does. */
void mg_design_lay_out (MgDesign *self, const MgLevel *level, const MgSolution *solution);

/* Sets the mirror, and paints the first half of the picture over the second. */
void mg_design_set_mirror (MgDesign *self, MgAxis axis);

/* The texts, the palette, `flip` and the picture as a board, with no pieces and no rules. */
MgLevelSpec *mg_design_to_picture (const MgDesign *self);

/* The level, with its solution unless the pieces are loose. Pieces that a file spelled keep their
 * order, turn and count. Returns NULL while some cell is uncut and the pieces are not loose. */
MgLevelSpec *mg_design_to_spec (const MgDesign *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgDesign, mg_design_free)

G_END_DECLS
