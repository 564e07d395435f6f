/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-audit.h"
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

static inline MgCell
mg_fit_get_corner (MgFit self)
{
  return (MgCell){ self.x, self.y };
}

/* Fits that cover the floor and break no rule, in any order. Spare pieces have none. */
typedef struct
{
  guint n_fits;
  MgFit fits[MG_MAX_PIECES];
} MgSolution;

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
  MgRuleSet *rules;
  const MgShape *floor; /* the cells of @board that no fixed piece covers */
  gboolean flip;
  gboolean glazed; /* whether any tile has a glaze; if not, this is a plain packing */
  guint n_kinds;
  MgKind *kinds;
  guint n_pieces; /* the loose ones; a fixed piece is one of the @rules */
  guint8 *piece_kinds;
  MgSolution *solution; /* nullable; the one that @spec gives, checked */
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

/* How many pieces a solution places, or 0 where spare ones leave that open. */
static inline guint
mg_level_count_to_place (const MgLevel *self)
{
  return self->rules->spares ? 0 : self->n_pieces;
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

/* Whether @fit is possible on the empty board: on its floor, aligned, and flipped only if allowed.
 */
gboolean mg_level_admits (const MgLevel *self, MgFit fit);

/* Whether @fit, which the level admits, breaks no rule when it is the only piece on the board. */
gboolean mg_level_allows (const MgLevel *self, MgFit fit);

/* Whether two fits cannot be told apart on the board. */
gboolean mg_level_fits_equal (const MgLevel *self, MgFit a, MgFit b);

/* The glazes that @fits show, in a shape the size of the board. */
MgShape *mg_level_paint (const MgLevel *self, const MgFit *fits, guint n_fits);

/* @solution as the level's own file would give it, in the file's order: an array of
 * MgSpecPlacement. */
GArray *mg_level_spell_solution (const MgLevel *self, const MgSolution *solution);

/* One such entry, for @fit as the @nth piece of its kind to be placed, counting from 0. */
MgSpecPlacement mg_level_spell_fit (const MgLevel *self, MgFit fit, guint nth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLevel, mg_level_unref)

G_END_DECLS
