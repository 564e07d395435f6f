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
  MgTally tally = mg_deduction_run (deduction, (MgAllowance){ MG_GRADE_EXPERT });

  if (tally.grade == MG_GRADE_NONE)
    return !mg_stop_is_due (stop);

  *rating = (MgRating){ tally.grade, tally.effort };
  return TRUE;
}
