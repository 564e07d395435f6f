/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-mural-plan.h"

G_BEGIN_DECLS

/* Stands in for a photograph: a sky that is flat above and shaded below, a sun, and mottled hills.
 * Its pixels last until the program ends. */
const MgPhoto *mg_landscape_get (void);

/* How true a plan is to the box-scaled middle of an opaque photo. */
typedef struct
{
  double psnr; /* in decibels */

  /* By how much neighbours differ more than in the photo, as a mean in Oklab, across the borders of
   * 6×6 panels. */
  double border_jump;
} MgFidelity;

MgFidelity mg_fidelity_measure (const MgMuralPlan *plan, const MgPhoto *photo);

G_END_DECLS
