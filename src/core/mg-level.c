/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* How a piece as written relates to its kind. */
typedef struct
{
  guint8 kind;
  MgOrientation to_standard;
} Spelling;

typedef struct
{
  MgLevel level;
  Spelling *spellings; /* one for each piece of the spec */
} RealLevel;

typedef struct
{
  MgShape *shape;
  const MgSpecPiece *piece;
  Spelling *spelling;
} StandardPiece;

static guint
count_orientations (gboolean flip)
{
  return flip ? MG_N_ORIENTATIONS : MG_N_ORIENTATIONS / 2;
}

static StandardPiece
standardise (const MgSpecPiece *piece, gboolean flip, Spelling *spelling)
{
  MgShape *least = mg_shape_copy (piece->shape);

  spelling->to_standard = MG_UPRIGHT;
  for (guint orientation = 1; orientation < count_orientations (flip); orientation++)
    {
      g_autoptr (MgShape) shape = mg_shape_orient (piece->shape, orientation);

      if (mg_shape_compare (shape, least) < 0)
        {
          mg_shape_free (least);
          least = g_steal_pointer (&shape);
          spelling->to_standard = orientation;
        }
    }

  return (StandardPiece){ least, piece, spelling };
}

static int
compare_standard_pieces (const void *first, const void *second)
{
  const StandardPiece *a = first;
  const StandardPiece *b = second;
  int order = mg_shape_compare (a->shape, b->shape);

  return order != 0 ? order : (int) a->piece->align - (int) b->piece->align;
}

static void
init_kind (MgKind *kind, const StandardPiece *standard, gboolean flip, guint first_piece)
{
  kind->align = standard->piece->align;
  kind->first_piece = first_piece;
  for (guint orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
    {
      MgOrientation twin = 0;

      kind->shapes[orientation] = mg_shape_orient (standard->shape, orientation);
      while (mg_shape_compare (kind->shapes[twin], kind->shapes[orientation]) != 0)
        twin++;
      kind->looks_like[orientation] = twin;
      if (twin == orientation && orientation < count_orientations (flip))
        kind->distinct[kind->n_distinct++] = orientation;
    }
}

static void
build_kinds (MgLevel *self, Spelling *spellings)
{
  GArray *pieces = self->spec->pieces;
  g_autofree StandardPiece *sorted = g_new (StandardPiece, pieces->len);

  for (guint i = 0; i < pieces->len; i++)
    sorted[i] = standardise (&g_array_index (pieces, MgSpecPiece, i), self->flip, &spellings[i]);
  qsort (sorted, pieces->len, sizeof *sorted, compare_standard_pieces);

  self->kinds = g_new0 (MgKind, pieces->len);
  self->piece_kinds = g_new (guint8, MG_MAX_PIECES);
  for (guint i = 0; i < pieces->len; i++)
    {
      if (i == 0 || compare_standard_pieces (&sorted[i - 1], &sorted[i]) != 0)
        init_kind (&self->kinds[self->n_kinds++], &sorted[i], self->flip, self->n_pieces);

      guint kind = self->n_kinds - 1;

      sorted[i].spelling->kind = kind;
      self->kinds[kind].count += sorted[i].piece->count;
      self->glazed |= mg_shape_has_glazes (sorted[i].shape);
      for (guint copy = 0; copy < sorted[i].piece->count; copy++)
        self->piece_kinds[self->n_pieces++] = kind;
    }

  for (guint i = 0; i < pieces->len; i++)
    mg_shape_free (sorted[i].shape);
}

/* Saved progress is keyed by the id, so the text that is hashed here must never change. */
static void
compute_id (MgLevel *self)
{
  g_autoptr (GString) rules = g_string_new (NULL);
  gboolean aligned = FALSE;

  g_string_append_printf (rules, "board %dx%d %s\nflip %d\n", self->board->width,
                          self->board->height, self->board->grid, self->flip);
  for (guint i = 0; i < self->n_kinds; i++)
    {
      const MgKind *kind = &self->kinds[i];
      const MgShape *shape = kind->shapes[MG_UPRIGHT];

      g_string_append_printf (rules, "piece %dx%d %s %u %u\n", shape->width, shape->height,
                              shape->grid, kind->count, kind->align);
      aligned |= kind->align > 1;
    }

  /* Empty rows and columns before the board are only spelling unless they move its slots. */
  if (aligned)
    g_string_append_printf (rules, "slots %d %d\n", self->origin.x % 2, self->origin.y % 2);

  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, rules->str, -1);

  g_strlcpy (self->id, hash, sizeof self->id);
}

static gboolean
is_inside (const MgLevel *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (self, fit);

  for (guint i = 0; i < shape->n_tiles; i++)
    if (mg_shape_at (self->board, fit.x + shape->tiles[i].x, fit.y + shape->tiles[i].y) ==
        MG_GLAZE_NONE)
      return FALSE;
  return TRUE;
}

static gboolean
cover (const MgLevel *self, MgFit fit, guint8 *covered)
{
  const MgShape *shape = mg_level_get_shape (self, fit);

  for (guint i = 0; i < shape->n_tiles; i++)
    if (covered[(fit.y + shape->tiles[i].y) * MG_MAX_SIDE + fit.x + shape->tiles[i].x]++ > 0)
      return FALSE;
  return TRUE;
}

/* Reads one entry of a written solution into @fit. Returns what is wrong with it, if anything. */
static const char *
read_placement (const RealLevel *real,
                const MgSpecPlacement *placement,
                guint *uses,
                guint8 *covered,
                MgFit *fit)
{
  const MgLevel *self = &real->level;
  GArray *pieces = self->spec->pieces;

  if (placement->piece >= pieces->len)
    return _ ("there is no such piece (they are numbered from 0)");
  if (++uses[placement->piece] > g_array_index (pieces, MgSpecPiece, placement->piece).count)
    return _ ("the piece is used more often than its count");
  if ((placement->orientation & MG_FLIPPED) && !self->flip)
    return _ ("the piece is flipped, but ‘flip’ is not true");

  const Spelling *spelling = &real->spellings[placement->piece];

  *fit = (MgFit){
    .kind = spelling->kind,
    .orientation =
        mg_orientation_then (mg_orientation_invert (spelling->to_standard), placement->orientation),
    .x = (gint8) (CLAMP (placement->x, -1, MG_MAX_SIDE) - self->origin.x),
    .y = (gint8) (CLAMP (placement->y, -1, MG_MAX_SIDE) - self->origin.y),
  };

  if (!is_inside (self, *fit))
    return _ ("the piece is not inside the board");
  if (!mg_level_admits (self, *fit))
    return _ ("the piece must lie on even coordinates");
  if (!cover (self, *fit, covered))
    return _ ("the piece overlaps an earlier one");
  if (!mg_level_matches_clues (self, *fit))
    return _ ("the piece breaks a clue");
  return NULL;
}

static gboolean
read_solution (RealLevel *real, GError **error)
{
  MgLevel *self = &real->level;
  GArray *written = self->spec->solution;
  guint8 covered[MG_MAX_SIDE * MG_MAX_SIDE] = { 0 };
  guint uses[MG_MAX_PIECES] = { 0 };

  if (written->len != self->n_pieces)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   ngettext ("the solution places %u piece, the level has %u",
                             "the solution places %u pieces, the level has %u", written->len),
                   written->len, self->n_pieces);
      return FALSE;
    }

  self->solution = g_new (MgFit, self->n_pieces);
  for (guint i = 0; i < written->len; i++)
    {
      const char *fault = read_placement (real, &g_array_index (written, MgSpecPlacement, i), uses,
                                          covered, &self->solution[i]);

      if (fault != NULL)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("solution, entry %u: %s"),
                       i + 1, fault);
          return FALSE;
        }
    }

  return TRUE;
}

MgLevel *
mg_level_new (MgLevelSpec *spec, GError **error)
{
  if (!mg_level_spec_check (spec, error))
    {
      mg_level_spec_free (spec);
      return NULL;
    }

  RealLevel *real = g_atomic_rc_box_new0 (RealLevel);
  g_autoptr (MgLevel) self = &real->level;

  self->spec = spec;
  self->flip = !!spec->flip;
  self->board = mg_shape_trim (spec->board, &self->origin);
  real->spellings = g_new (Spelling, spec->pieces->len);
  build_kinds (self, real->spellings);
  compute_id (self);

  if (spec->solution->len > 0 && !read_solution (real, error))
    return NULL;

  return g_steal_pointer (&self);
}

MgLevel *
mg_level_ref (MgLevel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_level (gpointer data)
{
  RealLevel *real = data;
  MgLevel *self = &real->level;

  for (guint i = 0; i < self->n_kinds; i++)
    for (guint orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
      mg_shape_free (self->kinds[i].shapes[orientation]);
  g_free (self->kinds);
  g_free (self->piece_kinds);
  g_free (self->solution);
  mg_shape_free (self->board);
  mg_level_spec_free (self->spec);
  g_free (real->spellings);
}

void
mg_level_unref (MgLevel *self)
{
  g_atomic_rc_box_release_full (self, clear_level);
}

gboolean
mg_level_admits (const MgLevel *self, MgFit fit)
{
  return fit.kind < self->n_kinds && fit.orientation < count_orientations (self->flip) &&
         (self->kinds[fit.kind].align == 1 || mg_level_is_slot (self, fit.x, fit.y)) &&
         is_inside (self, fit);
}

gboolean
mg_level_find_broken_clue (const MgLevel *self, MgFit fit, MgCell *cell)
{
  const MgShape *shape = mg_level_get_shape (self, fit);

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      const MgTile *tile = &shape->tiles[i];
      MgGlaze clue = mg_shape_at (self->board, fit.x + tile->x, fit.y + tile->y);

      if (mg_glaze_is_letter (clue) && clue != tile->glaze)
        {
          *cell = (MgCell){ fit.x + tile->x, fit.y + tile->y };
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
mg_level_fits_equal (const MgLevel *self, MgFit a, MgFit b)
{
  const MgOrientation *looks_like = self->kinds[a.kind].looks_like;

  return a.kind == b.kind && a.x == b.x && a.y == b.y &&
         looks_like[a.orientation] == looks_like[b.orientation];
}

MgShape *
mg_level_paint (const MgLevel *self, const MgFit *fits, guint n_fits)
{
  int width = self->board->width;
  g_autofree MgGlaze *grid = g_strnfill ((gsize) width * self->board->height, MG_GLAZE_NONE);

  for (const MgFit *fit = fits; fit < fits + n_fits; fit++)
    {
      const MgShape *shape = mg_level_get_shape (self, *fit);

      for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
        grid[(fit->y + tile->y) * width + fit->x + tile->x] = tile->glaze;
    }

  return mg_shape_new (width, self->board->height, grid);
}

void
mg_level_sort_solution (const MgLevel *self, const MgFit *solution, MgFit *sorted)
{
  guint n_taken[MG_MAX_PIECES] = { 0 };

  for (const MgFit *fit = solution; fit < solution + self->n_pieces; fit++)
    sorted[self->kinds[fit->kind].first_piece + n_taken[fit->kind]++] = *fit;
}

/* The simplest way to turn a piece as written so that it lies as @fit does. */
static MgOrientation
spell_orientation (const MgKind *kind, const Spelling *spelling, MgFit fit)
{
  MgOrientation from_standard = mg_orientation_invert (spelling->to_standard);
  MgOrientation written = MG_UPRIGHT;

  while (kind->looks_like[mg_orientation_then (from_standard, written)] !=
         kind->looks_like[fit.orientation])
    written++;

  return written;
}

GArray *
mg_level_spell_solution (const MgLevel *self, const MgFit *solution)
{
  const RealLevel *real = (const RealLevel *) self;
  GArray *pieces = self->spec->pieces;
  GArray *written = g_array_sized_new (FALSE, FALSE, sizeof (MgSpecPlacement), self->n_pieces);
  guint next_of_kind[MG_MAX_PIECES] = { 0 };

  for (guint i = 0; i < pieces->len; i++)
    {
      const Spelling *spelling = &real->spellings[i];
      guint *next = &next_of_kind[spelling->kind];

      for (guint left = g_array_index (pieces, MgSpecPiece, i).count; left > 0; ++*next)
        {
          MgFit fit = solution[*next];

          if (fit.kind != spelling->kind)
            continue;

          MgSpecPlacement placement = { i, fit.x + self->origin.x, fit.y + self->origin.y,
                                        spell_orientation (&self->kinds[fit.kind], spelling, fit) };

          g_array_append_val (written, placement);
          left--;
        }
    }

  return written;
}
