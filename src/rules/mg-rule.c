/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rule.h"

#include <glib/gi18n.h>

const MgRuleClass *const mg_rule_classes[MG_N_RULE_CLASSES] = {
  &mg_rule_clue,  &mg_rule_seam,  &mg_rule_join,   &mg_rule_size,
  &mg_rule_fixed, &mg_rule_spare, &mg_rule_mirror, &mg_rule_tally,
};

guint
mg_rule_class_get_index (const MgRuleClass *self)
{
  guint index = 0;

  while (mg_rule_classes[index] != self)
    index++;
  return index;
}

const MgRuleClass *
mg_rule_class_find (const char *name)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (g_ascii_strcasecmp (mg_rule_classes[i]->name, name) == 0)
      return mg_rule_classes[i];
  return NULL;
}

guint
mg_rule_list_line (const MgRule *self, const MgShape *board, MgCell cells[MG_MAX_SIDE])
{
  guint n_cells = 0;

  for (int i = 0; i < MAX (board->width, board->height); i++)
    {
      MgCell cell =
          self->axis == MG_AXIS_ROW ? (MgCell){ i, self->line } : (MgCell){ self->line, i };

      if (mg_shape_has (board, cell))
        cells[n_cells++] = cell;
    }

  return n_cells;
}

static char *
find_cell_fault (MgCell cell, const MgShape *board)
{
  if (mg_shape_has (board, cell))
    return NULL;
  return g_strdup_printf (_ ("[%d, %d] is not a cell of the board (x and y count from 0)"), cell.x,
                          cell.y);
}

static char *
find_edge_fault (const MgRule *self, const MgShape *board)
{
  char *fault = find_cell_fault (self->other, board);

  if (fault != NULL || ABS (self->cell.x - self->other.x) + ABS (self->cell.y - self->other.y) == 1)
    return fault;
  return g_strdup_printf (_ ("[%d, %d] and [%d, %d] are not neighbours"), self->cell.x,
                          self->cell.y, self->other.x, self->other.y);
}

static char *
find_line_fault (const MgRule *self, const MgShape *board)
{
  MgCell cells[MG_MAX_SIDE];

  if (mg_rule_list_line (self, board, cells) > 0)
    return NULL;
  return g_strdup_printf (self->axis == MG_AXIS_ROW
                              ? _ ("the board has no cell in row %d (rows count from 0)")
                              : _ ("the board has no cell in column %d (columns count from 0)"),
                          self->line);
}

char *
mg_rule_find_fault (const MgRule *self, const MgShape *board)
{
  MgRuleFields fields = self->klass->fields;
  char *fault = NULL;

  /* The corner of a shape need not be one of its tiles. */
  if ((fields & MG_RULE_CELL) && !(fields & MG_RULE_SHAPE))
    fault = find_cell_fault (self->cell, board);
  if (fault == NULL && (fields & MG_RULE_OTHER))
    fault = find_edge_fault (self, board);
  if (fault == NULL && (fields & MG_RULE_LINE))
    fault = find_line_fault (self, board);
  if (fault == NULL && self->klass->find_fault != NULL)
    fault = self->klass->find_fault (self, board);

  return fault;
}

static int
compare_cells (MgCell a, MgCell b)
{
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static MgRule
order_cells (MgRule self)
{
  MgCell cell = self.cell;

  if ((self.klass->fields & MG_RULE_OTHER) && compare_cells (cell, self.other) > 0)
    {
      self.cell = self.other;
      self.other = cell;
    }

  return self;
}

MgRule
mg_rule_shift (MgRule self, MgCell offset)
{
  if (self.klass->fields & MG_RULE_CELL)
    self.cell = (MgCell){ self.cell.x + offset.x, self.cell.y + offset.y };
  if (self.klass->fields & MG_RULE_OTHER)
    self.other = (MgCell){ self.other.x + offset.x, self.other.y + offset.y };
  if (self.klass->fields & MG_RULE_LINE)
    self.line += self.axis == MG_AXIS_ROW ? offset.y : offset.x;

  return order_cells (self);
}

static MgCell
map_cell (const MgShape *board, MgOrientation orientation, int x, int y)
{
  return mg_orientation_map_cell (orientation, board->width, board->height, (MgCell){ x, y });
}

MgRule
mg_rule_orient (MgRule self, const MgShape *board, MgOrientation orientation, MgShape **image)
{
  MgRuleFields fields = self.klass->fields;
  MgRule turned = self;

  if (fields & MG_RULE_CELL)
    turned.cell = map_cell (board, orientation, self.cell.x, self.cell.y);
  if (fields & MG_RULE_OTHER)
    turned.other = map_cell (board, orientation, self.other.x, self.other.y);
  if ((fields & MG_RULE_AXIS) && (orientation & 1))
    turned.axis = self.axis == MG_AXIS_ROW ? MG_AXIS_COLUMN : MG_AXIS_ROW;

  if (fields & MG_RULE_LINE)
    {
      MgCell on_line = map_cell (board, orientation, self.line, self.line);

      turned.line = turned.axis == MG_AXIS_ROW ? on_line.y : on_line.x;
    }

  if (fields & MG_RULE_SHAPE)
    {
      MgCell last = map_cell (board, orientation, self.cell.x + self.shape->width - 1,
                              self.cell.y + self.shape->height - 1);

      turned.cell = (MgCell){ MIN (turned.cell.x, last.x), MIN (turned.cell.y, last.y) };
      turned.shape = *image = mg_shape_orient (self.shape, orientation);
    }

  return order_cells (turned);
}

int
mg_rule_compare (const MgRule *a, const MgRule *b)
{
  if (a->klass != b->klass)
    return (int) mg_rule_class_get_index (a->klass) - (int) mg_rule_class_get_index (b->klass);

  const int orders[] = {
    compare_cells (a->cell, b->cell),
    compare_cells (a->other, b->other),
    (int) a->axis - (int) b->axis,
    a->line - b->line,
    a->glaze - b->glaze,
    a->number - b->number,
  };

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    if (orders[i] != 0)
      return orders[i];

  return a->shape != NULL ? mg_shape_compare (a->shape, b->shape) : 0;
}

void
mg_tiling_list_edges (const MgTiling *self,
                      const MgRuleClass *klass,
                      gboolean joined,
                      GArray *rules)
{
  const MgShape *picture = self->picture;

  for (const MgTile *tile = picture->tiles; tile < picture->tiles + picture->n_tiles; tile++)
    for (int down = 0; down <= 1; down++)
      {
        MgRule rule = { klass, { tile->x, tile->y }, { tile->x + 1 - down, tile->y + down } };

        if (mg_shape_has (picture, rule.other) &&
            joined == (self->pieces[mg_shape_get_index (picture, rule.cell)] ==
                       self->pieces[mg_shape_get_index (picture, rule.other)]))
          g_array_append_val (rules, rule);
      }
}
