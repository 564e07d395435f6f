/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-symmetry.h"

MgFit
mg_symmetry_map (const MgSymmetry *self, MgFit fit)
{
  const MgShape *board = self->level->board;
  const MgShape *shape = mg_level_get_shape (self->level, fit);
  MgCell first = { fit.x, fit.y };
  MgCell last = { fit.x + shape->width - 1, fit.y + shape->height - 1 };

  first = mg_orientation_map_cell (self->orientation, board->width, board->height, first);
  last = mg_orientation_map_cell (self->orientation, board->width, board->height, last);

  return (MgFit){
    .kind = self->kinds[fit.kind],
    .orientation = self->turns[fit.kind][self->level->kinds[fit.kind].looks_like[fit.orientation]],
    .x = (gint8) MIN (first.x, last.x),
    .y = (gint8) MIN (first.y, last.y),
  };
}

static gboolean
maps_board (const MgSymmetry *self)
{
  g_autoptr (MgShape) image = mg_shape_orient (self->level->board, self->orientation);

  return mg_shape_compare (image, self->level->board) == 0 &&
         mg_rule_set_is_symmetric (self->level->rules, self->orientation);
}

/* Records how kind @from becomes kind @to, if it does. */
static gboolean
match_kinds (MgSymmetry *self, guint from, guint to)
{
  const MgKind *source = &self->level->kinds[from];
  const MgKind *target = &self->level->kinds[to];

  if (source->count != target->count || source->align != target->align)
    return FALSE;

  for (guint i = 0; i < source->n_distinct; i++)
    {
      MgOrientation turn = source->distinct[i];
      const MgShape *image = source->shapes[mg_orientation_then (turn, self->orientation)];
      guint j = 0;

      while (mg_shape_compare (image, target->shapes[target->distinct[j]]) != 0)
        if (++j == target->n_distinct)
          return FALSE;
      self->turns[from][turn] = target->distinct[j];
    }

  self->kinds[from] = to;
  return TRUE;
}

static gboolean
maps_kind (MgSymmetry *self, guint kind)
{
  for (guint i = 0; i < self->level->n_kinds; i++)
    if (match_kinds (self, kind, (kind + i) % self->level->n_kinds))
      return TRUE;
  return FALSE;
}

static gboolean
maps_slots (const MgSymmetry *self, guint k)
{
  const MgLevel *level = self->level;
  const MgKind *kind = &level->kinds[k];

  for (guint i = 0; i < kind->n_distinct; i++)
    for (int y = 0; y < level->board->height; y++)
      for (int x = 0; x < level->board->width; x++)
        {
          MgFit fit = { k, kind->distinct[i], (gint8) x, (gint8) y };

          if (mg_level_admits (level, fit) && !mg_level_admits (level, mg_symmetry_map (self, fit)))
            return FALSE;
        }

  return TRUE;
}

static gboolean
maps_pieces (MgSymmetry *self)
{
  for (guint k = 0; k < self->level->n_kinds; k++)
    if (!maps_kind (self, k) || (self->level->kinds[k].align > 1 && !maps_slots (self, k)))
      return FALSE;
  return TRUE;
}

MgSymmetries *
mg_symmetries_new (const MgLevel *level)
{
  MgSymmetries *self = g_new0 (MgSymmetries, 1);

  for (guint orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
    {
      MgSymmetry *symmetry = &self->items[self->n_items];

      symmetry->level = level;
      symmetry->orientation = orientation;
      if (maps_board (symmetry) && maps_pieces (symmetry))
        self->n_items++;
    }

  return self;
}

static gboolean
keeps_position (const MgSymmetry *self, const MgCover *cover)
{
  MgSolution placed;

  mg_cover_list_fits (cover, &placed);
  for (guint i = 0; i < placed.n_fits; i++)
    if (!mg_cover_has_fit (cover, mg_symmetry_map (self, placed.fits[i])))
      return FALSE;
  return TRUE;
}

MgSymmetries *
mg_symmetries_narrow (const MgSymmetries *self, const MgCover *cover)
{
  MgSymmetries *kept = g_new0 (MgSymmetries, 1);

  for (guint i = 0; i < self->n_items; i++)
    if (keeps_position (&self->items[i], cover))
      kept->items[kept->n_items++] = self->items[i];

  return kept;
}

gboolean
mg_symmetry_may_keep_a_fit (const MgSymmetry *self, guint kind)
{
  const MgKind *pieces = &self->level->kinds[kind];

  for (guint i = 0; i < pieces->n_distinct && self->kinds[kind] == kind; i++)
    if (self->turns[kind][pieces->distinct[i]] == pieces->distinct[i])
      return TRUE;
  return FALSE;
}

/* Pieces that move do so in twos or fours, so an odd number of twins leaves one in place, unless
 * it can stay in the tray. */
gboolean
mg_symmetry_may_keep_a_solution (const MgSymmetry *self)
{
  for (guint k = 0; k < self->level->n_kinds && !self->level->rules->spares; k++)
    if (self->kinds[k] == k && self->level->kinds[k].count % 2 == 1 &&
        !mg_symmetry_may_keep_a_fit (self, k))
      return FALSE;
  return TRUE;
}
