/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-deduction.h"

/* A move only ever takes candidates away. So a step that is open stays open, a candidate that is
 * refuted stays refuted, and taking the simplest step each time finds the lowest grade. */

static const struct
{
  guint min_candidates; /* with fewer, the step belongs to a lower grade */
  guint max_candidates;
  gboolean follows_forced;
  guint effort; /* for each candidate */
} rules[MG_N_GRADES] = {
  [MG_GRADE_EASY] = { 1, 1, FALSE, 1 },
  [MG_GRADE_MEDIUM] = { 2, 3, FALSE, 5 },
  [MG_GRADE_HARD] = { 2, 3, TRUE, 15 },
  [MG_GRADE_EXPERT] = { 4, MG_STEP_MAX_CANDIDATES, TRUE, 20 },
};

#define REFUTED G_MAXUINT16

/* For each way of refuting a candidate: REFUTED, or the pieces placed when it last held, plus 1. */
typedef struct
{
  guint16 at_once;
  guint16 by_forced;
  guint16 briefly;
} Trials;

struct _MgDeduction
{
  const MgCandidates *candidates;
  const MgStop *stop;
  MgCover *cover;
  gboolean is_brief; /* of the step that is being looked for */
  Trials *trials;
  guint8 *counts; /* the candidates of each target that a step can look at, otherwise 0 */
};

MgDeduction *
mg_deduction_new (const MgCandidates *candidates, const MgStop *stop)
{
  MgDeduction *self = g_new (MgDeduction, 1);

  self->candidates = candidates;
  self->stop = stop;
  self->is_brief = FALSE;
  self->cover = mg_cover_new (candidates);
  self->trials = g_new0 (Trials, candidates->n_fits);
  self->counts = g_new0 (guint8, candidates->n_targets);

  return self;
}

void
mg_deduction_free (MgDeduction *self)
{
  mg_cover_free (self->cover);
  g_free (self->trials);
  g_free (self->counts);
  g_free (self);
}

MgCover *
mg_deduction_get_cover (MgDeduction *self)
{
  return self->cover;
}

static gboolean
is_refuted (MgDeduction *self, guint candidate, gboolean follows_forced)
{
  Trials *trials = &self->trials[candidate];
  guint16 *trial = follows_forced ? &trials->by_forced : &trials->at_once;
  guint n_placed = mg_cover_get_n_placed (self->cover);

  if (trials->at_once == REFUTED || *trial == REFUTED)
    return TRUE;
  if (*trial == n_placed + 1)
    return FALSE;

  mg_cover_place (self->cover, candidate);

  int dead_end =
      follows_forced ? mg_cover_follow_forced (self->cover) : mg_cover_find_dead_end (self->cover);

  *trial = dead_end != MG_NO_TARGET ? REFUTED : n_placed + 1;

  /* A move forced by a candidate that holds can force nothing more than it did, so it holds too. */
  for (guint i = n_placed; dead_end == MG_NO_TARGET && i < mg_cover_get_n_placed (self->cover); i++)
    if (follows_forced)
      self->trials[mg_cover_get_placed (self->cover, i)].by_forced = n_placed + 1;
  mg_cover_rewind (self->cover, n_placed);

  return dead_end != MG_NO_TARGET;
}

/* @candidate is refuted by forced moves, but they may be too many. */
static gboolean
is_refuted_briefly (MgDeduction *self, guint candidate)
{
  Trials *trials = &self->trials[candidate];
  guint now = mg_cover_get_n_placed (self->cover) + 1;

  if (trials->at_once == REFUTED)
    return TRUE;
  if (trials->briefly != REFUTED && trials->briefly != now)
    trials->briefly = mg_chain_is_brief (self->cover, candidate) ? REFUTED : now;

  return trials->briefly == REFUTED;
}

/* The one candidate of @target that @grade cannot refute, if there is just one. */
static int
find_survivor (MgDeduction *self, guint target, MgGrade grade)
{
  int survivor = MG_NO_CANDIDATE;
  int candidate = mg_cover_next (self->cover, target, 0);

  if (grade == MG_GRADE_EASY)
    return candidate;

  for (; candidate != MG_NO_CANDIDATE;
       candidate = mg_cover_next (self->cover, target, candidate + 1))
    {
      if (is_refuted (self, candidate, rules[grade].follows_forced))
        continue;
      if (survivor != MG_NO_CANDIDATE)
        return MG_NO_CANDIDATE;
      survivor = candidate;
    }

  if (self->is_brief && rules[grade].follows_forced && survivor != MG_NO_CANDIDATE)
    for (candidate = mg_cover_next (self->cover, target, 0); candidate != MG_NO_CANDIDATE;
         candidate = mg_cover_next (self->cover, target, candidate + 1))
      if (candidate != survivor && !is_refuted_briefly (self, candidate))
        return MG_NO_CANDIDATE;

  return survivor;
}

static gboolean
find_from (MgDeduction *self, guint first_target, MgInference *inference)
{
  for (guint target = first_target; target < self->candidates->n_targets; target++)
    {
      if (self->counts[target] != inference->n_candidates)
        continue;
      if (inference->grade > MG_GRADE_EASY && mg_stop_is_due (self->stop))
        return FALSE;

      int survivor = find_survivor (self, target, inference->grade);

      if (survivor != MG_NO_CANDIDATE)
        {
          inference->target = target;
          inference->move = survivor;
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
mg_deduction_find (MgDeduction *self, MgAllowance allowed, MgInference *inference)
{
  MgGrade limit = allowed.grade;

  self->is_brief = allowed.is_brief;
  if (mg_stop_is_due (self->stop) || mg_cover_find_dead_end (self->cover) != MG_NO_TARGET)
    return FALSE;

  for (guint target = 0; target < self->candidates->n_targets; target++)
    self->counts[target] =
        mg_cover_is_choice (self->cover, target)
            ? mg_cover_count (self->cover, target, rules[limit].max_candidates + 1)
            : 0;

  for (MgGrade grade = MG_GRADE_EASY; grade <= limit; grade++)
    for (guint n = rules[grade].min_candidates; n <= rules[grade].max_candidates; n++)
      {
        *inference = (MgInference){ grade, n };
        if (find_from (self, 0, inference))
          return TRUE;
      }

  return FALSE;
}

gboolean
mg_deduction_find_next (MgDeduction *self, MgInference *inference)
{
  return find_from (self, inference->target + 1, inference);
}

/* Makes all the easy moves that were open along with @inference, and returns their number. Those
 * of their targets that an earlier one covers or strands have no candidate, and are passed over. */
static guint
place_open_moves (MgDeduction *self, MgInference inference)
{
  guint n_moves = 0;

  do
    {
      mg_cover_place (self->cover, inference.move);
      n_moves++;
    }
  while (mg_deduction_find_next (self, &inference));

  return n_moves;
}

MgOutcome
mg_deduction_run (MgDeduction *self, MgAllowance allowed)
{
  guint n_pieces = self->candidates->level->n_pieces;
  MgOutcome outcome = { MG_GRADE_EASY };
  MgInference inference;

  while (mg_deduction_find (self, allowed, &inference))
    {
      guint n_left = n_pieces - mg_cover_get_n_placed (self->cover);
      guint n_moves = 1;

      if (inference.grade == MG_GRADE_EASY)
        n_moves = place_open_moves (self, inference);
      else
        mg_cover_place (self->cover, inference.move);

      if (n_moves < allowed.min_open && !mg_cover_is_solved (self->cover))
        {
          mg_cover_rewind (self->cover, n_pieces - n_left);
          break;
        }

      outcome.grade = MAX (outcome.grade, inference.grade);
      outcome.n_steps[inference.grade] += n_moves;

      /* Making the steps, and looking for them among the pieces that have none. */
      outcome.effort += n_moves * inference.n_candidates * rules[inference.grade].effort;
      outcome.effort += n_left - n_moves;
    }

  if (!mg_cover_is_solved (self->cover))
    outcome.grade = MG_GRADE_NONE;

  return outcome;
}
