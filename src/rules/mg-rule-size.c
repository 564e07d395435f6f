/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The piece over this cell has so many tiles. */

#include "mg-rule.h"

#include <glib/gi18n.h>

static char *
find_fault (const MgRule *self, const MgShape *board)
{
  if (self->number >= 1 && self->number <= MG_MAX_CELLS)
    return NULL;
  return g_strdup_printf (_ ("a size must be from 1 to %d"), MG_MAX_CELLS);
}

static gboolean
allows_piece (const MgRule *self, const MgShape *piece, MgCell at)
{
  return piece->n_tiles == (guint) self->number;
}

static void
list_true (const MgTiling *tiling, GArray *rules)
{
  const MgShape *picture = tiling->picture;
  guint16 sizes[MG_MAX_CELLS + 1] = { 0 };

  for (int i = 0; i < picture->width * picture->height; i++)
    sizes[tiling->pieces[i]]++;

  for (guint i = 0; i < picture->n_tiles; i++)
    {
      MgRule rule = { &mg_rule_size, { picture->tiles[i].x, picture->tiles[i].y } };

      rule.number = sizes[tiling->pieces[mg_shape_get_index (picture, rule.cell)]];
      g_array_append_val (rules, rule);
    }
}

const MgRuleClass mg_rule_size = {
  .name = "sizes",
  .version = 2,
  .form = MG_RULE_FORM_TUPLES,
  .fields = MG_RULE_CELL | MG_RULE_NUMBER,
  .find_fault = find_fault,
  .allows_piece = allows_piece,
  .list_true = list_true,
};
