/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tile on this cell has this glaze. */

#include "mg-rule-set.h"

static void
demand (const MgRule *self, MgRuleSet *set)
{
  mg_rule_set_demand_glaze (set, self, self->cell, self->glaze);
}

static void
list_true (const MgTiling *tiling, GArray *rules)
{
  for (guint i = 0; i < tiling->picture->n_tiles; i++)
    {
      MgTile tile = tiling->picture->tiles[i];
      MgRule rule = { &mg_rule_clue, { tile.x, tile.y }, .glaze = tile.glaze };

      if (mg_glaze_is_letter (tile.glaze))
        g_array_append_val (rules, rule);
    }
}

const MgRuleClass mg_rule_clue = {
  .name = "glazes",
  .version = 1,
  .form = MG_RULE_FORM_BOARD,
  .fields = MG_RULE_CELL | MG_RULE_GLAZE,
  .demand = demand,
  .list_true = list_true,
};
