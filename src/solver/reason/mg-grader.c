/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-grader.h"

#include "mg-deduction.h"

gboolean
mg_grader_rate (const MgLevel *level, const MgStop *stop, MgRating *rating)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, stop);

  *rating = (MgRating){ MG_GRADE_NONE };
  if (candidates == NULL)
    return FALSE;

  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);
  MgOutcome outcome = mg_deduction_run (deduction, (MgAllowance){ MG_GRADE_EXPERT });

  if (outcome.grade == MG_GRADE_NONE)
    return !mg_stop_is_due (stop);

  *rating = (MgRating){ outcome.grade, outcome.effort };
  return TRUE;
}
