/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"
#include "mg-walk.h"

G_BEGIN_DECLS

typedef enum
{
  MG_HINT_STAGE_NONE,
  MG_HINT_STAGE_THINKING, /* a worker is looking for the hint */
  MG_HINT_STAGE_STUMPED,  /* it still is, and the hint is overdue */
  MG_HINT_STAGE_WHERE,
  MG_HINT_STAGE_WALK, /* the wrong ways are being refuted */
  MG_HINT_STAGE_WHY,  /* the move is shown */
} MgHintStage;

/* Gives the hints of one game, a beat a press: where to look, why, and then the move is made. A
 * hint ends as soon as a piece on the board changes.
 *
 * Signals:
 *   "changed"  the stage or the beat
 *   "told"     the player was given one of the three parts of a hint */
#define MG_TYPE_HINTER (mg_hinter_get_type ())
G_DECLARE_FINAL_TYPE (MgHinter, mg_hinter, MG, HINTER, GObject)

MgHinter *mg_hinter_new (MgGame *game);
MgGame *mg_hinter_get_game (MgHinter *self);

void mg_hinter_press (MgHinter *self);
void mg_hinter_dismiss (MgHinter *self);

/* Gives up a hint that has not been found yet. */
void mg_hinter_rest (MgHinter *self);

/* What a stumped hinter offers: mg_game_rewind(), for the price of a press. */
gboolean mg_hinter_can_rewind (MgHinter *self);
void mg_hinter_rewind (MgHinter *self);

MgHintStage mg_hinter_get_stage (MgHinter *self);

/* NULL until the stage is MG_HINT_STAGE_WHERE. */
const MgHint *mg_hinter_get_hint (MgHinter *self);

/* For the button that presses it: what the next press does. */
const char *mg_hinter_get_label (MgHinter *self);

/* The beat on show. NULL while the hint is. */
const MgBeat *mg_hinter_get_beat (MgHinter *self);

/* Moves among the beats of the why, and never makes the move. */
gboolean mg_hinter_can_turn (MgHinter *self, int step);
void mg_hinter_turn (MgHinter *self, int step);

/* What the present beat or stage says, to the eye or to a screen reader. */
char *mg_hinter_dup_text (MgHinter *self);
char *mg_hinter_dup_speech (MgHinter *self);

G_END_DECLS
