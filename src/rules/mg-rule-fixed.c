/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This piece lies here from the start. It is part of the board, and none of the level's kinds. */

#include "mg-rule-set.h"

#include <glib/gi18n.h>

static char *
find_fault (const MgRule *self, const MgShape *board)
{
  gboolean is_inside = self->cell.x < MG_MAX_SIDE && self->cell.y < MG_MAX_SIDE;

  for (guint i = 0; i < self->shape->n_tiles && is_inside; i++)
    is_inside = mg_shape_has (board, mg_tile_get_cell (self->shape->tiles[i], self->cell));

  if (is_inside)
    return NULL;
  return g_strdup_printf (
      _ ("fixed at [%d, %d], it is not inside the board (x and y count from 0)"), self->cell.x,
      self->cell.y);
}

static void
demand (const MgRule *self, MgRuleSet *set)
{
  mg_rule_set_demand_laid (set, self);
}

const MgRuleClass mg_rule_fixed = {
  .name = "fixed",
  .version = 2,
  .form = MG_RULE_FORM_PIECE,
  .fields = MG_RULE_CELL | MG_RULE_SHAPE,
  .find_fault = find_fault,
  .demand = demand,
};
