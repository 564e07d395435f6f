/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-solver.h"

G_BEGIN_DECLS

/* A level to draw, and what is known of it. */
typedef struct
{
  MgLevel *level;
  MgSolution *solution; /* nullable */
  MgGrade grade;
} MgExhibit;

/* An array of MgExhibit that owns their levels and solutions. */
GArray *mg_exhibits_new (void);
void mg_exhibits_add (GArray *exhibits, MgLevel *level);

/* Looks for the solution if @solve, and then, for a second or two at most, for the grade if
 * @rate. Returns what the first search found. Blocks. */
MgSolutions mg_exhibit_study (MgExhibit *self, gboolean solve, gboolean rate, const MgStop *stop);

G_END_DECLS
