/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-sweep-plan.h"

#include "mg-sweep-starts.h"

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

static const MgTile *
find_first_tile (const MgSweepPlan *self, const MgShape *shape)
{
  const MgTile *first = shape->tiles;

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    if (mg_sweep_plan_get_place (self, tile->x, tile->y) <
        mg_sweep_plan_get_place (self, first->x, first->y))
      first = tile;

  return first;
}

static gboolean
add_form (MgSweepPlan *self, guint kind, MgOrientation orientation)
{
  const MgShape *shape = self->level->kinds[kind].shapes[orientation];
  const MgTile *first = find_first_tile (self, shape);
  MgForm form = { .fit = { kind, orientation, (gint8) -first->x, (gint8) -first->y } };

  if (shape->width > self->level->board->width || shape->height > self->level->board->height)
    return TRUE;
  if (self->n_forms == MG_SWEEP_MAX_FORMS)
    return FALSE;

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      guint offset = mg_sweep_plan_get_place (self, tile->x - first->x, tile->y - first->y);

      if (offset >= MG_SWEEP_WINDOW)
        return FALSE;
      form.tiles |= BIT (offset);
      self->n_bytes = MAX (self->n_bytes, (offset + 7) / 8);
    }

  self->forms[self->n_forms++] = form;
  return TRUE;
}

/* @tray_bits is how much of the tray the earlier kinds have taken. */
static gboolean
add_kind (MgSweepPlan *self, guint k, guint *tray_bits)
{
  const MgKind *kind = &self->level->kinds[k];
  guint first_form = self->n_forms;
  guint64 unit = BIT (*tray_bits);
  MgFormSet kin = { 0 };

  *tray_bits += g_bit_storage (kind->count);
  if (*tray_bits > MG_SWEEP_TRAY_BITS)
    return FALSE;

  for (guint i = 0; i < kind->n_distinct; i++)
    if (!add_form (self, k, kind->distinct[i]))
      return FALSE;

  for (guint form = first_form; form < self->n_forms; form++)
    mg_form_set_toggle (&kin, form);
  for (guint form = first_form; form < self->n_forms; form++)
    {
      self->forms[form].tray_unit = unit;
      self->forms[form].tray_field = BIT (*tray_bits) - unit;
      self->forms[form].kin = kin;
    }

  self->tray += kind->count * unit;
  self->has_single_tiles |= kind->shapes[MG_UPRIGHT]->n_tiles == 1;

  return TRUE;
}

static void
fill_misses (MgSweepPlan *self, guint word, guint byte)
{
  guint64 *misses = self->misses[word][byte];

  misses[0] = G_MAXUINT64;
  for (guint bit = 0; bit < 8; bit++)
    {
      guint64 hits = 0;

      for (guint form = word * 64; form < MIN (self->n_forms, word * 64 + 64); form++)
        hits |= (self->forms[form].tiles >> 1 >> (8 * byte + bit) & 1) << form % 64;
      for (guint lower = 0; lower < 1u << bit; lower++)
        misses[1u << bit | lower] = misses[lower] & ~hits;
    }
}

static gboolean
is_candidate (const MgSweepPlan *self, guint place, guint form)
{
  const MgLevel *level = self->level;

  /* A piece is connected, so it cannot reach round the blocked end of a line. */
  if (self->forms[form].tiles & self->places[place].blocked)
    return FALSE;

  MgFit fit = mg_sweep_plan_get_fit (self, place, form);

  return (level->kinds[fit.kind].align == 1 || mg_level_is_slot (level, fit.x, fit.y)) &&
         mg_level_matches_clues (level, fit);
}

static void
fill_places (MgSweepPlan *self)
{
  const MgShape *board = self->level->board;
  guint64 blocked = G_MAXUINT64;

  self->places = g_new0 (MgPlace, self->n_places);
  for (guint place = self->n_places; place-- > 0;)
    {
      int line = (int) (place / self->stride);
      int across = (int) (place % self->stride);
      MgGlaze cell =
          self->by_columns ? mg_shape_at (board, line, across) : mg_shape_at (board, across, line);

      blocked = blocked << 1 | (cell == MG_GLAZE_NONE);
      self->places[place].blocked = blocked;
      for (guint form = 0; form < self->n_forms; form++)
        if (is_candidate (self, place, form))
          mg_form_set_toggle (&self->places[place].forms, form);
    }
}

/* A sweep would be slow to notice a cell or a kind that has no candidate at all. */
static gboolean
is_dead_end (const MgSweepPlan *self)
{
  guint64 covered = 0;
  guint64 placeable = 0;

  for (guint place = 0; place < self->n_places; place++, covered >>= 1)
    {
      for (guint form = 0; form < self->n_forms; form++)
        if (mg_form_set_has (&self->places[place].forms, form))
          {
            covered |= self->forms[form].tiles;
            placeable |= self->forms[form].tray_field;
          }

      if (((covered | self->places[place].blocked) & 1) == 0)
        return TRUE;
    }

  return (self->tray & ~placeable) != 0;
}

static void
clear_start (gpointer start)
{
  g_free (((MgSweepStart *) start)->places);
}

MgSweepPlan *
mg_sweep_plan_new (const MgLevel *level, const MgSymmetries *symmetries)
{
  g_autoptr (MgSweepPlan) self = g_new0 (MgSweepPlan, 1);
  const MgShape *board = level->board;
  guint tray_bits = 0;

  self->level = level;
  self->by_columns = board->width > board->height;
  self->stride = MIN (board->width, board->height) + 1;
  self->n_places = self->stride * MAX (board->width, board->height);
  self->starts = g_array_new (FALSE, FALSE, sizeof (MgSweepStart));
  g_array_set_clear_func (self->starts, clear_start);

  if (self->stride >= MG_SWEEP_WINDOW)
    return NULL;
  for (guint k = 0; k < level->n_kinds; k++)
    if (!add_kind (self, k, &tray_bits))
      return NULL;

  for (guint word = 0; word * 64 < self->n_forms; word++)
    for (guint byte = 0; byte < self->n_bytes; byte++)
      fill_misses (self, word, byte);

  fill_places (self);
  if (!is_dead_end (self))
    mg_sweep_plan_add_starts (self, symmetries);

  return g_steal_pointer (&self);
}

void
mg_sweep_plan_free (MgSweepPlan *self)
{
  g_array_unref (self->starts);
  g_free (self->places);
  g_free (self);
}
