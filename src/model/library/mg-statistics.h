/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"

G_BEGIN_DECLS

/* Figures over an array of const MgEntryInfo *, in any order. See docs/daily.md. */

typedef struct
{
  guint n_solved;
  guint n_stars;
  guint n_unaided;
} MgTotals;

/* Over the best times without hints of the levels of one grade and size. */
typedef struct
{
  MgGrade grade;
  int width; /* a board and the same on its side are one size, and this is the longer side */
  int height;
  guint n_levels;
  guint64 best_milliseconds;
  guint64 median_milliseconds;
} MgTimes;

typedef struct
{
  guint current; /* in days */
  guint longest;
} MgStreaks;

/* The infos of a list of MgEntry, one for each id, valid until the main loop next runs. */
GPtrArray *mg_statistics_list_infos (GListModel *entries);

/* MG_GRADE_NONE stands for the levels that have no grade. */
MgTotals mg_statistics_total (const GPtrArray *infos, MgGrade grade);

/* An array of MgTimes, by grade and then size. A size other than that of the grade's daily level
 * is listed only once it has a few times to compare. */
GArray *mg_statistics_list_times (const GPtrArray *infos);

/* The time that stands for a solved level: the best without hints, or else the best. */
guint64 mg_statistics_get_time (const MgEntryInfo *info);

/* @now is in the player's time zone. */
MgStreaks mg_statistics_count_streaks (const GPtrArray *infos, GDateTime *now);

G_END_DECLS
