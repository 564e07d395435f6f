/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"

G_BEGIN_DECLS

#define MG_LEVEL_ID_LENGTH 32

/* A set of interchangeable pieces, with every orientation worked out once. */
typedef struct
{
  MgShape *shapes[MG_N_ORIENTATIONS];
  MgOrientation looks_like[MG_N_ORIENTATIONS]; /* the lowest orientation that looks the same */
  MgOrientation distinct[MG_N_ORIENTATIONS];   /* the allowed ones that look different */
  guint n_distinct;
  guint align;
  guint count;
  guint first_piece; /* its pieces are numbered from here */
} MgKind;

/* A kind of piece lying on the board, with the top left of its bounding box at x, y. */
typedef struct
{
  guint8 kind;
  MgOrientation orientation;
  gint8 x;
  gint8 y;
} MgFit;

/* A checked level. It is immutable, so threads may share it.
 *
 * Everything but @spec and @origin is in a canonical form: the board is trimmed, and pieces are
 * merged into kinds, turned to a standard orientation and sorted. Two files with the same id
 * therefore agree on every piece number, orientation and coordinate, and a game saved with one
 * fits the other. */
typedef struct
{
  MgLevelSpec *spec;
  char id[MG_LEVEL_ID_LENGTH + 1];
  MgShape *board;
  MgCell origin; /* where @board lies in the board as written */
  gboolean flip;
  gboolean glazed; /* whether any tile has a glaze; if not, this is a plain packing */
  guint n_kinds;
  MgKind *kinds;
  guint n_pieces;
  guint8 *piece_kinds;
  MgFit *solution; /* nullable; the n_pieces fits that @spec gives, checked */
} MgLevel;

/* Takes @spec, even on failure. */
MgLevel *mg_level_new (MgLevelSpec *spec, GError **error);
MgLevel *mg_level_ref (MgLevel *self);
void mg_level_unref (MgLevel *self);

static inline const MgKind *
mg_level_get_kind (const MgLevel *self, guint piece)
{
  return &self->kinds[self->piece_kinds[piece]];
}

static inline const MgShape *
mg_level_get_shape (const MgLevel *self, MgFit fit)
{
  return self->kinds[fit.kind].shapes[fit.orientation];
}

/* Whether a piece with `align: 2` may have its corner at @x, @y. */
static inline gboolean
mg_level_is_slot (const MgLevel *self, int x, int y)
{
  return ((x + self->origin.x) | (y + self->origin.y)) % 2 == 0;
}

/* Whether @fit is possible on the empty board: inside it, aligned, and flipped only if allowed. */
gboolean mg_level_admits (const MgLevel *self, MgFit fit);

/* Finds the first clue under @fit that lies under a tile of another glaze. */
gboolean mg_level_find_broken_clue (const MgLevel *self, MgFit fit, MgCell *cell);

static inline gboolean
mg_level_matches_clues (const MgLevel *self, MgFit fit)
{
  MgCell broken;

  return !mg_level_find_broken_clue (self, fit, &broken);
}

/* Whether two fits cannot be told apart on the board. */
gboolean mg_level_fits_equal (const MgLevel *self, MgFit a, MgFit b);

/* The glazes that @fits show, in a shape the size of the board. */
MgShape *mg_level_paint (const MgLevel *self, const MgFit *fits, guint n_fits);

/* Copies the n_pieces fits of @solution to @sorted in the order of the pieces' numbers. */
void mg_level_sort_solution (const MgLevel *self, const MgFit *solution, MgFit *sorted);

/* A @solution of n_pieces fits as the level's own file would give it, in the file's order.
 * Returns an array of MgSpecPlacement. */
GArray *mg_level_spell_solution (const MgLevel *self, const MgFit *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLevel, mg_level_unref)

G_END_DECLS
