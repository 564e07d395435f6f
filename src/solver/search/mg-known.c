/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-known.h"

#include <string.h>

/* A cell's byte is its known glaze, MG_GLAZE_UNKNOWN or COVERED. Within one move, the FRESH bit
 * marks what has just been learnt. */
#define COVERED 1
#define FRESH 0x80

typedef struct
{
  const MgCandidates *candidates;
  guint8 *cells;
  guint8 *hits; /* for each quota */
  guint64 *live;
} Known;

/* Reads the set of a cell from its first word to its last. */
typedef struct
{
  guint next;
  guint end;
} Reader;

gsize
mg_known_count_words (const MgCandidates *candidates)
{
  if (candidates->glazes == NULL)
    return 0;
  return (candidates->n_cells + candidates->rules->quotas->len + sizeof (guint64) - 1) /
         sizeof (guint64);
}

static Known
open_known (guint64 *known, const MgCandidates *candidates, guint64 *live)
{
  return (Known){ candidates, (guint8 *) known, (guint8 *) known + candidates->n_cells, live };
}

static gsize
count_live_words (const Known *self)
{
  return (self->candidates->n_fits + MG_WORD_BITS - 1) / MG_WORD_BITS;
}

static Reader
start_reading (const Known *self, guint cell)
{
  return (Reader){ self->candidates->mask_offsets[cell], self->candidates->mask_offsets[cell + 1] };
}

/* Those of the candidates in a mask that lay another glaze than @glaze. */
static inline guint64
find_misses (const MgCandidates *candidates, guint mask, MgGlaze glaze)
{
  guint wanted = mg_glaze_get_bits (glaze);
  guint64 differ = 0;

  for (guint plane = 0; plane < MG_GLAZE_BITS; plane++)
    differ |= candidates->glazes[mask].planes[plane] ^ -(guint64) (wanted >> plane & 1);

  return candidates->masks[mask].bits & differ;
}

/* Adds to @shown[0] the candidates in @word that lay another glaze, and to @shown[1] the rest. */
static inline void
read_word (const MgCandidates *candidates,
           Reader *reader,
           guint word,
           MgGlaze glaze,
           guint64 shown[2])
{
  while (reader->next < reader->end && candidates->masks[reader->next].word < word)
    reader->next++;

  if (reader->next < reader->end && candidates->masks[reader->next].word == word)
    {
      guint64 misses = find_misses (candidates, reader->next, glaze);

      shown[0] |= misses;
      shown[1] |= candidates->masks[reader->next].bits & ~misses;
    }
}

/* The unknown cells of a quota, each with its twin, and how many may yet miss and hit its glaze. */
typedef struct
{
  Reader readers[MG_MAX_SIDE][2];
  int n_unknown;
  int room[2];
} Line;

/* The candidates in @word that would make known more misses or hits than there is room for. All 64
 * are counted at once: @more[side][n] has those that have passed n so far. */
static guint64
find_excess (const Known *self, Line *line, guint word, MgGlaze glaze)
{
  guint64 more[2][MG_MAX_SIDE + 1];

  for (guint side = 0; side < 2; side++)
    for (int n = 0; n <= line->room[side]; n++)
      more[side][n] = 0;

  for (int i = 0; i < line->n_unknown; i++)
    {
      guint64 shown[2] = { 0 };

      read_word (self->candidates, &line->readers[i][0], word, glaze, shown);
      read_word (self->candidates, &line->readers[i][1], word, glaze, shown);
      for (guint side = 0; side < 2; side++)
        {
          for (int n = MIN (i, line->room[side]); n > 0; n--)
            more[side][n] |= more[side][n - 1] & shown[side];
          more[side][0] |= shown[side];
        }
    }

  return more[0][line->room[0]] | more[1][line->room[1]];
}

static void
add_unknown (const Known *self, Line *line, MgCell cell)
{
  const MgCellDemands *demands = mg_rule_set_at (self->candidates->rules, cell);
  Reader *readers = line->readers[line->n_unknown++];

  readers[0] = start_reading (self, mg_candidates_number (self->candidates, cell));
  readers[1] = demands->twin_rule != NULL
                   ? start_reading (self, mg_candidates_number (self->candidates, demands->twin))
                   : (Reader){ 0 };
}

static guint8
get_cell (const Known *self, MgCell cell)
{
  if (!mg_shape_has (self->candidates->level->floor, cell))
    return COVERED;
  return self->cells[mg_candidates_number (self->candidates, cell)];
}

static void
enforce (Known *self, const MgQuota *quota, guint n_hits)
{
  Line line;

  line.n_unknown = 0;
  for (guint i = 0; i < quota->n_cells; i++)
    if (get_cell (self, quota->cells[i]) == MG_GLAZE_UNKNOWN)
      add_unknown (self, &line, quota->cells[i]);
  line.room[1] = (int) quota->count - (int) n_hits;
  line.room[0] = line.n_unknown - line.room[1];

  if (line.room[0] < 0 || line.room[1] < 0)
    memset (self->live, 0, count_live_words (self) * sizeof *self->live);
  else if (line.n_unknown > 0)
    for (guint word = 0; word < count_live_words (self); word++)
      if (self->live[word] != 0)
        self->live[word] &= ~find_excess (self, &line, word, quota->glaze);
}

void
mg_known_init (guint64 *known, const MgCandidates *candidates, guint64 *live)
{
  Known self = open_known (known, candidates, live);

  memset (known, 0, mg_known_count_words (candidates) * sizeof *known);
  if (candidates->n_fits == 0)
    return;

  for (guint cell = 0; cell < candidates->n_cells; cell++)
    self.cells[cell] =
        mg_audit_get_known (candidates->audit, mg_candidates_locate (candidates, cell));

  for (guint q = 0; q < candidates->rules->quotas->len; q++)
    {
      const MgQuota *quota = &g_array_index (candidates->rules->quotas, MgQuota, q);

      for (guint i = 0; i < quota->n_cells; i++)
        self.hits[q] += mg_audit_get_known (candidates->audit, quota->cells[i]) == quota->glaze;
      enforce (&self, quota, self.hits[q]);
    }
}

/* A cell and its twin are always known together. */
static void
learn_tile (Known *self, MgCell cell, MgGlaze glaze)
{
  const MgCandidates *candidates = self->candidates;
  const MgCellDemands *demands = mg_rule_set_at (candidates->rules, cell);

  if (get_cell (self, cell) != MG_GLAZE_UNKNOWN)
    return;

  self->cells[mg_candidates_number (candidates, cell)] = FRESH | glaze;
  if (demands->twin_rule == NULL)
    return;

  guint twin = mg_candidates_number (candidates, demands->twin);

  self->cells[twin] = FRESH | glaze;
  for (Reader reader = start_reading (self, twin); reader.next < reader.end; reader.next++)
    self->live[candidates->masks[reader.next].word] &=
        ~find_misses (candidates, reader.next, glaze);
}

static void
update_quota (Known *self, guint index)
{
  const MgQuota *quota = &g_array_index (self->candidates->rules->quotas, MgQuota, index);
  gboolean has_news = FALSE;

  for (guint i = 0; i < quota->n_cells; i++)
    {
      guint8 cell = get_cell (self, quota->cells[i]);

      has_news |= cell >= FRESH;
      self->hits[index] += cell == (FRESH | quota->glaze);
    }

  if (has_news)
    enforce (self, quota, self->hits[index]);
}

void
mg_known_learn (guint64 *known, const MgCandidates *candidates, MgFit fit, guint64 *live)
{
  Known self = open_known (known, candidates, live);
  const MgShape *shape = mg_level_get_shape (candidates->level, fit);
  const MgTile *end = shape->tiles + shape->n_tiles;

  for (const MgTile *tile = shape->tiles; tile < end; tile++)
    learn_tile (&self, mg_tile_get_cell (*tile, mg_fit_get_corner (fit)), tile->glaze);
  for (guint i = 0; i < candidates->rules->quotas->len; i++)
    update_quota (&self, i);

  /* No count of hits is high enough to have the FRESH bit. */
  for (gsize word = 0; word < mg_known_count_words (candidates); word++)
    known[word] &= ~(G_MAXUINT64 / 0xff * FRESH);
  for (const MgTile *tile = shape->tiles; tile < end; tile++)
    self.cells[mg_candidates_get_cell (candidates, fit, tile)] = COVERED;
}
