/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"
#include "mg-score.h"
#include "mg-verdict.h"

G_BEGIN_DECLS

/* Words for what is on screen. Rows, columns and pieces count from 1, pieces in tray order. */

/* On one line, and never empty. @title is nullable. */
char *mg_describe_title (const char *title);

/* "Medium · 6×6" */
char *mg_describe_kind_of_level (MgGrade grade, int width, int height);
guint mg_describe_piece_number (const MgPosition *position, guint piece);

/* "Row 2, column 3, clue blue, empty". @level gives the colours, and @verdict is that of the piece
 * on
 * @cell. */
char *mg_describe_cell (const MgLevel *level,
                        const MgPosition *position,
                        MgCell cell,
                        MgVerdict verdict);

/* "3 to place", or "12 cells left" where pieces may be left over. */
char *mg_describe_remaining (const MgPosition *position);

/* "3 of 8 placed", with the count of mg_level_count_to_place(). */
char *mg_describe_placed (guint n_placed, guint n_to_place);

/* "Row 1: blue, gap. Row 2: blue, white." and whether the piece needs a slot. */
char *mg_describe_piece (const MgLevel *level, guint piece, MgOrientation orientation);

/* "812 points in 2:05" */
char *mg_describe_result (MgChallenge result);

G_END_DECLS
