/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-finds.h"

G_BEGIN_DECLS

typedef struct
{
  const MgSymmetries *symmetries; /* the level's */
  const MgStop *stop;
  MgWork work_left;  /* it gives up when none is */
  gboolean is_alone; /* it must start no thread */

  /* Whether any solutions will do, so that the sweep may have the first try. */
  gboolean wants_number;

  /* Whether it is worth some more work to set @found_first. */
  gboolean wants_first;

  /* Set if the solution that was found is the first that the cover search would meet. */
  gboolean found_first;
} MgDecision;

/* Looks for the solutions that finish @cover, by every means, until @finds has enough or there are
 * no more. Two are wanted only where the cover holds nothing that a solution may lack. */
MgSolutions mg_decide (MgDecision *self, MgCover *cover, MgFinds *finds);

G_END_DECLS
