/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-decide.h"

#include "mg-colouring.h"
#include "mg-deduction.h"
#include "mg-descent.h"
#include "mg-regions.h"
#include "mg-sweep.h"

/* Most questions are easy, so the cover search has a short try before anything is prepared. Then
 * come the steps of a grade and the proofs, and last the two searches, in turns of equal work:
 * either may be thousands of times faster than the other, and there is no telling which. */

#define TURN MG_WORK_MILLISECOND
#define LONGEST_TURN (20 * MG_WORK_MILLISECOND)
#define FIRST_DIVES 2

/* Where the order matters and the sweep has won, the cover search gets this many times as long. */
#define GRACE 4

static gboolean
spend (MgDecision *self, MgWork work)
{
  gboolean may = self->work_left > 0 && !mg_stop_is_due (self->stop);

  self->work_left -= may ? work : 0;
  return may;
}

static gboolean
try_briefly (MgDecision *self, MgCover *cover, MgFinds *finds)
{
  g_autoptr (MgDescent) descent = mg_descent_new (cover, finds);
  MgWork dive = mg_descent_measure_dive (descent);

  return spend (self, dive) && mg_descent_run (descent, MAX (TURN, FIRST_DIVES * dive), self->stop);
}

static gboolean
sweep_briefly (const MgDecision *self, const MgCover *cover, MgFinds *finds)
{
  g_autofree MgSymmetries *symmetries = mg_symmetries_narrow (self->symmetries, cover);
  g_autoptr (MgSweep) sweep =
      mg_cover_is_solved (cover) ? NULL : mg_sweep_new (cover, symmetries, finds);

  mg_finds_use_symmetries (finds, self->symmetries);
  return sweep != NULL && mg_sweep_run (sweep, TURN);
}

typedef struct
{
  MgSweep *sweep; /* nullable */
  MgWork work;
  gboolean is_done;
} SweepTurn;

static gpointer
run_sweep (gpointer data)
{
  SweepTurn *turn = data;

  turn->is_done = turn->sweep != NULL && mg_sweep_run (turn->sweep, turn->work);
  return NULL;
}

/* Side by side or not, each does the same work and so gets the same result. */
static void
take_turn (MgDecision *self, SweepTurn *turn, MgDescent *descent)
{
  GThread *thread = NULL;

  if (turn->sweep != NULL && turn->work > TURN && !self->is_alone)
    thread = g_thread_try_new ("sweep", run_sweep, turn, NULL);
  if (thread == NULL)
    run_sweep (turn);
  self->found_first = mg_descent_run (descent, turn->work, self->stop);
  g_clear_pointer (&thread, g_thread_join);
}

/* Sets @self->found_first if the solution is the cover search's. */
static gboolean
take_turns (MgDecision *self, MgCover *cover, MgFinds *finds)
{
  g_autofree MgSymmetries *symmetries = mg_symmetries_narrow (self->symmetries, cover);
  MgFinds swept = *finds;
  g_autoptr (MgSweep) sweep =
      mg_cover_is_solved (cover) ? NULL : mg_sweep_new (cover, symmetries, &swept);
  g_autoptr (MgDescent) descent = mg_descent_new (cover, finds);
  SweepTurn turn = { sweep, TURN };
  MgWork total = 0;

  while (!turn.is_done && !self->found_first && spend (self, turn.work))
    {
      take_turn (self, &turn, descent);
      total += turn.work;
      turn.work = CLAMP (total / 4, TURN, LONGEST_TURN);
    }

  if (self->wants_first && swept.n_found > 0 && !self->found_first)
    self->found_first = mg_descent_run (descent, GRACE * total, self->stop);
  for (guint i = 0; i < swept.n_found; i++)
    mg_finds_add (finds, &swept.solutions[i]);

  return turn.is_done || self->found_first || mg_finds_are_enough (finds);
}

static gboolean
is_refuted (const MgDecision *self, const MgCover *cover)
{
  return mg_cover_find_dead_end (cover) != MG_NO_TARGET || mg_regions_refute (cover) ||
         mg_colouring_refutes (cover, self->stop);
}

static gboolean
try_thoroughly (MgDecision *self, const MgCover *given, MgFinds *finds)
{
  g_autoptr (MgDeduction) deduction =
      mg_deduction_new (mg_cover_get_candidates (given), self->stop);
  MgCover *cover = mg_deduction_get_cover (deduction);

  for (guint i = 0; i < mg_cover_get_n_placed (given); i++)
    mg_cover_place (cover, mg_cover_get_placed (given, i));
  mg_deduction_run (deduction, (MgAllowance){ MG_GRADE_EXPERT });

  gboolean is_decided = is_refuted (self, cover) || take_turns (self, cover, finds);

  self->found_first &= mg_cover_get_n_placed (cover) == mg_cover_get_n_placed (given);
  return is_decided;
}

MgSolutions
mg_decide (MgDecision *self, MgCover *cover, MgFinds *finds)
{
  if (self->wants_number && sweep_briefly (self, cover, finds))
    return mg_finds_conclude (finds);

  self->found_first = try_briefly (self, cover, finds);
  if (self->found_first)
    return mg_finds_conclude (finds);

  /* Not before: a second solution that is near the first tells an author more than its image. */
  mg_finds_use_symmetries (finds, self->symmetries);
  if (mg_finds_are_enough (finds) ||
      (spend (self, 2 * TURN) && try_thoroughly (self, cover, finds)))
    return mg_finds_conclude (finds);

  return MG_SOLUTIONS_UNKNOWN;
}
