/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-game.h"

G_BEGIN_DECLS

/* What the piece in hand was picked up for. */
typedef enum
{
  MG_ERRAND_UNKNOWN,
  MG_ERRAND_REARRANGE,
  MG_ERRAND_PLACE,
} MgErrand;

struct _MgGame
{
  GObject parent_instance;

  MgMode mode;
  MgLevel *level;
  MgHistory *history;
  const MgPosition *position;
  const MgPencil *pencil;
  MgSolver *solver;
  MgAudit *audit; /* of the position */
  MgJudge *judge;
  GArray *faulted; /* MgFit; see mg_game_fault() */
  MgTrayOrder order;
  MgHand hand;
  MgErrand errand;
  int spot_under_hand; /* by its piece */
  int selected;
  MgPoint aim;
  gboolean aiming;
  gboolean guided;
  gboolean solved;
  gboolean unsolvable;
};

void mg_game_emit_changed (MgGame *self);

/* mg_game_play(), with the @turned of "moved". */
gboolean mg_game_make_move (MgGame *self, MgMove move, int turned);

G_END_DECLS
