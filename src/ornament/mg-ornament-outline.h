/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-random.h"
#include "mg-shape.h"

G_BEGIN_DECLS

/* What is cut from a rectangular board, in cells. All zeros leave it whole. */
typedef struct
{
  int top;          /* from each upper corner, along the edge */
  int bottom;       /* from each lower corner */
  gboolean notched; /* corners lose squares rather than triangles */
  gboolean holed;   /* the one, two or four cells in the middle are missing */
} MgOrnamentOutline;

/* A shaped outline that is nowhere narrower than two cells, or the whole board if it is small. */
MgOrnamentOutline mg_ornament_outline_pick (MgRandom *random, int width, int height);

gboolean mg_ornament_outline_contains (MgOrnamentOutline self, int width, int height, MgCell cell);

G_END_DECLS
