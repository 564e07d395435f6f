/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-score.h"
#include "mg-tray-order.h"

G_BEGIN_DECLS

#define MG_PROGRESS_VERSION 2
#define MG_PROGRESS_MAX_MOVES 100000 /* in each list */
#define MG_PROGRESS_MAX_BYTES (4 << 20)

/* What outlasts an attempt. Days are Julian days as in GDate, or 0 for none. */
typedef struct
{
  MgGrade grade;
  guint32 daily_day;
  gint64 played_at;      /* Unix time in microseconds */
  guint32 solved_day;    /* of the first win */
  int solved_utc_offset; /* of the player's clock then, in seconds */
  guint stars;           /* these three are each the best of any win, or 0 */
  guint score;
  guint64 milliseconds;
  MgChallenge challenge;         /* the latest from a friend */
  guint64 unhinted_milliseconds; /* the best of the wins without a hint or a check, or 0 */
  gboolean unaided;              /* some win had no help at all */
  gboolean twist; /* it is the twist of @daily_day, and not that day's level of @grade */
} MgRecord;

/* All that is saved about one level (docs/saved-games.md). Once it is filled in it is not changed,
 * so threads may share it. The lists hold MgMove and are never NULL. */
typedef struct
{
  char id[MG_LEVEL_ID_LENGTH + 1];
  char *title; /* names the level if its own file is damaged */
  MgRecord record;
  GArray *solution; /* the latest win, or empty */

  MgTally tally;
  gboolean finished;
  GArray *moves;
  guint n_done;      /* the rest can be redone */
  guint n_placed;    /* after the moves that are done */
  GArray *excused;   /* fits that can no longer count as a slip */
  MgTrayOrder order; /* empty if it is as dealt; not checked against the level */
} MgProgress;

MgProgress *mg_progress_new (const char *id, const char *title);
MgProgress *mg_progress_ref (MgProgress *self);
void mg_progress_unref (MgProgress *self);

/* Reads the progress of the level @id. Any bytes are safe to pass. If @level is given, the moves
 * are also checked against it. An error is in MG_LEVEL_ERROR. */
MgProgress *mg_progress_read (GBytes *contents, const char *id, MgLevel *level, GError **error);

/* Of a file that mg_progress_read() refuses, each record that is valid, with no attempt. NULL if it
 * is not progress of the level @id at all. */
MgProgress *mg_progress_salvage (GBytes *contents, const char *id, MgLevel *level);

/* Improves @self with whatever @other does better, or alone has. */
void mg_record_merge (MgRecord *self, const MgRecord *other);

/* Improves @self with a win. */
void mg_record_add_win (MgRecord *self, MgTally tally, MgScore score);

/* Whether @self was played after @other. A time still to come is a wrong clock's, and never is. */
gboolean mg_record_is_later (const MgRecord *self, const MgRecord *other);

/* The best records of both, with the attempt that was played last, or else that of @ours. */
MgProgress *mg_progress_merge (const MgProgress *ours, const MgProgress *theirs);

/* In the lowest version that holds it. The result can be read back as long as no list is longer
 * than MG_PROGRESS_MAX_MOVES. */
char *mg_progress_write (const MgProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgProgress, mg_progress_unref)

G_END_DECLS
