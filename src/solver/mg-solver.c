/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-solver.h"

#include "mg-count-bound.h"
#include "mg-count.h"
#include "mg-decide.h"
#include "mg-deduction.h"

#define MAX_REMEMBERED 32

/* How long to look for a solution that comes before the one in hand. */
#define ORDERING_WORK (2000 * MG_WORK_MILLISECOND)

/* How long a count tries for 0 or 1, which need no counting, before it uses every processor. */
#define PRELUDE_WORK (250 * MG_WORK_MILLISECOND)

/* What every search starts from. It is immutable. */
typedef struct
{
  MgCandidates *candidates;
  MgSymmetries *symmetries;
  MgRating rating;
  MgSolution deduced; /* the fits that the steps of a grade put in every solution */
} Survey;

/* No search runs under the lock, so no question waits for another. */
struct _MgSolver
{
  MgLevel *level;
  GMutex lock;
  Survey *survey;
  MgSolutions solutions;
  GPtrArray *known; /* MgSolution, the oldest first */
};

static void
survey_free (Survey *survey)
{
  g_clear_pointer (&survey->candidates, mg_candidates_free);
  g_free (survey->symmetries);
  g_free (survey);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Survey, survey_free)

/* The oldest stays: it may be the level's own. */
static void
remember (MgSolver *self, const MgSolution *solution)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->known->len == MAX_REMEMBERED)
    g_ptr_array_remove_index (self->known, 1);
  g_ptr_array_add (self->known, g_memdup2 (solution, sizeof *solution));
}

static void
conclude (MgSolver *self, MgSolutions solutions)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (solutions != MG_SOLUTIONS_UNKNOWN)
    self->solutions = solutions;
}

static MgSolutions
get_conclusion (MgSolver *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->solutions;
}

MgSolver *
mg_solver_new (MgLevel *level)
{
  MgSolver *self = g_atomic_rc_box_new0 (MgSolver);

  self->level = mg_level_ref (level);
  self->known = g_ptr_array_new_with_free_func (g_free);
  g_mutex_init (&self->lock);
  if (level->solution != NULL)
    remember (self, level->solution);

  return self;
}

MgSolver *
mg_solver_ref (MgSolver *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_solver (gpointer data)
{
  MgSolver *self = data;

  g_clear_pointer (&self->survey, survey_free);
  g_ptr_array_unref (self->known);
  g_mutex_clear (&self->lock);
  mg_level_unref (self->level);
}

void
mg_solver_unref (MgSolver *self)
{
  g_atomic_rc_box_release_full (self, clear_solver);
}

MgLevel *
mg_solver_get_level (MgSolver *self)
{
  return self->level;
}

static Survey *
survey_new (const MgLevel *level, const MgStop *stop)
{
  g_autoptr (Survey) survey = g_new0 (Survey, 1);

  survey->candidates = mg_candidates_new (level, NULL, stop);
  if (survey->candidates == NULL)
    return NULL;

  g_autoptr (MgDeduction) deduction = mg_deduction_new (survey->candidates, stop);
  MgOutcome outcome = mg_deduction_run (deduction, (MgAllowance){ MG_GRADE_EXPERT });

  if (outcome.grade != MG_GRADE_NONE)
    survey->rating = (MgRating){ outcome.grade, outcome.effort };
  else if (mg_stop_is_due (stop))
    return NULL;
  else
    survey->symmetries = mg_symmetries_new (level);
  mg_cover_list_fits (mg_deduction_get_cover (deduction), &survey->deduced);

  return g_steal_pointer (&survey);
}

/* Keeps @fresh (nullable), unless another thread was quicker, and returns the one that is kept. */
static const Survey *
offer_survey (MgSolver *self, Survey *fresh)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->survey == NULL)
    self->survey = fresh;
  else if (fresh != NULL)
    survey_free (fresh);

  return self->survey;
}

/* NULL if stopped. A graded level needs nothing more: from then on, memory answers for it. */
static const Survey *
get_survey (MgSolver *self, const MgStop *stop)
{
  const Survey *kept = offer_survey (self, NULL);
  Survey *fresh = kept == NULL ? survey_new (self->level, stop) : NULL;

  if (fresh != NULL && fresh->rating.grade != MG_GRADE_NONE)
    {
      remember (self, &fresh->deduced);
      conclude (self, MG_SOLUTIONS_ONE);
    }

  return offer_survey (self, fresh);
}

const MgCandidates *
mg_solver_get_candidates (MgSolver *self, const MgStop *stop)
{
  const Survey *survey = get_survey (self, stop);

  return survey != NULL ? survey->candidates : NULL;
}

gboolean
mg_solver_rate (MgSolver *self, const MgStop *stop, MgRating *rating)
{
  const Survey *survey = get_survey (self, stop);

  *rating = survey != NULL ? survey->rating : (MgRating){ MG_GRADE_NONE };
  return survey != NULL;
}

MgSolutions
mg_solver_recall (MgSolver *self, const MgFit *placed, guint n_placed, MgSolution *solution)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (guint i = 0; i < self->known->len; i++)
    if (mg_solution_contains_all (self->known->pdata[i], self->level, placed, n_placed))
      {
        if (solution != NULL)
          *solution = *(const MgSolution *) self->known->pdata[i];
        return MG_SOLUTIONS_ONE;
      }

  if (self->solutions == MG_SOLUTIONS_NONE || self->solutions == MG_SOLUTIONS_ONE)
    return MG_SOLUTIONS_NONE;
  return MG_SOLUTIONS_UNKNOWN;
}

/* Places those of @fits that are not there yet. FALSE if one is no candidate. */
static gboolean
place_all (MgCover *cover, const MgFit *fits, guint n_fits)
{
  for (guint i = 0; i < n_fits; i++)
    if (!mg_cover_place_fit (cover, fits[i]) && !mg_cover_has_fit (cover, fits[i]))
      return FALSE;
  return TRUE;
}

/* Decides @cover with the deduced fits added, and leaves it as it was. */
static MgSolutions
decide (const Survey *survey, MgDecision *decision, MgCover *cover, MgFinds *finds)
{
  guint n_given = mg_cover_get_n_placed (cover);
  MgSolutions found = MG_SOLUTIONS_NONE;

  decision->symmetries = survey->symmetries;
  if (place_all (cover, survey->deduced.fits, survey->deduced.n_fits))
    found = mg_decide (decision, cover, finds);
  decision->found_first &= mg_cover_get_n_placed (cover) == n_given;
  mg_cover_rewind (cover, n_given);

  return found;
}

/* The longest start of @placed that is known to be right leads the search. */
static const MgSolution *
choose_guide (MgSolver *self, const MgFit *placed, guint n_placed, MgSolution *guide)
{
  for (guint n = n_placed + 1; n-- > 0;)
    if (mg_solver_recall (self, placed, n, guide) == MG_SOLUTIONS_ONE)
      return guide;
  return NULL;
}

static MgSolutions
search (MgSolver *self,
        const Survey *survey,
        const MgFit *placed,
        guint n_placed,
        MgDecision *decision,
        MgFinds *finds)
{
  g_autoptr (MgCover) cover = mg_cover_new (survey->candidates);
  MgSolutions found = place_all (cover, placed, n_placed) ? decide (survey, decision, cover, finds)
                                                          : MG_SOLUTIONS_NONE;

  for (guint i = 0; i < finds->n_found; i++)
    remember (self, &finds->solutions[i]);
  if (n_placed == 0 && (found == MG_SOLUTIONS_NONE || finds->n_wanted > 1))
    conclude (self, found);

  return found;
}

MgSolutions
mg_solver_find (MgSolver *self,
                const MgFit *placed,
                guint n_placed,
                const MgStop *stop,
                MgSolution *solution)
{
  MgSolutions found = mg_solver_recall (self, placed, n_placed, solution);
  const Survey *survey = found == MG_SOLUTIONS_UNKNOWN ? get_survey (self, stop) : NULL;

  if (survey != NULL)
    found = mg_solver_recall (self, placed, n_placed, solution);
  if (survey == NULL || found != MG_SOLUTIONS_UNKNOWN)
    return found;

  MgSolution guide;
  MgDecision decision = { .stop = stop, .work_left = MG_WORK_UNLIMITED };
  MgFinds finds = { self->level, 1, choose_guide (self, placed, n_placed, &guide) };

  found = search (self, survey, placed, n_placed, &decision, &finds);
  if (found == MG_SOLUTIONS_ONE && solution != NULL)
    *solution = finds.solutions[0];

  return found;
}

/* Walks down the cover search's tree beside @solution, and changes to any solution that a branch
 * before it turns out to have. Those branches are questions like any other, so the sweep and the
 * proofs dismiss what the cover search alone would be lost in. */
static void
move_to_first (const Survey *survey, MgDecision *decision, MgSolution *solution)
{
  const MgCandidates *candidates = survey->candidates;
  g_autoptr (MgCover) cover = mg_cover_new (candidates);

  for (int target; (target = mg_cover_find_tightest (cover)) != MG_NO_TARGET;)
    for (int candidate = mg_cover_next (cover, target, 0);;
         candidate = mg_cover_next (cover, target, candidate + 1))
      {
        MgFinds finds = { candidates->level, 1 };

        mg_cover_place (cover, candidate);
        if (mg_solution_contains (solution, candidates->level, candidates->fits[candidate]))
          break;

        if (decision->work_left > 0 && decide (survey, decision, cover, &finds) == MG_SOLUTIONS_ONE)
          {
            *solution = finds.solutions[0];
            if (decision->found_first)
              return;
            break;
          }
        mg_cover_rewind (cover, mg_cover_get_n_placed (cover) - 1);
      }

  /* Even a lone solution has an order, which decides how a file numbers its twins. */
  mg_cover_list_fits (cover, solution);
}

MgSolutions
mg_solver_solve (MgSolver *self, const MgStop *stop, MgSolution *solution)
{
  if (self->level->solution != NULL)
    return mg_solver_recall (self, NULL, 0, solution);

  const Survey *survey = get_survey (self, stop);
  MgDecision decision = { .stop = stop };

  if (survey == NULL)
    return MG_SOLUTIONS_UNKNOWN;

  *solution = survey->deduced;
  if (survey->rating.grade == MG_GRADE_NONE)
    {
      MgFinds finds = { self->level, 1 };

      decision.work_left = MG_WORK_UNLIMITED;
      decision.wants_first = survey->deduced.n_fits == 0;

      MgSolutions found = search (self, survey, NULL, 0, &decision, &finds);

      *solution = finds.solutions[0];
      if (found != MG_SOLUTIONS_ONE || decision.found_first)
        return found;
      decision = (MgDecision){ .stop = stop, .work_left = ORDERING_WORK };
    }

  move_to_first (survey, &decision, solution);
  return mg_stop_is_due (stop) ? MG_SOLUTIONS_UNKNOWN : MG_SOLUTIONS_ONE;
}

static MgSolutions
classify (MgSolver *self, MgDecision decision, MgFinds *finds)
{
  const Survey *survey = get_survey (self, decision.stop);
  MgSolutions known = get_conclusion (self);
  MgSolution guide;

  *finds = (MgFinds){ self->level, 2 };
  if (survey == NULL)
    return MG_SOLUTIONS_UNKNOWN;

  finds->guide = choose_guide (self, NULL, 0, &guide);
  if (finds->guide != NULL)
    mg_finds_add (finds, finds->guide);

  if (known != MG_SOLUTIONS_NONE && known != MG_SOLUTIONS_ONE)
    known = search (self, survey, NULL, 0, &decision, finds);
  finds->guide = NULL;

  return known;
}

MgSolutions
mg_solver_classify (MgSolver *self, const MgStop *stop, MgSolution *first, MgSolution *second)
{
  MgFinds finds;
  MgSolutions found =
      classify (self, (MgDecision){ .stop = stop, .work_left = MG_WORK_UNLIMITED }, &finds);

  if (first != NULL)
    *first = finds.solutions[0];
  if (second != NULL)
    *second = finds.solutions[1];

  return found;
}

MgCountStatus
mg_solver_count (MgSolver *self, const MgCountOptions *options, guint64 *count)
{
  MgFinds finds;
  MgDecision prelude = { .stop = options->stop,
                         .work_left = PRELUDE_WORK,
                         .wants_number = TRUE,
                         .is_alone = options->n_threads == 1 };
  MgSolutions found = classify (self, prelude, &finds);

  if (found == MG_SOLUTIONS_NONE || found == MG_SOLUTIONS_ONE)
    {
      *count = finds.n_found;
      return MG_COUNT_DONE;
    }

  if (mg_stop_is_due (options->stop))
    return MG_COUNT_STOPPED;
  if (finds.n_found > 0 &&
      mg_count_is_surely_too_large (self->level, finds.solutions, options->stop))
    return MG_COUNT_TOO_LARGE;

  /* Where there is any solution, the deduced fits are their own image under every symmetry. */
  const Survey *survey = get_survey (self, NULL);
  g_autoptr (MgCover) cover = mg_cover_new (survey->candidates);

  place_all (cover, survey->deduced.fits, survey->deduced.n_fits);

  g_autofree MgSymmetries *symmetries = mg_symmetries_narrow (survey->symmetries, cover);

  return mg_count (cover, symmetries, options, count);
}
