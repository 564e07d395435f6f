/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"
#include "mg-level.h"
#include "mg-stop.h"

G_BEGIN_DECLS

typedef struct
{
  MgGrade grade;
  guint effort; /* orders the levels of one grade; more is harder */
} MgRating;

/* Finds the lowest grade whose steps finish @level. Returns FALSE if stopped. */
gboolean mg_grader_rate (const MgLevel *level, const MgStop *stop, MgRating *rating);

G_END_DECLS
