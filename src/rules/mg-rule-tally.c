/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This row or column of the picture has exactly so many tiles of this glaze. */

#include "mg-rule-set.h"

#include <glib/gi18n.h>
#include <string.h>

static char *
find_fault (const MgRule *self, const MgShape *board)
{
  MgCell cells[MG_MAX_SIDE];
  guint n_cells = mg_rule_list_line (self, board, cells);

  if (!mg_glaze_is_letter (self->glaze))
    return g_strdup (_ ("‘glaze’ must be one letter from a to z, other than x"));
  if (self->number < 0 || (guint) self->number > n_cells)
    return g_strdup_printf (_ ("‘count’ must be from 0 to %u, the number of cells in its line"),
                            n_cells);
  return NULL;
}

static void
demand (const MgRule *self, MgRuleSet *set)
{
  MgQuota quota = { self, self->glaze, self->number };

  quota.n_cells = mg_rule_list_line (self, set->board, quota.cells);
  mg_rule_set_demand_quota (set, &quota);
}

/* A tally for each glaze that the picture has anywhere. */
static void
list_line (const MgShape *picture, MgRule rule, GArray *rules)
{
  MgCell cells[MG_MAX_SIDE];
  guint n_cells = mg_rule_list_line (&rule, picture, cells);

  for (rule.glaze = 'a'; rule.glaze <= 'z' && n_cells > 0; rule.glaze++)
    if (strchr (picture->grid, rule.glaze) != NULL)
      {
        rule.number = 0;
        for (guint i = 0; i < n_cells; i++)
          rule.number += mg_shape_at (picture, cells[i].x, cells[i].y) == rule.glaze;
        g_array_append_val (rules, rule);
      }
}

static void
list_true (const MgTiling *tiling, GArray *rules)
{
  const MgShape *picture = tiling->picture;

  for (MgAxis axis = MG_AXIS_ROW; axis <= MG_AXIS_COLUMN; axis++)
    for (int line = 0; line < MAX (picture->width, picture->height); line++)
      list_line (picture, (MgRule){ &mg_rule_tally, .axis = axis, .line = line }, rules);
}

const MgRuleClass mg_rule_tally = {
  .name = "tallies",
  .version = 2,
  .form = MG_RULE_FORM_LINES,
  .fields = MG_RULE_AXIS | MG_RULE_LINE | MG_RULE_NUMBER | MG_RULE_GLAZE,
  .find_fault = find_fault,
  .demand = demand,
  .list_true = list_true,
};
