/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"

G_BEGIN_DECLS

typedef enum
{
  MG_CHECK_STAGE_NONE,
  MG_CHECK_STAGE_SEARCHING,
  MG_CHECK_STAGE_STUMPED, /* the search is overdue, and goes on */
  MG_CHECK_STAGE_COUNTED,
  MG_CHECK_STAGE_SHOWN,
} MgCheckStage;

/* Check, in two presses: how many placed pieces Guided would call wrong, and then which. Each costs
 * as a press of Hint does. Supposed pieces are left out. A check ends when the pieces that it is
 * about change. Emits "changed". */
#define MG_TYPE_CHECKER (mg_checker_get_type ())
G_DECLARE_FINAL_TYPE (MgChecker, mg_checker, MG, CHECKER, GObject)

MgChecker *mg_checker_new (MgGame *game);

/* Whether a press would tell something new. */
gboolean mg_checker_can_press (MgChecker *self);
void mg_checker_press (MgChecker *self);
void mg_checker_dismiss (MgChecker *self);

/* Gives up a check that has no answer yet. */
void mg_checker_rest (MgChecker *self);

MgCheckStage mg_checker_get_stage (MgChecker *self);

/* From MG_CHECK_STAGE_COUNTED on. */
guint mg_checker_get_n_wrong (MgChecker *self);

G_END_DECLS
