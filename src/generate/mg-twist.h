/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-daily-level.h"

G_BEGIN_DECLS

/* What a day's fifth level is like. It goes by the day of the week (docs/daily.md). */
typedef struct
{
  const MgRuleClass *rule;
  MgGrade grade;
  int width;
  int height;
} MgTwist;

MgTwist mg_twist_for_day (guint32 day);

/* As mg_daily_level_generate(). The title is the name of the picture. */
MgLevel *mg_twist_generate (guint32 day, const MgStop *stop, GError **error);

G_END_DECLS
