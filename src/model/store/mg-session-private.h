/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-progress.h"
#include "mg-session.h"
#include "mg-timer.h"

G_BEGIN_DECLS

/* A session that saves to @entry. @progress (nullable) has been checked against @level. Nothing is
 * saved until mg_session_note_opened(). */
MgSession *mg_session_resume (MgEntry *entry,
                              MgLevel *level,
                              MgGrade grade,
                              const MgProgress *progress);

/* Saves to @entry, which has the same id, from now on. */
void mg_session_set_entry (MgSession *self, MgEntry *entry);

/* Takes in what another process has saved: its records, and its attempt if that is the later. */
void mg_session_catch_up (MgSession *self, const MgProgress *progress);

/* Saves it as the latest played, and as the level of @daily_day unless that is 0. */
void mg_session_note_opened (MgSession *self, guint32 daily_day);

/* Saves the time that has passed since the last save, if any. */
void mg_session_save_time (MgSession *self);

/* For tests, before it runs. */
void mg_session_set_clock (MgSession *self, MgClockFunc clock);

G_END_DECLS
