/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-oracle.h"

#define MAX_SIDE 64

/* The board as written, with pieces on it. Pieces are numbered from 1. */
typedef struct
{
  const MgLevel *level;
  const MgShape *board;
  char tiles[MAX_SIDE][MAX_SIDE];
  guint16 pieces[MAX_SIDE][MAX_SIDE];
  guint sizes[MG_MAX_PIECES + 1];
  guint n_pieces;
  const MgRule *mirror;
} Table;

static void
lay (Table *self, const MgShape *shape, int x, int y)
{
  self->sizes[++self->n_pieces] = shape->n_tiles;
  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      self->tiles[y + tile->y][x + tile->x] = tile->glaze;
      self->pieces[y + tile->y][x + tile->x] = self->n_pieces;
    }
}

static const MgRule *
find_rule (const MgLevel *level, const MgRuleClass *klass)
{
  for (guint i = 0; i < level->spec->rules->len; i++)
    if (g_array_index (level->spec->rules, MgRule, i).klass == klass)
      return &g_array_index (level->spec->rules, MgRule, i);
  return NULL;
}

static void
set_table (Table *self, const MgLevel *level, const MgFit *fits, guint n_fits)
{
  self->level = level;
  self->board = level->spec->board;
  self->n_pieces = 0;
  self->mirror = find_rule (level, &mg_rule_mirror);
  for (int y = 0; y < self->board->height; y++)
    for (int x = 0; x < self->board->width; x++)
      {
        self->pieces[y][x] = 0;
        self->tiles[y][x] = 0;
      }

  for (guint i = 0; i < level->spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (level->spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed)
        lay (self, piece->shape, piece->at.x, piece->at.y);
    }

  for (guint i = 0; i < n_fits; i++)
    lay (self, mg_level_get_shape (level, fits[i]), level->origin.x + fits[i].x,
         level->origin.y + fits[i].y);
}

gboolean
mg_oracle_is_floor (const MgLevel *level, MgCell cell)
{
  int x = level->origin.x + cell.x;
  int y = level->origin.y + cell.y;

  for (guint i = 0; i < level->spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (level->spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed && mg_shape_at (piece->shape, x - piece->at.x, y - piece->at.y) != '.')
        return FALSE;
    }

  return mg_shape_at (level->spec->board, x, y) != '.';
}

gboolean
mg_oracle_has_spares (const MgLevel *level)
{
  return find_rule (level, &mg_rule_spare) != NULL;
}

static MgCell
get_opposite (const Table *self, int x, int y)
{
  const MgLevel *level = self->level;

  if (self->mirror == NULL)
    return (MgCell){ x, y };
  if (self->mirror->axis == MG_AXIS_ROW)
    return (MgCell){ 2 * level->origin.x + level->board->width - 1 - x, y };
  return (MgCell){ x, 2 * level->origin.y + level->board->height - 1 - y };
}

static char
get_clue (const Table *self, int x, int y)
{
  return mg_shape_at (self->board, x, y) != '#' ? mg_shape_at (self->board, x, y) : '\0';
}

/* Lists what says which glaze a cell has, and returns the last of it, or 0. */
static char
list_known (const Table *self, int x, int y, char known[4])
{
  MgCell opposite = get_opposite (self, x, y);
  char any = 0;

  known[0] = self->tiles[y][x];
  known[1] = get_clue (self, x, y);
  known[2] = self->tiles[opposite.y][opposite.x];
  known[3] = get_clue (self, opposite.x, opposite.y);
  for (int i = 0; i < 4; i++)
    if (known[i] != 0)
      any = known[i];

  return any;
}

static gboolean
tiles_agree (const Table *self)
{
  for (const MgTile *cell = self->board->tiles; cell < self->board->tiles + self->board->n_tiles;
       cell++)
    {
      char known[4];

      list_known (self, cell->x, cell->y, known);
      for (int i = 1; i < 4; i++)
        if (known[0] != 0 && known[i] != 0 && known[i] != known[0])
          return FALSE;
    }

  return TRUE;
}

static gboolean
tally_may_hold (const Table *self, const MgRule *rule)
{
  int n_hits = 0;
  int n_unknown = 0;

  for (const MgTile *cell = self->board->tiles; cell < self->board->tiles + self->board->n_tiles;
       cell++)
    if ((rule->axis == MG_AXIS_ROW ? cell->y : cell->x) == rule->line)
      {
        char known[4];
        char glaze = list_known (self, cell->x, cell->y, known);

        n_hits += glaze == rule->glaze;
        n_unknown += glaze == 0;
      }

  return n_hits <= rule->number && n_hits + n_unknown >= rule->number;
}

static gboolean
may_hold (const Table *self, const MgRule *rule)
{
  guint first = self->pieces[rule->cell.y][rule->cell.x];
  guint second = self->pieces[rule->other.y][rule->other.x];

  if (rule->klass == &mg_rule_seam)
    return first == 0 || first != second;
  if (rule->klass == &mg_rule_join)
    return first == second;
  if (rule->klass == &mg_rule_size)
    return first == 0 || self->sizes[first] == (guint) rule->number;
  return rule->klass != &mg_rule_tally || tally_may_hold (self, rule);
}

static gboolean
is_unbroken (const Table *self)
{
  const GArray *rules = self->level->spec->rules;

  for (guint i = 0; i < rules->len; i++)
    if (!may_hold (self, &g_array_index (rules, MgRule, i)))
      return FALSE;
  return tiles_agree (self);
}

gboolean
mg_oracle_is_solution (const MgLevel *level, const MgFit *fits, guint n_fits)
{
  Table table;

  set_table (&table, level, fits, n_fits);
  for (guint i = 0; i < table.board->n_tiles; i++)
    if (table.pieces[table.board->tiles[i].y][table.board->tiles[i].x] == 0)
      return FALSE;
  return is_unbroken (&table);
}

gboolean
mg_oracle_is_candidate (const MgLevel *level, const MgFit *fits, guint n_fits)
{
  Table table;

  set_table (&table, level, fits, n_fits);
  return is_unbroken (&table);
}

static int
number_cell (const MgLevel *level, MgOrientation turn, int x, int y)
{
  MgCell cell = mg_orientation_map_cell (turn, level->board->width, level->board->height,
                                         (MgCell){ x - level->origin.x, y - level->origin.y });

  return cell.y * MAX_SIDE + cell.x;
}

/* Every rule but a fixed piece is told by two cells, in either order. */
static char *
describe_rule (const MgLevel *level, MgOrientation turn, const MgRule *rule)
{
  MgCell low = level->origin;
  MgCell high = { low.x + level->board->width - 1, low.y + level->board->height - 1 };
  MgCell a = rule->cell;
  MgCell b = rule->klass == &mg_rule_size ? a : rule->other;

  if (rule->klass == &mg_rule_spare || rule->klass == &mg_rule_mirror)
    return g_strdup_printf ("%s %d", rule->klass->name,
                            rule->klass == &mg_rule_mirror && rule->axis != turn % 2);

  if (rule->klass == &mg_rule_tally)
    {
      a = rule->axis == MG_AXIS_ROW ? (MgCell){ low.x - 1, rule->line }
                                    : (MgCell){ rule->line, low.y - 1 };
      b = rule->axis == MG_AXIS_ROW ? (MgCell){ high.x + 1, rule->line }
                                    : (MgCell){ rule->line, high.y + 1 };
    }

  int first = number_cell (level, turn, a.x, a.y);
  int second = number_cell (level, turn, b.x, b.y);

  return g_strdup_printf ("%s %d %d %d %d", rule->klass->name, MIN (first, second),
                          MAX (first, second), rule->number, rule->glaze);
}

static char *
describe_fixed (const MgLevel *level, MgOrientation turn, const MgSpecPiece *piece)
{
  g_autoptr (MgShape) turned = mg_shape_orient (piece->shape, turn);
  int first = G_MAXINT;

  for (const MgTile *tile = piece->shape->tiles; tile < piece->shape->tiles + turned->n_tiles;
       tile++)
    first = MIN (first, number_cell (level, turn, piece->at.x + tile->x, piece->at.y + tile->y));

  return g_strdup_printf ("fixed %d %s %d", turned->width, turned->grid, first);
}

static void
add_once (GPtrArray *lines, char *line)
{
  if (g_ptr_array_find_with_equal_func (lines, line, g_str_equal, NULL))
    g_free (line);
  else
    g_ptr_array_add (lines, line);
}

void
mg_oracle_describe_rules (const MgLevel *level, MgOrientation turn, GPtrArray *lines)
{
  const MgLevelSpec *spec = level->spec;

  for (guint i = 0; i < spec->rules->len; i++)
    add_once (lines, describe_rule (level, turn, &g_array_index (spec->rules, MgRule, i)));
  for (guint i = 0; i < spec->pieces->len; i++)
    if (g_array_index (spec->pieces, MgSpecPiece, i).is_fixed)
      add_once (lines, describe_fixed (level, turn, &g_array_index (spec->pieces, MgSpecPiece, i)));
}
