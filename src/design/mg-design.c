/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-design.h"

#include "mg-design-rules.h"

#define MAX_AREA (MG_MAX_SIDE * MG_MAX_SIDE)

static const MgDesignCell outside = { MG_GLAZE_NONE };

MgDesign *
mg_design_new (int width, int height, MgGlaze glaze)
{
  MgDesign *self = g_new0 (MgDesign, 1);

  self->spec = mg_level_spec_new ();
  self->spares = mg_level_spec_new ();
  self->width = CLAMP (width, 1, MG_MAX_SIDE);
  self->height = CLAMP (height, 1, MG_MAX_SIDE);
  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      self->cells[y][x].glaze = x < width && y < height ? glaze : MG_GLAZE_NONE;

  return self;
}

MgDesign *
mg_design_new_from_spec (const MgLevelSpec *spec)
{
  MgDesign *self = mg_design_new (spec->board->width, spec->board->height, MG_GLAZE_NONE);
  g_autoptr (MgLevel) level = mg_level_new (mg_level_spec_copy (spec), NULL);

  mg_level_spec_free (self->spec);
  self->spec = mg_level_spec_copy (spec);
  g_clear_pointer (&self->spec->board, mg_shape_free);
  g_array_set_size (self->spec->solution, 0);
  self->loose = spec->pieces->len > 0;

  for (guint i = 0; i < spec->board->n_tiles; i++)
    {
      MgTile tile = spec->board->tiles[i];

      self->cells[tile.y][tile.x] = (MgDesignCell){ tile.glaze, .clue = self->loose };
    }

  if (level != NULL && level->solution != NULL)
    mg_design_lay_out (self, level, level->solution);
  else
    mg_design_tidy (self);

  return self;
}

MgDesign *
mg_design_copy (const MgDesign *self)
{
  MgDesign *copy = g_memdup2 (self, sizeof *self);

  copy->spec = mg_level_spec_copy (self->spec);
  copy->spares = mg_level_spec_copy (self->spares);
  copy->cropped_rules = self->cropped_rules != NULL ? g_array_ref (self->cropped_rules) : NULL;
  copy->sheet = self->sheet != NULL ? g_bytes_ref (self->sheet) : NULL;
  return copy;
}

void
mg_design_free (MgDesign *self)
{
  mg_level_spec_free (self->spec);
  mg_level_spec_free (self->spares);
  g_clear_pointer (&self->cropped_rules, g_array_unref);
  g_bytes_unref (self->sheet);
  g_free (self);
}

/* Gives the next number to the tiles that are joined to @first, and notes them in @seen. */
static void
number_piece (MgDesign *self, MgCell first, guint8 seen[MG_MAX_SIDE][MG_MAX_SIDE])
{
  static const MgCell steps[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  MgCell found[MAX_AREA];
  guint n_found = 1;
  guint piece = self->cells[first.y][first.x].piece;
  gboolean aligned = TRUE;
  gboolean fixed = TRUE;
  int left = first.x;

  found[0] = first;
  seen[first.y][first.x] = TRUE;
  for (guint i = 0; i < n_found; i++)
    {
      aligned = aligned && self->cells[found[i].y][found[i].x].aligned;
      fixed = fixed && self->cells[found[i].y][found[i].x].fixed;
      left = MIN (left, found[i].x);
      for (const MgCell *step = steps; step < steps + G_N_ELEMENTS (steps); step++)
        {
          MgCell next = { found[i].x + step->x, found[i].y + step->y };

          if (mg_design_contains (self, next) && !seen[next.y][next.x] &&
              self->cells[next.y][next.x].piece == piece)
            {
              seen[next.y][next.x] = TRUE;
              found[n_found++] = next;
            }
        }
    }

  self->n_pieces++;
  for (guint i = 0; i < n_found; i++)
    {
      self->cells[found[i].y][found[i].x].piece = self->n_pieces;
      self->cells[found[i].y][found[i].x].aligned = aligned && (left | first.y) % 2 == 0;
      self->cells[found[i].y][found[i].x].fixed = fixed;
    }
}

void
mg_design_tidy (MgDesign *self)
{
  guint8 seen[MG_MAX_SIDE][MG_MAX_SIDE] = { 0 };

  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      {
        MgDesignCell *cell = &self->cells[y][x];

        if (cell->glaze == MG_GLAZE_NONE || !mg_design_contains (self, (MgCell){ x, y }))
          *cell = outside;
        cell->clue = cell->clue && mg_glaze_is_letter (cell->glaze);
        cell->aligned = cell->aligned && cell->piece != MG_UNCUT;
        cell->fixed = cell->fixed && cell->piece != MG_UNCUT;
      }

  self->n_pieces = 0;
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].piece != MG_UNCUT && !seen[y][x])
        number_piece (self, (MgCell){ x, y }, seen);
  self->loose = self->loose && self->n_pieces == 0;
  mg_design_follow_rules (self);
}

/* Lays a piece of @level as the next one of the design. */
static void
lay_piece (MgDesign *self, const MgLevel *level, MgSpecPlacement at)
{
  const MgSpecPiece *piece = &g_array_index (level->spec->pieces, MgSpecPiece, at.piece);
  g_autoptr (MgShape) shape = mg_shape_orient (piece->shape, at.orientation);

  self->n_pieces++;
  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    self->cells[at.y + tile->y][at.x + tile->x] = (MgDesignCell){
      .glaze = tile->glaze,
      .clue = mg_glaze_is_letter (mg_shape_at (level->spec->board, at.x + tile->x, at.y + tile->y)),
      .aligned = piece->align == 2,
      .fixed = piece->is_fixed,
      .piece = self->n_pieces,
    };
}

static void
take_spelling (MgLevelSpec *spec, const MgLevelSpec *from)
{
  g_autoptr (MgLevelSpec) copy = mg_level_spec_copy (from);

  g_array_unref (spec->pieces);
  g_array_unref (spec->rules);
  spec->pieces = g_array_ref (copy->pieces);
  spec->rules = g_array_ref (copy->rules);
}

void
mg_design_lay_out (MgDesign *self, const MgLevel *level, const MgSolution *solution)
{
  g_autoptr (GArray) placements = mg_level_spell_solution (level, solution);
  guint uses[MG_MAX_PIECES] = { 0 };

  take_spelling (self->spec, level->spec);
  g_array_set_size (self->spares->pieces, 0);
  g_clear_pointer (&self->cropped_rules, g_array_unref);
  self->n_pieces = 0;

  for (guint i = 0; i < placements->len; i++)
    {
      lay_piece (self, level, g_array_index (placements, MgSpecPlacement, i));
      uses[g_array_index (placements, MgSpecPlacement, i).piece]++;
    }

  for (guint i = 0; i < level->spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (level->spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed)
        lay_piece (self, level, (MgSpecPlacement){ i, piece->at.x, piece->at.y });
      for (guint copy = uses[i]; copy < piece->count && !piece->is_fixed; copy++)
        mg_level_spec_add_piece (self->spares, piece->shape, 1, piece->align);
    }

  mg_design_tidy (self);
}

void
mg_design_set_mirror (MgDesign *self, MgAxis axis)
{
  mg_design_lay_mirror (self, axis);
  mg_design_tidy (self);
}

MgLevelSpec *
mg_design_to_picture (const MgDesign *self)
{
  MgLevelSpec *spec = mg_level_spec_copy (self->spec);

  g_array_set_size (spec->pieces, 0);
  g_array_set_size (spec->rules, 0);
  spec->board = mg_design_get_picture (self);

  return spec;
}

/* Whether @entry is @piece, and how it is turned to lie as that does. */
static gboolean
find_orientation (const MgSpecPiece *entry,
                  const MgSpecPiece *piece,
                  gboolean flip,
                  MgOrientation *how)
{
  guint n_orientations = piece->is_fixed ? 1 : flip ? MG_N_ORIENTATIONS : MG_FLIPPED;

  if (entry->shape->n_tiles != piece->shape->n_tiles || entry->align != piece->align ||
      entry->is_fixed != piece->is_fixed ||
      (piece->is_fixed && !mg_cell_equal (entry->at, piece->at)))
    return FALSE;

  for (*how = MG_UPRIGHT; *how < n_orientations; ++*how)
    {
      g_autoptr (MgShape) turned = mg_shape_orient (entry->shape, *how);

      if (mg_shape_compare (turned, piece->shape) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Places @piece as one of the entries of @spec, whose use so far is in @uses. A file may list one
 * kind twice, so an entry with some of its count left comes first. */
static MgSpecPlacement
use_entry (MgLevelSpec *spec, const MgSpecPiece *piece, guint *uses)
{
  MgSpecPlacement placement = { spec->pieces->len, piece->at.x, piece->at.y, MG_UPRIGHT };

  for (guint i = 0; i < spec->pieces->len; i++)
    {
      const MgSpecPiece *entry = &g_array_index (spec->pieces, MgSpecPiece, i);
      MgOrientation orientation;

      if (!find_orientation (entry, piece, spec->flip, &orientation))
        continue;

      placement.piece = i;
      placement.orientation = orientation;
      if (uses[i] < entry->count)
        break;
    }

  if (placement.piece == spec->pieces->len)
    {
      MgSpecPiece entry = *piece;

      entry.shape = mg_shape_copy (piece->shape);
      g_array_append_val (spec->pieces, entry);
    }
  uses[placement.piece]++;

  return placement;
}

static void
spell_piece (const MgDesign *self, guint number, MgLevelSpec *spec, guint *uses)
{
  MgCell corner;
  g_autoptr (MgShape) shape = mg_design_get_piece (self, number, &corner);
  MgDesignCell first = mg_design_get_first_cell (self, number);
  MgSpecPiece piece = { shape, 1, first.aligned ? 2 : 1, first.fixed, corner };
  MgSpecPlacement placement = use_entry (spec, &piece, uses);

  if (!piece.is_fixed)
    g_array_append_val (spec->solution, placement);
}

static int
compare_placements (gconstpointer a, gconstpointer b)
{
  return (int) ((const MgSpecPlacement *) a)->piece - (int) ((const MgSpecPlacement *) b)->piece;
}

static void
spell_cut (const MgDesign *self, MgLevelSpec *spec)
{
  const GArray *spares = self->spares->pieces;
  g_autofree guint *uses = g_new0 (guint, spec->pieces->len + self->n_pieces + spares->len);

  for (guint piece = 1; piece <= self->n_pieces; piece++)
    spell_piece (self, piece, spec, uses);
  for (guint i = 0; i < spares->len; i++)
    use_entry (spec, &g_array_index (spares, MgSpecPiece, i), uses);
  g_array_sort (spec->solution, compare_placements);

  for (guint i = spec->pieces->len; i-- > 0;)
    {
      g_array_index (spec->pieces, MgSpecPiece, i).count = uses[i];
      if (uses[i] > 0)
        continue;

      g_array_remove_index (spec->pieces, i);
      for (guint j = 0; j < spec->solution->len; j++)
        if (g_array_index (spec->solution, MgSpecPlacement, j).piece > i)
          g_array_index (spec->solution, MgSpecPlacement, j).piece--;
    }
}

MgLevelSpec *
mg_design_to_spec (const MgDesign *self)
{
  if (!self->loose && mg_design_count_uncut (self) > 0)
    return NULL;

  MgLevelSpec *spec = mg_level_spec_copy (self->spec);

  spec->board = mg_design_get_clues (self);
  if (!self->loose)
    spell_cut (self, spec);

  return spec;
}
