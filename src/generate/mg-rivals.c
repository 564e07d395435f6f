/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rivals.h"

#include "mg-cover.h"
#include "mg-solution.h"

#define MAX_LIFTS 24
#define MOVES_PER_LIFT 100
#define RIVALS_PER_LIFT 3

typedef struct
{
  const MgLevel *level;
  MgCover *cover;
  guint8 *is_barred; /* for each candidate */
  GPtrArray *rivals;
  guint moves_left;
  guint rivals_left;
} Search;

static gboolean
has_same_outline (const MgShape *a, const MgShape *b)
{
  for (guint i = 0; i < a->n_tiles; i++)
    if (a->tiles[i].x != b->tiles[i].x || a->tiles[i].y != b->tiles[i].y)
      return FALSE;
  return TRUE;
}

/* A piece that turns on the spot is a rival by itself, and would only multiply the others. */
static void
bar_turns_on_the_spot (Search *self, MgFit fit)
{
  const MgCandidates *candidates = mg_cover_get_candidates (self->cover);

  for (MgFit turned = { fit.kind, MG_UPRIGHT, fit.x, fit.y }; turned.orientation <= MG_TURNS_MASK;
       turned.orientation++)
    {
      int candidate = mg_candidates_find (candidates, turned);

      if (candidate != MG_NO_CANDIDATE && !mg_level_fits_equal (self->level, fit, turned) &&
          has_same_outline (mg_level_get_shape (self->level, fit),
                            mg_level_get_shape (self->level, turned)))
        self->is_barred[candidate] = TRUE;
    }
}

static gboolean
is_laid (const Search *self, const MgSolution *solution)
{
  for (guint i = 0; i < solution->n_fits; i++)
    if (!mg_cover_has_fit (self->cover, solution->fits[i]))
      return FALSE;
  return TRUE;
}

static void
record (Search *self)
{
  if (is_laid (self, self->level->solution))
    return;
  for (guint i = 0; i < self->rivals->len; i++)
    if (is_laid (self, self->rivals->pdata[i]))
      return;

  MgSolution *rival = g_new (MgSolution, 1);

  mg_cover_list_fits (self->cover, rival);
  g_ptr_array_add (self->rivals, rival);
  self->rivals_left--;
}

/* Seeds depend on the order of the search, so it does not borrow the solver's, which may improve.
 */
static guint
find_tightest_cell (const MgCover *cover)
{
  guint fewest = G_MAXUINT;
  guint tightest = 0;

  for (guint cell = 0; cell < mg_cover_get_candidates (cover)->n_cells && fewest > 0; cell++)
    {
      guint count =
          mg_cover_is_choice (cover, cell) ? mg_cover_count (cover, cell, fewest) : fewest;

      if (count < fewest)
        {
          fewest = count;
          tightest = cell;
        }
    }

  return tightest;
}

static void
explore (Search *self)
{
  if (mg_cover_is_solved (self->cover))
    {
      record (self);
      return;
    }

  guint cell = find_tightest_cell (self->cover);
  guint n_placed = mg_cover_get_n_placed (self->cover);

  for (int move = mg_cover_next (self->cover, cell, 0);
       move != MG_NO_CANDIDATE && self->moves_left > 0 && self->rivals_left > 0;
       move = mg_cover_next (self->cover, cell, move + 1))
    if (!self->is_barred[move])
      {
        self->moves_left--;
        mg_cover_place (self->cover, move);
        explore (self);
        mg_cover_rewind (self->cover, n_placed);
      }
}

/* In half cells, between the middles of their bounding boxes. */
static guint
measure_distance (const MgLevel *level, MgFit a, MgFit b)
{
  const MgShape *first = mg_level_get_shape (level, a);
  const MgShape *second = mg_level_get_shape (level, b);

  return ABS (2 * (a.x - b.x) + first->width - second->width) +
         ABS (2 * (a.y - b.y) + first->height - second->height);
}

/* Lays the solution but for @n_lifted pieces: @middle, and others that are roughly nearest to it.
 */
static void
lay_all_but (Search *self, MgFit middle, guint n_lifted, MgRandom *random)
{
  const MgSolution *solution = self->level->solution;
  guint distances[MG_MAX_PIECES];

  for (guint i = 0; i < solution->n_fits; i++)
    {
      distances[i] = measure_distance (self->level, middle, solution->fits[i]);
      distances[i] += mg_random_below (random, distances[i] + 1);
    }

  mg_cover_rewind (self->cover, 0);
  for (guint i = 0; i < solution->n_fits; i++)
    {
      guint n_nearer = 0;

      for (guint j = 0; j < solution->n_fits && n_nearer < n_lifted; j++)
        n_nearer += distances[j] < distances[i] + (j < i);
      if (n_nearer == n_lifted)
        mg_cover_place_fit (self->cover, solution->fits[i]);
    }
}

GPtrArray *
mg_rivals_find (const MgCandidates *candidates, guint n_lifted, MgRandom *random)
{
  const MgSolution *solution = candidates->level->solution;
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  g_autofree guint8 *is_barred = g_new0 (guint8, candidates->n_fits);
  Search self = { candidates->level, cover, is_barred, g_ptr_array_new_with_free_func (g_free) };
  guint n_lifts = MIN (solution->n_fits, MAX_LIFTS);

  /* There is just one way to lift them all, and it gets the whole budget. */
  guint share = n_lifted >= solution->n_fits ? n_lifts : 1;

  for (guint i = 0; i < solution->n_fits && n_lifted > 1; i++)
    bar_turns_on_the_spot (&self, solution->fits[i]);

  for (guint i = 0; i < n_lifts; i += share)
    {
      lay_all_but (&self, solution->fits[i], n_lifted, random);
      self.moves_left = share * MOVES_PER_LIFT;
      self.rivals_left = share * RIVALS_PER_LIFT;
      explore (&self);
    }

  return self.rivals;
}
