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
  Spelling *spellings; /* one for each piece of the spec; unused for a fixed one */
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
  guint n_loose = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (pieces, MgSpecPiece, i);

      self->glazed |= mg_shape_has_glazes (piece->shape);
      if (!piece->is_fixed)
        sorted[n_loose++] = standardise (piece, self->flip, &spellings[i]);
    }
  qsort (sorted, n_loose, sizeof *sorted, compare_standard_pieces);

  self->kinds = g_new0 (MgKind, pieces->len);
  self->piece_kinds = g_new (guint8, MG_MAX_PIECES);
  for (guint i = 0; i < n_loose; i++)
    {
      if (i == 0 || compare_standard_pieces (&sorted[i - 1], &sorted[i]) != 0)
        init_kind (&self->kinds[self->n_kinds++], &sorted[i], self->flip, self->n_pieces);

      guint kind = self->n_kinds - 1;

      sorted[i].spelling->kind = kind;
      self->kinds[kind].count += sorted[i].piece->count;
      for (guint copy = 0; copy < sorted[i].piece->count; copy++)
        self->piece_kinds[self->n_pieces++] = kind;
    }

  for (guint i = 0; i < n_loose; i++)
    mg_shape_free (sorted[i].shape);
}

static void
append_rule (GString *text, const MgRule *rule)
{
  g_string_append_printf (text, "%s %d %d %d %d %d %d %d %d", rule->klass->name, rule->cell.x,
                          rule->cell.y, rule->other.x, rule->other.y, rule->axis, rule->line,
                          rule->number, rule->glaze);
  if (rule->shape != NULL)
    g_string_append_printf (text, " %dx%d %s", rule->shape->width, rule->shape->height,
                            rule->shape->grid);
  g_string_append_c (text, '\n');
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

  for (guint i = 0; i < self->rules->n_rules; i++)
    if (self->rules->rules[i].klass->form != MG_RULE_FORM_BOARD)
      append_rule (rules, &self->rules->rules[i]);

  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, rules->str, -1);

  g_strlcpy (self->id, hash, sizeof self->id);
}

static gboolean
is_inside (const MgLevel *self, MgFit fit, const MgShape *area)
{
  const MgShape *shape = mg_level_get_shape (self, fit);

  for (guint i = 0; i < shape->n_tiles; i++)
    if (!mg_shape_has (area, mg_tile_get_cell (shape->tiles[i], mg_fit_get_corner (fit))))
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
  if (g_array_index (pieces, MgSpecPiece, placement->piece).is_fixed)
    return _ ("the piece is fixed, and has no place in ‘solution’");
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

  if (!is_inside (self, *fit, self->board))
    return _ ("the piece is not inside the board");
  if (!is_inside (self, *fit, self->floor))
    return _ ("the piece overlaps a fixed one");
  if (!mg_level_admits (self, *fit))
    return _ ("the piece must lie on even coordinates");
  if (!cover (self, *fit, covered))
    return _ ("the piece overlaps an earlier one");
  return NULL;
}

static char *
describe_breach (const MgLevel *self, const MgBreach *breach)
{
  if (breach->rule->klass == &mg_rule_clue)
    return g_strdup (_ ("the piece breaks a clue"));

  /* Translators: %s is a member of a level file, such as seams. */
  return g_strdup_printf (_ ("the piece breaks ‘%s’ at [%d, %d]"), breach->rule->klass->name,
                          breach->cell.x + self->origin.x, breach->cell.y + self->origin.y);
}

static gboolean
read_placements (RealLevel *real, MgAudit *audit, GError **error)
{
  MgLevel *self = &real->level;
  guint8 covered[MG_MAX_SIDE * MG_MAX_SIDE] = { 0 };
  guint uses[MG_MAX_PIECES] = { 0 };

  for (int i = 0; i < (int) self->spec->solution->len; i++)
    {
      MgFit fit = { 0 };
      g_autofree char *fault = g_strdup (read_placement (
          real, &g_array_index (self->spec->solution, MgSpecPlacement, i), uses, covered, &fit));

      if (fault == NULL &&
          !mg_audit_lay (audit, i, mg_level_get_shape (self, fit), mg_fit_get_corner (fit)))
        fault = describe_breach (self, mg_audit_find (audit, i));
      if (fault != NULL)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("solution, entry %u: %s"),
                       i + 1, fault);
          return FALSE;
        }
      self->solution->fits[self->solution->n_fits++] = fit;
    }

  return TRUE;
}

static gboolean
read_solution (RealLevel *real, GError **error)
{
  MgLevel *self = &real->level;
  guint n_written = self->spec->solution->len;
  g_autoptr (MgAudit) audit = mg_audit_new (self->rules);
  guint n_bare = self->floor->n_tiles;

  if (n_written != self->n_pieces && !self->rules->spares)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   ngettext ("the solution places %u piece, the level has %u",
                             "the solution places %u pieces, the level has %u", n_written),
                   n_written, self->n_pieces);
      return FALSE;
    }

  self->solution = g_new0 (MgSolution, 1);
  if (!read_placements (real, audit, error))
    return FALSE;

  for (guint i = 0; i < n_written; i++)
    n_bare -= mg_level_get_shape (self, self->solution->fits[i])->n_tiles;

  if (n_bare > 0)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                 ngettext ("the solution leaves %u cell empty",
                           "the solution leaves %u cells empty", n_bare),
                 n_bare);
  else if (audit->breaches->len > 0)
    {
      g_autofree char *fault = describe_breach (self, mg_audit_find (audit, MG_NO_PIECE));

      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("solution, a fixed piece: %s"),
                   fault);
    }

  return n_bare == 0 && audit->breaches->len == 0;
}

static void
build_rules (MgLevel *self)
{
  g_autoptr (GArray) rules = mg_level_spec_list_rules (self->spec, self->origin);

  self->rules = mg_rule_set_new (self->board, (const MgRule *) rules->data, rules->len);
  self->floor = self->rules->floor;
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
  build_rules (self);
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
  mg_rule_set_free (self->rules);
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
         is_inside (self, fit, self->floor);
}

gboolean
mg_level_allows (const MgLevel *self, MgFit fit)
{
  g_autoptr (MgAudit) audit = mg_audit_new (self->rules);

  return mg_audit_lay (audit, 0, mg_level_get_shape (self, fit), mg_fit_get_corner (fit));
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

static MgSpecPlacement
spell_fit (const MgLevel *self, guint index, MgFit fit)
{
  const Spelling *spelling = &((const RealLevel *) self)->spellings[index];

  return (MgSpecPlacement){ index, fit.x + self->origin.x, fit.y + self->origin.y,
                            spell_orientation (&self->kinds[fit.kind], spelling, fit) };
}

static gboolean
is_of_kind (const MgLevel *self, guint index, guint kind)
{
  return !g_array_index (self->spec->pieces, MgSpecPiece, index).is_fixed &&
         ((const RealLevel *) self)->spellings[index].kind == kind;
}

MgSpecPlacement
mg_level_spell_fit (const MgLevel *self, MgFit fit, guint nth)
{
  for (guint index = 0;; index++)
    if (is_of_kind (self, index, fit.kind))
      {
        guint count = g_array_index (self->spec->pieces, MgSpecPiece, index).count;

        if (nth < count)
          return spell_fit (self, index, fit);
        nth -= count;
      }
}

static int
compare_placements (gconstpointer a, gconstpointer b)
{
  return (int) ((const MgSpecPlacement *) a)->piece - (int) ((const MgSpecPlacement *) b)->piece;
}

GArray *
mg_level_spell_solution (const MgLevel *self, const MgSolution *solution)
{
  GArray *written = g_array_sized_new (FALSE, FALSE, sizeof (MgSpecPlacement), solution->n_fits);
  guint n_spelled[MG_MAX_PIECES] = { 0 };

  for (const MgFit *fit = solution->fits; fit < solution->fits + solution->n_fits; fit++)
    {
      MgSpecPlacement placement = mg_level_spell_fit (self, *fit, n_spelled[fit->kind]++);

      g_array_append_val (written, placement);
    }
  g_array_sort (written, compare_placements); /* which is stable */

  return written;
}
