/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-cover.h"

#include "mg-census.h"
#include "mg-cover.h"
#include "mg-memo.h"

/* The candidates of the largest levels take much of what these two leave. */
#define MEMO_BYTES ((gsize) 80 << 20)
#define COVERS_BYTES ((gsize) 64 << 20)

#define NODES_PER_REPORT 64

typedef struct
{
  const MgCover *start;
  const MgCandidates *candidates;
  const MgSymmetry *symmetry;
  MgMemo *memo;
} Search;

typedef struct
{
  Search search;
  MgCensus *census;
  MgCover *cover;
  gboolean backwards;
  guint n_nodes;
  GArray *choices;                   /* a stack of those that are still to be tried */
  guint n_placed[MG_MAX_PIECES + 1]; /* at each depth of the census's tree */
} Walker;

/* A symmetric solution that has @first has all its images. Returns FALSE if they clash. */
static gboolean
place_with_images (Walker *self, guint first)
{
  const Search *search = &self->search;
  guint candidate = first;

  while (mg_cover_is_live (self->cover, candidate))
    {
      MgFit fit = search->candidates->fits[candidate];

      mg_cover_place (self->cover, candidate);
      if (search->symmetry->orientation != MG_UPRIGHT)
        candidate =
            mg_candidates_find (search->candidates, mg_symmetry_map (search->symmetry, fit));
      if (candidate == first)
        return TRUE;
    }

  return FALSE;
}

static gboolean
list_candidates (const Walker *self, GArray *candidates)
{
  int target = mg_cover_find_tightest (self->cover);

  if (target == MG_NO_TARGET)
    return FALSE;

  for (MgCoverIter iter = mg_cover_iterate (self->cover, target); mg_cover_iter_next (&iter);)
    g_array_append_val (candidates, iter.candidate);

  return TRUE;
}

static guint64
count_solutions (gpointer walker) /* NOLINT(misc-no-recursion): a call a piece */
{
  Walker *self = walker;
  guint n_placed = mg_cover_get_n_placed (self->cover);
  guint first = self->choices->len;
  guint64 count = 0;

  if (++self->n_nodes % NODES_PER_REPORT == 0)
    mg_census_report (self->census, NODES_PER_REPORT);
  if (mg_memo_lookup (self->search.memo, mg_cover_get_key (self->cover), &count))
    return count;
  if (!list_candidates (self, self->choices))
    return 1;

  guint n_choices = self->choices->len - first;

  for (guint i = 0; i < n_choices && !mg_census_is_over (self->census); i++)
    {
      guint nth = self->backwards ? n_choices - 1 - i : i;

      if (place_with_images (self, g_array_index (self->choices, guint, first + nth)))
        count = mg_census_add (self->census, count, count_solutions (self));
      mg_cover_rewind (self->cover, n_placed);
    }

  g_array_set_size (self->choices, first);
  if (n_choices > 1)
    mg_memo_store (self->search.memo, mg_cover_get_key (self->cover), count);

  return count;
}

static gboolean
list_choices (gpointer walker, GArray *choices)
{
  Walker *self = walker;
  guint n_placed = mg_cover_get_n_placed (self->cover);

  if (!list_candidates (self, choices))
    return FALSE;

  for (guint i = choices->len; i-- > 0;)
    {
      if (!place_with_images (self, g_array_index (choices, guint, i)))
        g_array_remove_index (choices, i);
      mg_cover_rewind (self->cover, n_placed);
    }

  return TRUE;
}

static void
choose (gpointer walker, guint depth, guint choice)
{
  Walker *self = walker;

  mg_cover_rewind (self->cover, self->n_placed[depth]);
  place_with_images (self, choice);
  self->n_placed[depth + 1] = mg_cover_get_n_placed (self->cover);
}

static gpointer
walker_new (gconstpointer search, MgCensus *census, guint index)
{
  Walker *self = g_new0 (Walker, 1);

  self->search = *(const Search *) search;
  self->census = census;
  self->cover = mg_cover_copy (self->search.start);
  self->n_placed[0] = mg_cover_get_n_placed (self->cover);
  self->backwards = index % 2 == 1;
  self->choices = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

static void
walker_free (gpointer walker)
{
  Walker *self = walker;

  mg_cover_free (self->cover);
  g_array_unref (self->choices);
  g_free (self);
}

MgCountStatus
mg_count_by_cover (const MgCover *start,
                   const MgSymmetry *symmetry,
                   const MgCountOptions *options,
                   guint64 *count)
{
  static const MgCensusFuncs funcs = { walker_new, walker_free, choose, list_choices,
                                       count_solutions };
  const MgCandidates *candidates = mg_cover_get_candidates (start);
  g_autoptr (MgMemo) memo = mg_memo_new (mg_cover_get_n_key_words (start), MEMO_BYTES);
  Search search = { start, candidates, symmetry, memo };

  /* A cover keeps a bit a candidate for each piece that it has placed. */
  gsize cover_bytes = (gsize) (candidates->level->n_pieces + 1) * (candidates->n_fits / 8 + 1);

  return mg_census_run (&funcs, &search, COVERS_BYTES / cover_bytes, options, count);
}
