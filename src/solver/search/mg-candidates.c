/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-candidates.h"

#include <stdlib.h>
#include <string.h>

/* For each glaze and row of the board, a bit for each cell that a tile of that glaze may cover. */
typedef struct
{
  guint64 rows[MG_N_LETTERS][MG_MAX_SIDE];
} Welcome;

G_STATIC_ASSERT (MG_MAX_SIDE <= MG_WORD_BITS);

static void
init_welcome (Welcome *self, const MgCandidates *candidates)
{
  guint64 unknown[MG_MAX_SIDE] = { 0 };

  for (guint glaze = 0; glaze < MG_N_LETTERS; glaze++)
    memset (self->rows[glaze], 0, candidates->level->floor->height * sizeof (guint64));

  for (guint i = 0; i < candidates->n_cells; i++)
    {
      MgCell cell = mg_candidates_locate (candidates, i);
      MgGlaze known = mg_audit_get_known (candidates->audit, cell);
      guint64 *rows = known != MG_GLAZE_UNKNOWN ? self->rows[mg_glaze_get_bits (known)] : unknown;

      rows[cell.y] |= G_GUINT64_CONSTANT (1) << cell.x;
    }

  for (guint glaze = 0; glaze < MG_N_LETTERS; glaze++)
    for (int y = 0; y < candidates->level->floor->height; y++)
      self->rows[glaze][y] |= unknown[y];
}

/* For each row, a bit for each x at which @shape lies on @floor and agrees with the known glazes.
 */
static void
find_columns (const Welcome *welcome, const MgShape *floor, const MgShape *shape, guint64 *columns)
{
  int n_rows = floor->height - shape->height + 1;

  for (int y = 0; y < n_rows; y++)
    columns[y] = G_MAXUINT64;
  for (int y = MAX (n_rows, 0); y < floor->height; y++)
    columns[y] = 0;

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgTile tile = shape->tiles[i];
      const guint64 *rows = &welcome->rows[mg_glaze_get_bits (tile.glaze)][tile.y];

      for (int y = 0; y < n_rows; y++)
        columns[y] &= rows[y] >> tile.x;
    }
}

static void
append_kind (GArray *fits, const MgCandidates *self, const Welcome *welcome, guint k)
{
  const MgLevel *level = self->level;
  gboolean needs_audit = self->rules->has_twins || self->rules->has_piece_rules;
  const MgKind *kind = &level->kinds[k];
  guint64 columns[MG_N_ORIENTATIONS][MG_MAX_SIDE];

  for (guint i = 0; i < kind->n_distinct; i++)
    find_columns (welcome, level->floor, kind->shapes[kind->distinct[i]], columns[i]);

  for (int y = 0; y < level->floor->height; y++)
    {
      guint64 any = 0;

      for (guint i = 0; i < kind->n_distinct; i++)
        any |= columns[i][y];

      for (; any != 0; any &= any - 1)
        {
          int x = __builtin_ctzll (any);

          if (kind->align > 1 && !mg_level_is_slot (level, x, y))
            continue;

          for (guint i = 0; i < kind->n_distinct; i++)
            if ((columns[i][y] >> x & 1) &&
                (!needs_audit ||
                 mg_audit_allows (self->audit, kind->shapes[kind->distinct[i]], (MgCell){ x, y })))
              {
                MgFit fit = { k, kind->distinct[i], (gint8) x, (gint8) y };

                g_array_append_val (fits, fit);
              }
        }
    }
}

static gboolean
list_fits (MgCandidates *self, const MgStop *stop)
{
  g_autoptr (GArray) fits = g_array_sized_new (FALSE, FALSE, sizeof (MgFit), 256);
  Welcome welcome;

  /* Where a fixed piece breaks a rule, no move can mend it. */
  init_welcome (&welcome, self);
  for (guint k = 0; k < self->level->n_kinds && self->audit->breaches->len == 0; k++)
    {
      if (mg_stop_is_due (stop))
        return FALSE;
      append_kind (fits, self, &welcome, k);
    }

  self->n_fits = fits->len;
  self->fits = g_array_steal (fits, NULL);

  return TRUE;
}

/* How far a target's set has been written. */
typedef struct
{
  guint end;
  guint n_words_seen;
} Cursor;

static inline void
add_to_set (MgMask *masks, Cursor *cursor, guint candidate)
{
  guint word = candidate / MG_WORD_BITS;

  if (cursor->n_words_seen <= word)
    {
      cursor->n_words_seen = word + 1;
      cursor->end++;
    }

  if (masks != NULL)
    {
      masks[cursor->end - 1].word = word;
      masks[cursor->end - 1].bits |= G_GUINT64_CONSTANT (1) << candidate % MG_WORD_BITS;
    }
}

static void
add_glaze (MgMaskGlazes *glazes, guint candidate, MgGlaze glaze)
{
  for (guint plane = 0; plane < MG_GLAZE_BITS; plane++)
    glazes->planes[plane] |= (guint64) (mg_glaze_get_bits (glaze) >> plane & 1)
                             << candidate % MG_WORD_BITS;
}

/* While there are no masks to write to, this only measures the sets. */
static gboolean
fill_sets (MgCandidates *self, Cursor *cursors, const MgStop *stop)
{
  MgMask *masks = self->masks;
  MgMaskGlazes *glazes = self->glazes;
  gsize width = self->level->board->width;

  for (guint i = 0; i < self->n_fits; i++)
    {
      MgFit fit = self->fits[i];
      const MgShape *shape = mg_level_get_shape (self->level, fit);
      const MgTile *end = shape->tiles + shape->n_tiles;
      const guint16 *corner = &self->cell_at[fit.y * width + fit.x];

      if (i % 1024 == 0 && mg_stop_is_due (stop))
        return FALSE;

      add_to_set (masks, &cursors[self->n_cells + fit.kind], i);
      for (const MgTile *tile = shape->tiles; tile < end; tile++)
        {
          Cursor *cursor = &cursors[corner[tile->y * width + tile->x]];

          add_to_set (masks, cursor, i);
          if (glazes != NULL)
            add_glaze (&glazes[cursor->end - 1], i, tile->glaze);
        }
    }

  return TRUE;
}

static gboolean
build_sets (MgCandidates *self, const MgStop *stop)
{
  g_autofree Cursor *cursors = g_new0 (Cursor, self->n_targets);

  if (!fill_sets (self, cursors, stop))
    return FALSE;

  self->mask_offsets = g_new0 (guint, self->n_targets + 1);
  for (guint target = 0; target < self->n_targets; target++)
    {
      self->mask_offsets[target + 1] = self->mask_offsets[target] + cursors[target].end;
      cursors[target] = (Cursor){ self->mask_offsets[target], 0 };
    }

  /* One spare, so that a level with no candidates has no null pointers. */
  self->masks = g_new0 (MgMask, self->mask_offsets[self->n_targets] + 1);
  if (self->rules->has_twins || self->rules->quotas->len > 0)
    self->glazes = g_new0 (MgMaskGlazes, self->mask_offsets[self->n_cells] + 1);

  return fill_sets (self, cursors, stop);
}

static MgCandidates *
new_empty (const MgLevel *level, const MgRuleSet *rules)
{
  const MgShape *board = level->floor;
  MgCandidates *self = g_new0 (MgCandidates, 1);

  self->level = level;
  self->rules = rules;
  self->audit = mg_audit_new (self->rules);
  self->n_cells = board->n_tiles;
  self->n_targets = self->n_cells + level->n_kinds;
  self->cell_at = g_new0 (guint16, (gsize) board->width * board->height);
  for (guint i = 0; i < board->n_tiles; i++)
    self->cell_at[board->tiles[i].y * board->width + board->tiles[i].x] = i;

  return self;
}

MgCandidates *
mg_candidates_new (const MgLevel *level, const MgRuleSet *rules, const MgStop *stop)
{
  g_autoptr (MgCandidates) self = new_empty (level, rules != NULL ? rules : level->rules);

  if (!list_fits (self, stop) || !build_sets (self, stop))
    return NULL;

  return g_steal_pointer (&self);
}

MgCandidates *
mg_candidates_select (const MgCandidates *self, const guint64 *kept)
{
  MgCandidates *few = new_empty (self->level, self->rules);
  g_autoptr (GArray) fits = g_array_new (FALSE, FALSE, sizeof (MgFit));

  for (guint first = 0; first < self->n_fits; first += MG_WORD_BITS)
    for (guint64 bits = kept[first / MG_WORD_BITS]; bits != 0; bits &= bits - 1)
      g_array_append_val (fits, self->fits[first + __builtin_ctzll (bits)]);

  few->n_fits = fits->len;
  few->fits = g_array_steal (fits, NULL);
  build_sets (few, NULL);

  return few;
}

void
mg_candidates_free (MgCandidates *self)
{
  mg_audit_free (self->audit);
  g_free (self->glazes);
  g_free (self->fits);
  g_free (self->cell_at);
  g_free (self->masks);
  g_free (self->mask_offsets);
  g_free (self);
}

static int
compare_fits (const void *first, const void *second)
{
  const MgFit *a = first;
  const MgFit *b = second;

  if (a->kind != b->kind)
    return a->kind - b->kind;
  if (a->y != b->y)
    return a->y - b->y;
  if (a->x != b->x)
    return a->x - b->x;
  return a->orientation - b->orientation;
}

int
mg_candidates_find (const MgCandidates *self, MgFit fit)
{
  if (self->n_fits == 0 || !mg_level_admits (self->level, fit))
    return MG_NO_CANDIDATE;

  fit.orientation = self->level->kinds[fit.kind].looks_like[fit.orientation];

  const MgFit *found = bsearch (&fit, self->fits, self->n_fits, sizeof fit, compare_fits);

  return found != NULL ? (int) (found - self->fits) : MG_NO_CANDIDATE;
}
