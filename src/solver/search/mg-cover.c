/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cover.h"

#include <string.h>

#include "mg-known.h"

/* Every depth of the stack has a frame of its own, copied from the one below, so that nothing has
 * to be undone. A frame is three bitsets: the live candidates, the targets that must still be
 * used up, and the placed pieces. What mg-known.h needs comes last. */
struct _MgCover
{
  const MgCandidates *candidates;
  gsize n_live_words;
  gsize n_open_words;
  gsize n_used_words;
  gsize n_known_words;
  gsize n_frame_words;
  guint64 *live; /* both point into the top frame */
  guint64 *open;
  guint n_placed;
  guint placed[MG_MAX_PIECES];
  guint16 n_left[MG_MAX_PIECES]; /* pieces of each kind */
  guint64 frames[];
};

static inline guint64
bit (guint index)
{
  return G_GUINT64_CONSTANT (1) << index % MG_WORD_BITS;
}

static gsize
count_words (guint n_bits)
{
  return (n_bits + MG_WORD_BITS - 1) / MG_WORD_BITS;
}

/* Where the baseline processor has no instruction for it, the builtin is a slower library call. */
static inline guint
count_bits (guint64 bits)
{
  bits -= (bits >> 1) & (G_MAXUINT64 / 3);
  bits = (bits & (G_MAXUINT64 / 5)) + ((bits >> 2) & (G_MAXUINT64 / 5));
  bits = (bits + (bits >> 4)) & (G_MAXUINT64 / 17);
  return (bits * (G_MAXUINT64 / 255)) >> 56;
}

static void
fill_bits (guint64 *words, guint n_bits)
{
  memset (words, 0xff, n_bits / MG_WORD_BITS * sizeof *words);
  if (n_bits % MG_WORD_BITS != 0)
    words[n_bits / MG_WORD_BITS] = bit (n_bits) - 1;
}

static void
select_frame (MgCover *self)
{
  self->live = self->frames + self->n_placed * self->n_frame_words;
  self->open = self->live + self->n_live_words;
}

static guint64 *
get_used (const MgCover *self)
{
  return self->open + self->n_open_words;
}

static guint64 *
get_known (const MgCover *self)
{
  return get_used (self) + self->n_used_words;
}

static MgCover *
allocate (const MgCover *header)
{
  gsize n_frames = header->candidates->level->n_pieces + 1;
  MgCover *self = g_malloc (sizeof *self + n_frames * header->n_frame_words * sizeof (guint64));

  *self = *header;
  select_frame (self);
  return self;
}

MgCover *
mg_cover_new (const MgCandidates *candidates)
{
  const MgLevel *level = candidates->level;
  MgCover header = {
    .candidates = candidates,
    .n_live_words = count_words (candidates->n_fits),
    .n_open_words = count_words (candidates->n_targets),
    .n_used_words = count_words (level->n_pieces),
    .n_known_words = mg_known_count_words (candidates),
  };

  header.n_frame_words =
      header.n_live_words + header.n_open_words + header.n_used_words + header.n_known_words;
  for (guint k = 0; k < level->n_kinds; k++)
    header.n_left[k] = level->kinds[k].count;

  MgCover *self = allocate (&header);

  memset (self->frames, 0, self->n_frame_words * sizeof (guint64));
  fill_bits (self->live, candidates->n_fits);
  fill_bits (self->open, candidates->rules->spares ? candidates->n_cells : candidates->n_targets);
  if (self->n_known_words > 0)
    mg_known_init (get_known (self), candidates, self->live);

  return self;
}

MgCover *
mg_cover_copy (const MgCover *self)
{
  MgCover *copy = allocate (self);

  memcpy (copy->frames, self->frames,
          (self->n_placed + 1) * self->n_frame_words * sizeof (guint64));
  return copy;
}

void
mg_cover_free (MgCover *self)
{
  g_free (self);
}

const MgCandidates *
mg_cover_get_candidates (const MgCover *self)
{
  return self->candidates;
}

gboolean
mg_cover_is_live (const MgCover *self, guint candidate)
{
  return (self->live[candidate / MG_WORD_BITS] & bit (candidate)) != 0;
}

guint
mg_cover_count_all_live (const MgCover *self)
{
  guint count = 0;

  for (gsize word = 0; word < self->n_live_words; word++)
    count += count_bits (self->live[word]);
  return count;
}

MgCandidates *
mg_cover_select_candidates (const MgCover *self)
{
  g_autofree guint64 *kept = g_memdup2 (self->live, self->n_live_words * sizeof *kept);

  for (guint i = 0; i < self->n_placed; i++)
    kept[self->placed[i] / MG_WORD_BITS] |= bit (self->placed[i]);
  return mg_candidates_select (self->candidates, kept);
}

/* The set of @target runs from here to where that of the next target starts. */
static inline const MgMask *
get_set (const MgCover *self, guint target)
{
  return self->candidates->masks + self->candidates->mask_offsets[target];
}

static inline void
use_up (MgCover *self, guint target)
{
  const MgMask *end = get_set (self, target + 1);

  self->open[target / MG_WORD_BITS] &= ~bit (target);
  for (const MgMask *mask = get_set (self, target); mask < end; mask++)
    self->live[mask->word] &= ~mask->bits;
}

void
mg_cover_place (MgCover *self, guint candidate)
{
  g_assert (mg_cover_is_live (self, candidate));

  const MgCandidates *candidates = self->candidates;
  MgFit fit = candidates->fits[candidate];
  const MgShape *shape = mg_level_get_shape (candidates->level, fit);
  const guint64 *below = self->live;

  self->placed[self->n_placed++] = candidate;
  select_frame (self);
  memcpy (self->live, below, self->n_frame_words * sizeof *below);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    use_up (self, mg_candidates_get_cell (candidates, fit, tile));
  if (--self->n_left[fit.kind] == 0)
    use_up (self, candidates->n_cells + fit.kind);

  guint piece = candidates->level->kinds[fit.kind].first_piece + self->n_left[fit.kind];

  get_used (self)[piece / MG_WORD_BITS] |= bit (piece);
  if (self->n_known_words > 0)
    mg_known_learn (get_known (self), candidates, fit, self->live);
}

gboolean
mg_cover_place_fit (MgCover *self, MgFit fit)
{
  int candidate = mg_candidates_find (self->candidates, fit);

  if (candidate == MG_NO_CANDIDATE || !mg_cover_is_live (self, candidate))
    return FALSE;

  mg_cover_place (self, candidate);
  return TRUE;
}

void
mg_cover_rewind (MgCover *self, guint n_placed)
{
  while (self->n_placed > n_placed)
    self->n_left[self->candidates->fits[self->placed[--self->n_placed]].kind]++;
  select_frame (self);
}

guint
mg_cover_get_n_placed (const MgCover *self)
{
  return self->n_placed;
}

guint
mg_cover_get_placed (const MgCover *self, guint nth)
{
  return self->placed[nth];
}

gboolean
mg_cover_has_fit (const MgCover *self, MgFit fit)
{
  for (guint i = 0; i < self->n_placed; i++)
    if (mg_level_fits_equal (self->candidates->level, self->candidates->fits[self->placed[i]], fit))
      return TRUE;
  return FALSE;
}

void
mg_cover_list_fits (const MgCover *self, MgSolution *fits)
{
  fits->n_fits = self->n_placed;
  for (guint i = 0; i < self->n_placed; i++)
    fits->fits[i] = self->candidates->fits[self->placed[i]];
}

guint
mg_cover_get_n_left (const MgCover *self, guint kind)
{
  return self->n_left[kind];
}

gboolean
mg_cover_is_solved (const MgCover *self)
{
  for (gsize word = 0; word < self->n_open_words; word++)
    if (self->open[word] != 0)
      return FALSE;
  return TRUE;
}

const guint64 *
mg_cover_get_key (const MgCover *self)
{
  return self->open;
}

guint
mg_cover_get_n_key_words (const MgCover *self)
{
  return self->n_frame_words - self->n_live_words;
}

static inline gboolean
has_twins_left (const MgCover *self, guint target)
{
  guint n_cells = self->candidates->n_cells;

  return target >= n_cells && self->n_left[target - n_cells] > 1;
}

gboolean
mg_cover_is_choice (const MgCover *self, guint target)
{
  return (self->open[target / MG_WORD_BITS] & bit (target)) != 0 && !has_twins_left (self, target);
}

/* Inlined, so that the limits of 1 and 2 become loops that count no bits. */
G_ALWAYS_INLINE static inline guint
count_live (const MgCover *self, guint target, guint limit)
{
  const MgMask *end = get_set (self, target + 1);
  guint count = 0;

  for (const MgMask *mask = get_set (self, target); mask < end && count < limit; mask++)
    {
      guint64 bits = mask->bits & self->live[mask->word];

      count += limit <= 2 ? (guint) (bits != 0) + ((bits & (bits - 1)) != 0) : count_bits (bits);
    }

  return MIN (count, limit);
}

guint
mg_cover_count (const MgCover *self, guint target, guint limit)
{
  return count_live (self, target, limit);
}

int
mg_cover_next (const MgCover *self, guint target, guint from)
{
  const MgMask *end = get_set (self, target + 1);
  guint first_word = from / MG_WORD_BITS;

  for (const MgMask *mask = get_set (self, target); mask < end; mask++)
    {
      guint64 bits = mask->word < first_word ? 0 : mask->bits & self->live[mask->word];

      if (mask->word == first_word)
        bits &= ~(bit (from) - 1);
      if (bits != 0)
        return (int) mask->word * MG_WORD_BITS + __builtin_ctzll (bits);
    }

  return MG_NO_CANDIDATE;
}

MgCoverIter
mg_cover_iterate (const MgCover *self, guint target)
{
  return (MgCoverIter){ self->live, get_set (self, target), get_set (self, target + 1) };
}

/* Walks the targets that are not used up. */
typedef struct
{
  gsize n_words_read;
  guint64 bits;
  guint target;
} OpenIter;

static inline gboolean
next_open (const MgCover *self, OpenIter *iter)
{
  while (iter->bits == 0)
    {
      if (iter->n_words_read == self->n_open_words)
        return FALSE;
      iter->bits = self->open[iter->n_words_read++];
    }

  iter->target = (iter->n_words_read - 1) * MG_WORD_BITS + __builtin_ctzll (iter->bits);
  iter->bits &= iter->bits - 1;

  return TRUE;
}

void
mg_cover_get_empty_rows (const MgCover *self, guint64 rows[MG_MAX_SIDE])
{
  const MgShape *floor = self->candidates->level->floor;

  memset (rows, 0, floor->height * sizeof *rows);
  for (OpenIter iter = { 0 }; next_open (self, &iter) && iter.target < floor->n_tiles;)
    rows[floor->tiles[iter.target].y] |= bit (floor->tiles[iter.target].x);
}

int
mg_cover_find_dead_end (const MgCover *self)
{
  for (OpenIter iter = { 0 }; next_open (self, &iter);)
    if (count_live (self, iter.target, 1) == 0)
      return (int) iter.target;
  return MG_NO_TARGET;
}

/* Each sweep makes the moves that it meets and goes on, so a long run of them takes few sweeps. */
int
mg_cover_follow_forced (MgCover *self)
{
  guint n_placed;

  do
    {
      n_placed = self->n_placed;
      for (OpenIter iter = { 0 }; next_open (self, &iter);)
        {
          guint count = count_live (self, iter.target, 2);

          if (count == 0)
            return (int) iter.target;
          if (count > 1 || has_twins_left (self, iter.target))
            continue;

          mg_cover_place (self, mg_cover_next (self, iter.target, 0));
          iter.bits &= self->open[iter.n_words_read - 1];
        }
    }
  while (self->n_placed > n_placed);

  return MG_NO_TARGET;
}

int
mg_cover_find_tightest (const MgCover *self)
{
  int tightest = MG_NO_TARGET;
  guint fewest = G_MAXUINT;

  for (OpenIter iter = { 0 }; fewest > 1 && next_open (self, &iter);)
    {
      gboolean has_twins = has_twins_left (self, iter.target);
      guint count = count_live (self, iter.target, has_twins ? 1 : fewest);

      if (count == 0 || (count < fewest && !has_twins))
        {
          fewest = count;
          tightest = (int) iter.target;
        }
    }

  return tightest;
}
