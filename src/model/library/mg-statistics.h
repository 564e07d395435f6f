/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"

G_BEGIN_DECLS

/* Figures over an array of const MgEntryInfo *, in any order. See docs/daily.md. */

typedef struct
{
  guint n_solved;
  guint n_stars;
  guint64 best_milliseconds; /* both are over the levels' best times, and 0 if none is solved */
  guint64 median_milliseconds;
} MgTotals;

typedef struct
{
  guint current; /* in days */
  guint longest;
} MgStreaks;

/* The infos of a list of MgEntry, one for each id, valid until the main loop next runs. */
GPtrArray *mg_statistics_list_infos (GListModel *entries);

/* MG_GRADE_NONE stands for the levels that have no grade. */
MgTotals mg_statistics_total (const GPtrArray *infos, MgGrade grade);

/* @now is in the player's time zone. */
MgStreaks mg_statistics_count_streaks (const GPtrArray *infos, GDateTime *now);

G_END_DECLS
