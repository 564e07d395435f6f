/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-exhibit.h"

#define GRADE_MICROSECONDS ((gint64) 2 * G_USEC_PER_SEC)

static void
clear_exhibit (gpointer data)
{
  MgExhibit *exhibit = data;

  mg_level_unref (exhibit->level);
  g_free (exhibit->solution);
}

GArray *
mg_exhibits_new (void)
{
  GArray *exhibits = g_array_new (FALSE, FALSE, sizeof (MgExhibit));

  g_array_set_clear_func (exhibits, clear_exhibit);
  return exhibits;
}

void
mg_exhibits_add (GArray *exhibits, MgLevel *level)
{
  g_array_append_vals (exhibits, &(MgExhibit){ mg_level_ref (level) }, 1);
}

static MgGrade
find_grade (MgSolver *solver, const MgStop *stop)
{
  gint64 deadline = g_get_monotonic_time () + GRADE_MICROSECONDS;
  MgStop sooner = { .deadline = stop->deadline > 0 ? MIN (stop->deadline, deadline) : deadline };
  MgRating rating;

  return mg_solver_rate (solver, &sooner, &rating) ? rating.grade : MG_GRADE_NONE;
}

MgSolutions
mg_exhibit_study (MgExhibit *self, gboolean solve, gboolean rate, const MgStop *stop)
{
  g_autoptr (MgSolver) solver = mg_solver_new (self->level);
  g_autofree MgSolution *solution = g_new (MgSolution, 1);
  MgSolutions found = solve ? mg_solver_solve (solver, stop, solution) : MG_SOLUTIONS_UNKNOWN;

  if (found > MG_SOLUTIONS_NONE)
    self->solution = g_steal_pointer (&solution);
  if (rate)
    self->grade = find_grade (solver, stop);

  return found;
}
