/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-design.h"

#define MAX_AREA (MG_MAX_SIDE * MG_MAX_SIDE)

static const MgDesignCell outside = { MG_GLAZE_NONE };

MgDesign *
mg_design_new (int width, int height, MgGlaze glaze)
{
  MgDesign *self = g_new0 (MgDesign, 1);

  self->spec = mg_level_spec_new ();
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
  copy->sheet = self->sheet != NULL ? g_bytes_ref (self->sheet) : NULL;
  return copy;
}

void
mg_design_free (MgDesign *self)
{
  mg_level_spec_free (self->spec);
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
  int left = first.x;

  found[0] = first;
  seen[first.y][first.x] = TRUE;
  for (guint i = 0; i < n_found; i++)
    {
      aligned = aligned && self->cells[found[i].y][found[i].x].aligned;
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
      }

  self->n_pieces = 0;
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].piece != MG_UNCUT && !seen[y][x])
        number_piece (self, (MgCell){ x, y }, seen);
  self->loose = self->loose && self->n_pieces == 0;
}

void
mg_design_lay_out (MgDesign *self, const MgLevel *level, const MgSolution *solution)
{
  g_array_set_size (self->spec->pieces, 0);
  for (guint i = 0; i < level->spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (level->spec->pieces, MgSpecPiece, i);

      mg_level_spec_add_piece (self->spec, piece->shape, piece->count, piece->align);
    }

  for (guint i = 0; i < solution->n_fits; i++)
    {
      const MgShape *shape = mg_level_get_shape (level, solution->fits[i]);

      for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
        {
          int x = solution->fits[i].x + tile->x;
          int y = solution->fits[i].y + tile->y;

          self->cells[y + level->origin.y][x + level->origin.x] = (MgDesignCell){
            .glaze = tile->glaze,
            .clue = mg_glaze_is_letter (mg_shape_at (level->board, x, y)),
            .aligned = level->kinds[solution->fits[i].kind].align == 2,
            .piece = i + 1,
          };
        }
    }

  mg_design_tidy (self);
}

guint
mg_design_count_uncut (const MgDesign *self)
{
  g_autoptr (MgShape) uncut = mg_design_get_piece (self, MG_UNCUT, NULL);

  return uncut->n_tiles;
}

static MgShape *
map_cells (const MgDesign *self, MgGlaze (*show) (MgDesignCell cell, guint piece), guint piece)
{
  MgGlaze grid[MAX_AREA];

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      grid[y * self->width + x] = show (self->cells[y][x], piece);

  return mg_shape_new (self->width, self->height, grid);
}

static MgGlaze
show_glaze (MgDesignCell cell, guint piece)
{
  return cell.glaze;
}

static MgGlaze
show_clue (MgDesignCell cell, guint piece)
{
  return cell.clue || cell.glaze == MG_GLAZE_NONE ? cell.glaze : MG_GLAZE_PLAIN;
}

static MgGlaze
show_piece (MgDesignCell cell, guint piece)
{
  return cell.piece == piece ? cell.glaze : MG_GLAZE_NONE;
}

MgShape *
mg_design_get_picture (const MgDesign *self)
{
  return map_cells (self, show_glaze, MG_UNCUT);
}

MgShape *
mg_design_get_piece (const MgDesign *self, guint piece, MgCell *corner)
{
  g_autoptr (MgShape) in_place = map_cells (self, show_piece, piece);

  return mg_shape_trim (in_place, corner);
}

gboolean
mg_design_is_aligned (const MgDesign *self, guint piece)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].piece == piece)
        return self->cells[y][x].aligned;

  return FALSE;
}

MgLevelSpec *
mg_design_to_picture (const MgDesign *self)
{
  MgLevelSpec *spec = mg_level_spec_copy (self->spec);

  g_array_set_size (spec->pieces, 0);
  spec->board = mg_design_get_picture (self);

  return spec;
}

/* Whether @entry can be turned to lie as @shape does, and how. */
static gboolean
find_orientation (const MgSpecPiece *entry, const MgShape *shape, gboolean flip, MgOrientation *how)
{
  if (entry->shape->n_tiles != shape->n_tiles)
    return FALSE;

  for (*how = MG_UPRIGHT; *how < (flip ? MG_N_ORIENTATIONS : MG_FLIPPED); ++*how)
    {
      g_autoptr (MgShape) turned = mg_shape_orient (entry->shape, *how);

      if (mg_shape_compare (turned, shape) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Places @piece as one of the entries of @spec, whose use so far is in @uses. A file may list one
 * kind twice, so an entry with some of its count left comes first. */
static void
spell_piece (const MgDesign *self, guint piece, MgLevelSpec *spec, guint *uses)
{
  MgCell corner;
  g_autoptr (MgShape) shape = mg_design_get_piece (self, piece, &corner);
  guint align = mg_design_is_aligned (self, piece) ? 2 : 1;
  MgSpecPlacement placement = { spec->pieces->len, corner.x, corner.y, MG_UPRIGHT };

  for (guint i = 0; i < spec->pieces->len; i++)
    {
      const MgSpecPiece *entry = &g_array_index (spec->pieces, MgSpecPiece, i);
      MgOrientation orientation;

      if (entry->align != align || !find_orientation (entry, shape, spec->flip, &orientation))
        continue;

      placement.piece = i;
      placement.orientation = orientation;
      if (uses[i] < entry->count)
        break;
    }

  if (placement.piece == spec->pieces->len)
    mg_level_spec_add_piece (spec, shape, 1, align);
  uses[placement.piece]++;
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
  g_autofree guint *uses = g_new0 (guint, spec->pieces->len + self->n_pieces);

  for (guint piece = 1; piece <= self->n_pieces; piece++)
    spell_piece (self, piece, spec, uses);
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

  spec->board = map_cells (self, show_clue, MG_UNCUT);
  if (!self->loose)
    spell_cut (self, spec);

  return spec;
}
