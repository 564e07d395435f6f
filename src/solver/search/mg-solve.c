/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-solve.h"

#include "mg-cover.h"

#include <string.h>

/* A depth-first search for an exact cover. It branches only where exactly one candidate must be
 * chosen, and so meets each solution once, however many twins there are. */
typedef struct
{
  const MgCandidates *candidates;
  MgCover *cover;
  guint known[MG_MAX_PIECES]; /* the candidates of the level's own solution */
  guint n_known;
  MgFit *solutions[2];
  guint n_wanted;
  guint n_found;
} Search;

static gboolean
serves (const Search *self, guint candidate, guint target)
{
  return mg_cover_is_live (self->cover, candidate) &&
         mg_cover_next (self->cover, target, candidate) == (int) candidate;
}

/* Trying the level's own solution first reaches it with no wrong turn. Backing up from there then
 * finds the solutions that differ from it in only a few pieces, even on a vast board. */
static int
find_known (const Search *self, guint target)
{
  for (guint i = 0; i < self->n_known; i++)
    if (serves (self, self->known[i], target))
      return (int) self->known[i];
  return MG_NO_CANDIDATE;
}

static void
record_solution (Search *self)
{
  MgFit *solution = self->solutions[self->n_found++];

  for (guint i = 0; solution != NULL && i < mg_cover_get_n_placed (self->cover); i++)
    solution[i] = self->candidates->fits[mg_cover_get_placed (self->cover, i)];
}

/* A target being branched on. Its known candidate is tried first, then the rest in order. */
typedef struct
{
  guint target;
  int known;
  gboolean begun;
  guint from;
} Branch;

static int
next_candidate (const Search *self, Branch *branch)
{
  gboolean is_first = !branch->begun;
  int candidate;

  branch->begun = TRUE;
  if (is_first && branch->known != MG_NO_CANDIDATE)
    return branch->known;

  do
    {
      candidate = mg_cover_next (self->cover, branch->target, branch->from);
      branch->from = candidate + 1;
    }
  while (candidate != MG_NO_CANDIDATE && candidate == branch->known);

  return candidate;
}

/* Returns FALSE if it was stopped before it had enough solutions or had seen them all. */
static gboolean
explore (Search *self, const MgStop *stop)
{
  Branch branches[MG_MAX_PIECES];
  guint n_fixed = mg_cover_get_n_placed (self->cover);
  guint depth = 0;

  while (!mg_stop_is_due (stop))
    {
      int target = mg_cover_find_tightest (self->cover);
      int candidate = MG_NO_CANDIDATE;

      if (target != MG_NO_TARGET)
        branches[depth++] = (Branch){ target, find_known (self, target) };
      else
        record_solution (self);

      while (depth > 0)
        {
          mg_cover_rewind (self->cover, n_fixed + depth - 1);
          candidate = next_candidate (self, &branches[depth - 1]);
          if (candidate != MG_NO_CANDIDATE)
            break;
          depth--;
        }

      if (depth == 0 || self->n_found == self->n_wanted)
        return TRUE;
      mg_cover_place (self->cover, candidate);
    }

  return FALSE;
}

static MgSolutions
run (Search *self, const MgLevel *level, const MgFit *fixed, guint n_fixed, const MgStop *stop)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, stop);

  if (candidates == NULL)
    return MG_SOLUTIONS_UNKNOWN;

  g_autoptr (MgCover) cover = mg_cover_new (candidates);

  self->candidates = candidates;
  self->cover = cover;
  for (guint i = 0; level->solution != NULL && i < level->n_pieces; i++)
    self->known[self->n_known++] = mg_candidates_find (candidates, level->solution[i]);

  for (guint i = 0; i < n_fixed; i++)
    if (!mg_cover_place_fit (cover, fixed[i]))
      return MG_SOLUTIONS_NONE;

  if (!explore (self, stop))
    return MG_SOLUTIONS_UNKNOWN;
  if (self->n_found == 0)
    return MG_SOLUTIONS_NONE;
  return self->n_found == 1 ? MG_SOLUTIONS_ONE : MG_SOLUTIONS_MANY;
}

static gboolean
is_in_own_solution (const MgLevel *level, MgFit fit)
{
  for (guint i = 0; i < level->n_pieces; i++)
    if (mg_level_fits_equal (level, level->solution[i], fit))
      return TRUE;
  return FALSE;
}

MgSolutions
mg_solve (const MgLevel *level,
          const MgFit *fixed,
          guint n_fixed,
          const MgStop *stop,
          MgFit *solution)
{
  Search search = { .solutions = { solution }, .n_wanted = 1 };
  gboolean is_known = level->solution != NULL;

  for (guint i = 0; is_known && i < n_fixed; i++)
    is_known = is_in_own_solution (level, fixed[i]);

  if (!is_known)
    return run (&search, level, fixed, n_fixed, stop);

  memcpy (solution, level->solution, level->n_pieces * sizeof *solution);
  return MG_SOLUTIONS_ONE;
}

MgSolutions
mg_solve_classify (const MgLevel *level, const MgStop *stop, MgFit *first, MgFit *second)
{
  Search search = { .solutions = { first, second }, .n_wanted = 2 };

  return run (&search, level, NULL, 0, stop);
}
