/* SPDX-License-Identifier: GPL-3.0-or-later */

/* These two neighbouring cells lie under different pieces. */

#include "mg-rule.h"

static gboolean
allows_piece (const MgRule *self, const MgShape *piece, MgCell at)
{
  return !mg_shape_covers (piece, at, self->cell) || !mg_shape_covers (piece, at, self->other);
}

static void
list_true (const MgTiling *tiling, GArray *rules)
{
  mg_tiling_list_edges (tiling, &mg_rule_seam, FALSE, rules);
}

const MgRuleClass mg_rule_seam = {
  .name = "seams",
  .version = 2,
  .form = MG_RULE_FORM_TUPLES,
  .fields = MG_RULE_CELL | MG_RULE_OTHER,
  .allows_piece = allows_piece,
  .list_true = list_true,
};
