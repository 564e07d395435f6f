/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-grade.h"
#include "mg-level.h"
#include "mg-origin.h"

G_BEGIN_DECLS

typedef enum
{
  MG_ENTRY_NEW,
  MG_ENTRY_STARTED,
  MG_ENTRY_SOLVED, /* at least once */
  MG_ENTRY_BROKEN, /* its level cannot be read */
} MgEntryState;

/* What is known of a level without reading it. Days are Julian days as in GDate, or 0 for none. */
typedef struct
{
  const char *title; /* as shown to the player */
  MgGrade grade;
  int width;
  int height;
  MgEntryState state;
  gboolean too_new;     /* it is broken only in that it needs a newer version of the game */
  gboolean in_progress; /* an attempt has moves and is not finished */
  guint n_placed;
  guint n_pieces; /* as mg_level_count_to_place() */
  guint stars;    /* these three are the best so far, or 0 */
  guint score;
  guint64 milliseconds;
  gint64 played_at;              /* Unix time in microseconds, or 0 */
  guint32 daily_day;             /* the day whose daily level this is */
  gboolean twist;                /* it is the twist of that day */
  guint32 solved_day;            /* the player's calendar day when it was first solved */
  int solved_utc_offset;         /* of their clock then, in seconds */
  guint64 unhinted_milliseconds; /* these two as in MgRecord */
  gboolean unaided;
} MgEntryInfo;

/* One level in a list. Levels with the same rules and different texts or colours have an entry
 * each, and share an id and their progress. Emits "changed" when its info has. */
#define MG_TYPE_ENTRY (mg_entry_get_type ())
G_DECLARE_FINAL_TYPE (MgEntry, mg_entry, MG, ENTRY, GObject)

const char *mg_entry_get_id (MgEntry *self);

/* Tells it from others with its id; see mg_store_dup_key(). It is the id if there can be none. */
const char *mg_entry_get_key (MgEntry *self);
const MgEntryInfo *mg_entry_get_info (MgEntry *self);

/* Of one of the player's own levels. */
MgOrigin mg_entry_get_origin (MgEntry *self);

/* The id of the player's pack that holds it, or NULL. Each pack has entries of its own. */
const char *mg_entry_get_shelf_id (MgEntry *self);

/* Whether it is part of a mural, and so has no place in a list of levels. */
gboolean mg_entry_is_panel (MgEntry *self);

/* Whether it has moves or a win to lose. */
gboolean mg_entry_is_played (MgEntry *self);

/* Reads the level on a worker, for a thumbnail. If it has been solved, @solution receives a newly
 * allocated fit for each piece, and otherwise NULL. Failure marks the entry as broken. */
void mg_entry_load_async (MgEntry *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
MgLevel *mg_entry_load_finish (MgEntry *self,
                               GAsyncResult *result,
                               MgSolution **solution,
                               GError **error);

G_END_DECLS
