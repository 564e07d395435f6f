/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The finished picture is its own mirror image: each line along the axis reads the same both ways.
 */

#include "mg-rule-set.h"

#include <glib/gi18n.h>

static gboolean
is_own_image (const MgShape *shape, MgAxis axis, gboolean with_glazes)
{
  g_autoptr (MgShape) trimmed = mg_shape_trim (shape, NULL);
  g_autoptr (MgShape) image =
      mg_shape_orient (trimmed, axis == MG_AXIS_ROW ? MG_FLIPPED : MG_FLIPPED | MG_TURN_HALF);

  for (const MgTile *tile = trimmed->tiles; tile < trimmed->tiles + trimmed->n_tiles; tile++)
    {
      MgGlaze opposite = mg_shape_at (image, tile->x, tile->y);

      if (opposite == MG_GLAZE_NONE || (with_glazes && opposite != tile->glaze))
        return FALSE;
    }

  return TRUE;
}

static char *
find_fault (const MgRule *self, const MgShape *board)
{
  if (is_own_image (board, self->axis, FALSE))
    return NULL;
  return g_strdup (self->axis == MG_AXIS_ROW
                       ? _ ("the board’s outline is not its own mirror image from left to right")
                       : _ ("the board’s outline is not its own mirror image from top to bottom"));
}

static void
demand (const MgRule *self, MgRuleSet *set)
{
  const MgShape *board = set->board;

  for (guint i = 0; i < board->n_tiles; i++)
    {
      MgCell cell = { board->tiles[i].x, board->tiles[i].y };
      MgCell twin = self->axis == MG_AXIS_ROW ? (MgCell){ board->width - 1 - cell.x, cell.y }
                                              : (MgCell){ cell.x, board->height - 1 - cell.y };

      if (!mg_cell_equal (cell, twin))
        mg_rule_set_demand_twin (set, self, cell, twin);
    }
}

static void
list_true (const MgTiling *tiling, GArray *rules)
{
  for (MgAxis axis = MG_AXIS_ROW; axis <= MG_AXIS_COLUMN; axis++)
    {
      MgRule rule = { &mg_rule_mirror, .axis = axis };

      if (is_own_image (tiling->picture, axis, TRUE))
        g_array_append_val (rules, rule);
    }
}

const MgRuleClass mg_rule_mirror = {
  .name = "mirror",
  .version = 2,
  .form = MG_RULE_FORM_CHOICE,
  .fields = MG_RULE_AXIS,
  .find_fault = find_fault,
  .demand = demand,
  .list_true = list_true,
};
