/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-sweep-plan.h"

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

  self->form_of[kind][orientation] = self->n_forms;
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

  *tray_bits += g_bit_storage (self->n_left[k]);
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

  self->tray += self->n_left[k] * unit;
  self->n_pieces += self->n_left[k];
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

static void
fill_places (MgSweepPlan *self, const MgCover *start)
{
  const MgCandidates *candidates = mg_cover_get_candidates (start);
  guint64 empty[MG_MAX_SIDE];
  guint64 blocked = G_MAXUINT64;

  mg_cover_get_empty_rows (start, empty);
  self->places = g_new0 (MgPlace, self->n_places);
  for (guint place = self->n_places; place-- > 0;)
    {
      guint line = place / self->stride;
      guint across = place % self->stride;
      gboolean is_empty = across + 1 < self->stride &&
                          (self->by_columns ? empty[across] >> line : empty[line] >> across) & 1;

      blocked = blocked << 1 | !is_empty;
      self->places[place].blocked = blocked;
    }

  for (guint k = 0; k < self->level->n_kinds; k++)
    for (MgCoverIter iter = mg_cover_iterate (start, candidates->n_cells + k);
         mg_cover_iter_next (&iter);)
      {
        MgFit fit = candidates->fits[iter.candidate];

        mg_form_set_toggle (&self->places[mg_sweep_plan_locate (self, fit)].forms,
                            self->form_of[k][fit.orientation]);
      }
}

static void
clear_start (gpointer start)
{
  g_free (((MgSweepStart *) start)->places);
}

MgSweepPlan *
mg_sweep_plan_new (const MgCover *start)
{
  const MgCandidates *candidates = mg_cover_get_candidates (start);
  const MgLevel *level = candidates->level;
  g_autoptr (MgSweepPlan) self = g_new0 (MgSweepPlan, 1);
  const MgShape *board = level->board;
  guint tray_bits = 0;

  self->level = level;
  self->n_bytes = MG_SWEEP_MIN_BYTES;
  mg_cover_list_fits (start, &self->placed);
  self->by_columns = board->width > board->height;
  self->stride = MIN (board->width, board->height) + 1;
  self->n_places = self->stride * MAX (board->width, board->height);
  self->starts = g_array_new (FALSE, FALSE, sizeof (MgSweepStart));
  g_array_set_clear_func (self->starts, clear_start);

  if (self->stride >= MG_SWEEP_WINDOW || candidates->glazes != NULL || level->rules->spares)
    return NULL;

  for (guint k = 0; k < level->n_kinds; k++)
    {
      self->n_left[k] = mg_cover_get_n_left (start, k);
      if (self->n_left[k] > 0 && !add_kind (self, k, &tray_bits))
        return NULL;
    }

  for (guint word = 0; word * 64 < self->n_forms; word++)
    for (guint byte = 0; byte < self->n_bytes; byte++)
      fill_misses (self, word, byte);

  fill_places (self, start);

  return g_steal_pointer (&self);
}

void
mg_sweep_plan_free (MgSweepPlan *self)
{
  g_array_unref (self->starts);
  g_free (self->places);
  g_free (self);
}
