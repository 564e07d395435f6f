/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-step.h"

#include "mg-chain.h"

/* What sets apart steps of one grade and number of candidates, weightiest first. Less is simpler.
 */
enum
{
  COST_FORCED_MOVES,
  COST_STRANDED_PIECES,
  COST_OBSCURITY,
  N_COSTS,
};

typedef struct
{
  guint parts[N_COSTS];
} Cost;

typedef struct
{
  const MgCandidates *candidates;
  MgCover *cover;
  GHashTable *chains; /* candidate → MgChain, since neighbouring cells share their candidates */
} Explainer;

static gboolean
is_cheaper (const Cost *a, const Cost *b)
{
  for (guint i = 0; i < N_COSTS; i++)
    if (a->parts[i] != b->parts[i])
      return a->parts[i] < b->parts[i];
  return FALSE;
}

static MgSubject
make_subject (const MgCandidates *candidates, guint target)
{
  if (target >= candidates->n_cells)
    return (MgSubject){ .is_piece = TRUE, .kind = target - candidates->n_cells };

  return (MgSubject){ .cell = mg_candidates_locate (candidates, target) };
}

/* The eye goes to a cell that is hemmed in by pieces or the edge, and to clues. */
static guint
measure_obscurity (const Explainer *self, MgSubject subject)
{
  static const MgCell sides[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  const MgShape *board = self->candidates->level->floor;

  if (subject.is_piece)
    return G_MAXUINT;

  guint obscurity =
      mg_glaze_is_letter (mg_shape_at (board, subject.cell.x, subject.cell.y)) ? 0 : 3;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      int x = subject.cell.x + sides[i].x;
      int y = subject.cell.y + sides[i].y;
      MgGlaze glaze = mg_shape_at (board, x, y);

      if (glaze == MG_GLAZE_NONE)
        obscurity += 1;
      else if (mg_cover_is_choice (self->cover, self->candidates->cell_at[y * board->width + x]))
        obscurity += mg_glaze_is_letter (glaze) ? 5 : 6;
    }

  return obscurity;
}

static MgRefutation
make_refutation (const MgCandidates *candidates, guint candidate, const MgChain *chain)
{
  MgRefutation refutation = { candidates->fits[candidate], chain->n_moves,
                              .stranded = make_subject (candidates, chain->stranded) };

  for (guint i = 0; i < chain->n_moves; i++)
    refutation.forced[i] = candidates->fits[chain->moves[i]];
  return refutation;
}

static void
explain_refutation (Explainer *self, guint candidate, MgRefutation *refutation)
{
  MgChain *chain = g_hash_table_lookup (self->chains, &self->candidates->fits[candidate]);

  if (chain == NULL)
    {
      chain = g_new (MgChain, 1);
      mg_chain_find (chain, self->cover, candidate);
      g_hash_table_insert (self->chains, &self->candidates->fits[candidate], chain);
    }

  *refutation = make_refutation (self->candidates, candidate, chain);
}

static Cost
explain (Explainer *self, const MgInference *inference, MgStep *step)
{
  Cost cost = { 0 };

  step->grade = inference->grade;
  step->subject = make_subject (self->candidates, inference->target);
  step->move = self->candidates->fits[inference->move];
  step->n_refutations = 0;
  cost.parts[COST_OBSCURITY] = measure_obscurity (self, step->subject);

  for (int candidate = mg_cover_next (self->cover, inference->target, 0);
       candidate != MG_NO_CANDIDATE;
       candidate = mg_cover_next (self->cover, inference->target, candidate + 1))
    if ((guint) candidate != inference->move)
      {
        MgRefutation *refutation = &step->refutations[step->n_refutations++];

        explain_refutation (self, candidate, refutation);
        cost.parts[COST_FORCED_MOVES] += refutation->n_forced;
        cost.parts[COST_STRANDED_PIECES] += refutation->stranded.is_piece;
      }

  return cost;
}

gboolean
mg_step_find (const MgCandidates *candidates,
              MgGrade limit,
              const MgFit *placed,
              guint n_placed,
              const MgStop *stop,
              MgStep *step)
{
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);
  g_autoptr (GHashTable) chains = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Explainer explainer = { candidates, mg_deduction_get_cover (deduction), chains };
  MgInference inference;

  for (guint i = 0; i < n_placed; i++)
    if (!mg_cover_place_fit (explainer.cover, placed[i]))
      return FALSE;

  if (!mg_deduction_find (deduction, (MgAllowance){ limit, .is_brief = TRUE }, &inference) &&
      !mg_deduction_find (deduction, (MgAllowance){ limit }, &inference))
    return FALSE;

  MgInference simplest = inference;
  Cost least = explain (&explainer, &inference, step);

  while (mg_deduction_find_next (deduction, &inference))
    {
      Cost cost = explain (&explainer, &inference, step);

      if (is_cheaper (&cost, &least))
        {
          least = cost;
          simplest = inference;
        }
    }

  explain (&explainer, &simplest, step);
  return !mg_stop_is_due (stop);
}

gboolean
mg_step_refute_last (const MgCandidates *candidates,
                     const MgFit *placed,
                     guint n_placed,
                     MgRefutation *refutation)
{
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  MgChain chain;

  for (guint i = 0; i < n_placed; i++)
    if (!mg_cover_place_fit (cover, placed[i]))
      return FALSE;

  guint before = mg_cover_get_n_placed (cover) - 1;
  guint last = mg_cover_get_placed (cover, before);

  mg_cover_rewind (cover, before);
  if (!mg_chain_try (&chain, cover, last) || chain.n_moves > 2 * MG_BRIEF_MOVES)
    return FALSE;

  *refutation = make_refutation (candidates, last, &chain);
  return TRUE;
}
