/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-statistics.h"
#include "mg-store.h"

G_BEGIN_DECLS

/* The daily challenge: which day it is, and how the player has done (docs/daily.md). Days are
 * Julian days as in GDate. It looks at the clock as each minute begins.
 *
 * Signals:
 *   "changed"  it is another day or time zone, or the results may have changed */
#define MG_TYPE_DAILY (mg_daily_get_type ())
G_DECLARE_FINAL_TYPE (MgDaily, mg_daily, MG, DAILY, GObject)

/* Wherever a grade picks one of a day's levels, this picks the twist, which so comes first. */
#define MG_DAILY_TWIST MG_GRADE_NONE

/* Returns the present time in the player's time zone. */
typedef GDateTime *(*MgNowFunc) (void);

MgDaily *mg_daily_new (MgStore *store);
MgDaily *mg_daily_new_with_clock (MgStore *store, MgNowFunc clock);

/* Looks at the clock without waiting for the next minute. */
void mg_daily_check_clock (MgDaily *self);

guint32 mg_daily_get_today (MgDaily *self);
MgStreaks mg_daily_get_streaks (MgDaily *self);

/* NULL for a level that has never been opened. Valid until the main loop next runs. */
const MgEntryInfo *mg_daily_get_info (MgDaily *self, guint32 day, MgGrade grade);

gboolean mg_daily_is_solved (MgDaily *self, guint32 day, MgGrade grade);

/* The solved level that stands for @day: its twist, or else the hardest. NULL if there is none. */
MgEntry *mg_daily_get_picture (MgDaily *self, guint32 day);

/* Finds the first unsolved level after that of @info on the same day, going round if need be. */
gboolean mg_daily_find_next (MgDaily *self, const MgEntryInfo *info, MgGrade *grade);

/* "Twist" or the name of the grade. */
const char *mg_daily_get_label (MgGrade grade);

/* Resumes the level, or generates it on a worker. */
void mg_daily_open_async (MgDaily *self,
                          guint32 day,
                          MgGrade grade,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
MgSession *mg_daily_open_finish (MgDaily *self, GAsyncResult *result, GError **error);

/* A few lines to share, which give nothing of the level away. @session is a finished daily. */
char *mg_daily_describe_result (MgDaily *self, MgSession *session);

G_END_DECLS
