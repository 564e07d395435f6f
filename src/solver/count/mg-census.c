/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-census.h"

#include "mg-level-spec.h"

#define MAX_DEPTH (MG_MAX_PIECES + 1)
#define MAX_THREADS 64

/* Enough branches to keep threads evenly busy and progress moving. With neither to care for, a few
 * long runs are faster. */
#define N_BRANCHES 1024
#define N_BRANCHES_ALONE 2
#define PROGRESS_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)

/* A place in the tree. The root is branch 0. */
typedef struct
{
  guint parent;
  guint choice;
  guint depth;
} Branch;

struct _MgCensus
{
  const MgCensusFuncs *funcs;
  const MgCountOptions *options;
  GArray *branches; /* breadth first */
  guint first_leaf; /* the branches before this one were cut further */
  GAsyncQueue *finished_workers;
  int n_taken; /* these three are atomic */
  int n_finished;
  int status;
  _Atomic guint64 n_positions;
};

typedef struct
{
  MgCensus *census;
  gpointer walker;
  GThread *thread;
  guint path[MAX_DEPTH]; /* the branches that lead to the walker's place */
  guint depth;
  guint64 count;
} Worker;

static void
end_with (MgCensus *self, MgCountStatus status)
{
  g_atomic_int_compare_and_exchange (&self->status, MG_COUNT_DONE, status);
}

void
mg_census_overflow (MgCensus *self)
{
  end_with (self, MG_COUNT_TOO_LARGE);
}

void
mg_census_report (MgCensus *self, guint64 n_positions)
{
  self->n_positions += n_positions;
}

gboolean
mg_census_is_over (MgCensus *self)
{
  if (mg_stop_is_due (self->options->stop))
    end_with (self, MG_COUNT_STOPPED);
  return g_atomic_int_get (&self->status) != MG_COUNT_DONE;
}

/* Branches are visited in order, so @index is never above the walker's place. */
static void
walk_to (Worker *worker, guint index)
{
  const Branch *branches = &g_array_index (worker->census->branches, Branch, 0);
  guint depth = branches[index].depth;
  guint shared = depth;

  while (shared > 0 && (shared > worker->depth || worker->path[shared - 1] != index))
    {
      worker->path[--shared] = index;
      index = branches[index].parent;
    }

  for (guint i = shared; i < depth; i++)
    worker->census->funcs->choose (worker->walker, i, branches[worker->path[i]].choice);
  worker->depth = depth;
}

static void
count_here (Worker *worker)
{
  MgCensus *self = worker->census;

  worker->count = mg_census_add (self, worker->count, self->funcs->count (worker->walker));
}

static void
cut_branches (MgCensus *self, Worker *worker, guint n_wanted)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (guint));
  Branch root = { 0 };

  g_array_append_val (self->branches, root);
  while (self->first_leaf < MIN (self->branches->len, n_wanted) &&
         self->branches->len - self->first_leaf < n_wanted && !mg_census_is_over (self))
    {
      guint parent = self->first_leaf++;

      walk_to (worker, parent);
      g_array_set_size (choices, 0);
      if (!self->funcs->list_choices (worker->walker, choices))
        count_here (worker);

      for (guint i = 0; i < choices->len; i++)
        {
          Branch branch = { parent, g_array_index (choices, guint, i), worker->depth + 1 };

          g_array_append_val (self->branches, branch);
        }
    }
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  MgCensus *self = worker->census;

  for (;;)
    {
      guint index = self->first_leaf + g_atomic_int_add (&self->n_taken, 1);

      if (index >= self->branches->len || mg_census_is_over (self))
        break;
      walk_to (worker, index);
      count_here (worker);
      g_atomic_int_inc (&self->n_finished);
    }

  g_async_queue_push (self->finished_workers, worker);
  return NULL;
}

static Worker *
wait_for_worker (MgCensus *self)
{
  double n_leaves = MAX (self->branches->len - self->first_leaf, 1);
  Worker *worker;

  while ((worker = g_async_queue_timeout_pop (self->finished_workers, PROGRESS_INTERVAL)) == NULL)
    if (self->options->progress != NULL)
      self->options->progress (g_atomic_int_get (&self->n_finished) / n_leaves, self->n_positions,
                               self->options->progress_data);

  return worker;
}

/* The caller's thread works too, unless it has progress to report. It also stands in for any
 * thread that the system refuses. */
static void
start_worker (Worker *worker, gboolean is_last)
{
  if (!is_last || worker->census->options->progress != NULL)
    worker->thread = g_thread_try_new ("count", work, worker, NULL);
  if (worker->thread == NULL)
    work (worker);
}

MgCountStatus
mg_census_run (const MgCensusFuncs *funcs,
               gconstpointer search,
               guint max_walkers,
               const MgCountOptions *options,
               guint64 *count)
{
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_autoptr (GAsyncQueue) finished_workers = g_async_queue_new ();
  MgCensus self = { funcs, options, branches, .finished_workers = finished_workers };
  guint n_wanted = options->n_threads > 0 ? options->n_threads : g_get_num_processors ();
  guint n_workers = CLAMP (MIN (n_wanted, max_walkers), 1, MAX_THREADS);
  g_autofree Worker *workers = g_new0 (Worker, n_workers);
  guint64 total = 0;

  for (guint i = 0; i < n_workers; i++)
    workers[i] = (Worker){ &self, funcs->walker_new (search, &self, i) };

  cut_branches (&self, &workers[0],
                n_workers > 1 || options->progress != NULL ? N_BRANCHES : N_BRANCHES_ALONE);
  for (guint i = 0; i < n_workers; i++)
    start_worker (&workers[i], i == n_workers - 1);

  for (guint i = 0; i < n_workers; i++)
    {
      Worker *worker = wait_for_worker (&self);

      g_clear_pointer (&worker->thread, g_thread_join);
      funcs->walker_free (worker->walker);
      total = mg_census_add (&self, total, worker->count);
    }

  if (self.status == MG_COUNT_DONE)
    *count = total;
  return self.status;
}
