/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-session.h"

G_BEGIN_DECLS

/* Words for what is on screen. Rows, columns and pieces count from 1, pieces in tray order. */

char *mg_describe_title (MgSession *session);

/* "Medium · 6×6" */
char *mg_describe_kind_of_level (const MgEntryInfo *info);
guint mg_describe_piece_number (const MgPosition *position, guint piece);

/* "Row 2, column 3, clue blue, empty" */
char *mg_describe_cell (MgGame *game, MgCell cell);

/* "Row 1: blue, gap. Row 2: blue, white." and whether the piece needs a slot. */
char *mg_describe_piece (const MgLevel *level, guint piece, MgOrientation orientation);

/* "812 points in 2:05" */
char *mg_describe_result (MgChallenge result);

/* "Friday, December 25, 2026" for a Julian day. */
char *mg_describe_day (guint32 day);

G_END_DECLS
