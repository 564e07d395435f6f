/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-judge.h"

#include "mg-search-task.h"

/* Knowing that a level has one solution only saves later searches, so it is not worth long. */
#define SURVEY_SECONDS 3

typedef struct
{
  guint piece;
  MgFit fit;
  MgVerdict verdict;
} Entry;

typedef struct
{
  MgSolver *solver;
  MgFit fixed[MG_MAX_PIECES];
  guint n_fixed;
  MgSolutions found;
} Search;

struct _MgJudge
{
  GObject parent_instance;

  MgSolver *solver;
  MgLevel *level; /* the solver's */
  MgSolutions solutions;
  GCancellable *survey;

  /* The placed pieces, oldest first. Each verdict rests on those before it, so they are settled in
   * order, and @search is always about the first that is not. */
  Entry entries[MG_MAX_PIECES];
  guint n_entries;
  guint n_settled;
  GCancellable *search;

  guint patience_id;
  gboolean stumped;
  gboolean resting;
};

G_DEFINE_FINAL_TYPE (MgJudge, mg_judge, G_TYPE_OBJECT)

static guint changed_signal;

static void settle (MgJudge *self);

static Search *
search_new (MgSolver *solver)
{
  Search *search = g_new0 (Search, 1);

  search->solver = mg_solver_ref (solver);
  return search;
}

static void
search_free (gpointer data)
{
  Search *search = data;

  mg_solver_unref (search->solver);
  g_free (search);
}

static void
cancel_search (MgJudge *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

static void
stop_waiting (MgJudge *self)
{
  g_clear_handle_id (&self->patience_id, g_source_remove);
  self->stumped = FALSE;
}

static void
stumped_cb (gpointer data)
{
  MgJudge *self = data;

  self->patience_id = 0;
  self->stumped = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
solve (gpointer data, const MgStop *stop)
{
  Search *search = data;

  search->found = mg_solver_find (search->solver, search->fixed, search->n_fixed, stop, NULL);
}

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Search *search = mg_search_task_finish (result);
  MgJudge *self = user_data;

  if (search == NULL)
    return;

  gboolean correct = search->found == MG_SOLUTIONS_ONE;

  g_clear_object (&self->search);
  self->entries[self->n_settled++].verdict = correct ? MG_VERDICT_CORRECT : MG_VERDICT_INCORRECT;
  settle (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The correct pieces so far, and the first that is not settled. */
static guint
list_question (MgJudge *self, MgFit *fits)
{
  guint n_fits = 0;

  for (guint i = 0; i <= self->n_settled; i++)
    if (i == self->n_settled || self->entries[i].verdict == MG_VERDICT_CORRECT)
      fits[n_fits++] = self->entries[i].fit;

  return n_fits;
}

static void
start_search (MgJudge *self)
{
  Search *search = search_new (self->solver);

  search->n_fixed = list_question (self, search->fixed);
  self->search = g_cancellable_new ();
  mg_search_task_run (solve, search, search_free, 0, self->search, solved_cb, self);
  if (self->patience_id == 0 && !self->stumped)
    self->patience_id = g_timeout_add_once (MG_PATIENCE_MILLISECONDS, stumped_cb, self);
}

static MgVerdict
judge_without_search (MgJudge *self, MgFit fit)
{
  MgFit fits[MG_MAX_PIECES];
  MgSolutions found = mg_solver_recall (self->solver, fits, list_question (self, fits), NULL);

  if (found == MG_SOLUTIONS_ONE)
    return MG_VERDICT_CORRECT;
  if (found == MG_SOLUTIONS_NONE || !mg_level_allows (self->level, fit))
    return MG_VERDICT_INCORRECT;
  return MG_VERDICT_UNKNOWN;
}

static void
settle (MgJudge *self)
{
  for (; self->n_settled < self->n_entries; self->n_settled++)
    {
      Entry *entry = &self->entries[self->n_settled];

      entry->verdict = judge_without_search (self, entry->fit);
      if (entry->verdict == MG_VERDICT_UNKNOWN)
        {
          if (self->search == NULL && !self->resting)
            start_search (self);
          return;
        }
      cancel_search (self);
    }
  stop_waiting (self);
}

static void
survey (gpointer data, const MgStop *stop)
{
  Search *search = data;

  search->found = mg_solver_classify (search->solver, stop, NULL, NULL);
}

static void
surveyed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Search *search = mg_search_task_finish (result);
  MgJudge *self = user_data;

  if (search == NULL)
    return;

  self->solutions = search->found;
  settle (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_survey (MgJudge *self)
{
  g_clear_object (&self->survey);
  self->survey = g_cancellable_new ();
  mg_search_task_run (survey, search_new (self->solver), search_free, SURVEY_SECONDS, self->survey,
                      surveyed_cb, self);
}

static void
mg_judge_finalize (GObject *object)
{
  MgJudge *self = MG_JUDGE (object);

  cancel_search (self);
  stop_waiting (self);
  g_cancellable_cancel (self->survey);
  g_object_unref (self->survey);
  mg_solver_unref (self->solver);

  G_OBJECT_CLASS (mg_judge_parent_class)->finalize (object);
}

static void
mg_judge_class_init (MgJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_judge_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_judge_init (MgJudge *self)
{
}

MgJudge *
mg_judge_new (MgSolver *solver)
{
  MgJudge *self = g_object_new (MG_TYPE_JUDGE, NULL);

  self->solver = mg_solver_ref (solver);
  self->level = mg_solver_get_level (solver);
  start_survey (self);

  return self;
}

void
mg_judge_update (MgJudge *self, const MgPosition *position)
{
  g_return_if_fail (MG_IS_JUDGE (self));

  guint n_placed = position != NULL ? mg_position_get_n_placed (position) : 0;
  guint n_same = 0;

  for (guint i = 0; i < n_placed; i++)
    {
      Entry *entry = &self->entries[i];
      guint piece = mg_position_get_placed (position, i);
      MgFit fit = mg_position_get_fit (position, piece);

      if (n_same == i && i < self->n_entries && mg_level_fits_equal (self->level, entry->fit, fit))
        n_same++;
      else if (mg_level_allows (self->level, fit))
        entry->verdict = MG_VERDICT_UNKNOWN;
      else
        entry->verdict = MG_VERDICT_INCORRECT;
      entry->piece = piece;
      entry->fit = fit;
    }

  self->n_entries = n_placed;
  if (n_same <= self->n_settled)
    {
      self->n_settled = n_same;
      cancel_search (self);
    }
  settle (self);
}

MgVerdict
mg_judge_get_verdict (MgJudge *self, guint piece)
{
  g_return_val_if_fail (MG_IS_JUDGE (self), MG_VERDICT_UNKNOWN);

  for (guint i = 0; i < self->n_entries; i++)
    if (self->entries[i].piece == piece)
      return self->entries[i].verdict;

  return MG_VERDICT_UNKNOWN;
}

MgSolutions
mg_judge_get_solutions (MgJudge *self)
{
  g_return_val_if_fail (MG_IS_JUDGE (self), MG_SOLUTIONS_UNKNOWN);

  return self->solutions;
}

gboolean
mg_judge_is_stumped (MgJudge *self)
{
  return self->stumped;
}

void
mg_judge_set_resting (MgJudge *self, gboolean resting)
{
  if (self->resting == resting)
    return;

  self->resting = resting;
  if (resting)
    {
      cancel_search (self);
      g_clear_handle_id (&self->patience_id, g_source_remove);
      g_cancellable_cancel (self->survey);
      return;
    }

  if (self->solutions == MG_SOLUTIONS_UNKNOWN)
    start_survey (self);
  if (self->n_settled < self->n_entries)
    start_search (self);
}
