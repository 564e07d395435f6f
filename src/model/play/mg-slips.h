/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"

G_BEGIN_DECLS

/* Finds the slips of a game, by the rules in docs/score.md. */
typedef struct _MgSlips MgSlips;

/* @excused (nullable) is what mg_slips_save() gave. @game must outlive the result. */
MgSlips *mg_slips_new (MgGame *game, const GArray *excused);
void mg_slips_free (MgSlips *self);

/* Call these on the game's "moved" and "changed". Each returns the number of new slips. */
guint mg_slips_follow_move (MgSlips *self, int turned);
guint mg_slips_look (MgSlips *self);

/* Whether the player has been shown any Guided verdict. */
gboolean mg_slips_saw_verdict (const MgSlips *self);

/* Appends to @excused, as MgMove, the latest @max fits that can no longer count. */
void mg_slips_save (const MgSlips *self, guint max, GArray *excused);

G_END_DECLS
