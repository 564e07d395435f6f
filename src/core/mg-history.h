/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pencil.h"

G_BEGIN_DECLS

/* The moves of a game, with unlimited undo and redo, and the position and marks they lead to. */
typedef struct _MgHistory MgHistory;

MgHistory *mg_history_new (MgLevel *level);
void mg_history_free (MgHistory *self);

/* The same pointers for as long as @self lives. */
const MgPosition *mg_history_get_position (const MgHistory *self);
const MgPencil *mg_history_get_pencil (const MgHistory *self);

/* Makes @move and forgets what could be redone. A move that is forbidden, or
 * that would change nothing, returns FALSE and leaves no trace. */
gboolean mg_history_push (MgHistory *self, MgMove move);

gboolean mg_history_can_undo (const MgHistory *self);
gboolean mg_history_can_redo (const MgHistory *self);
gboolean mg_history_undo (MgHistory *self);
gboolean mg_history_redo (MgHistory *self);

/* Fills the empty @moves with at most @max MgMove, and returns how many of them are done. A longer
 * history loses its most distant undos and redos, never its position or marks. @max is at least
 * twice as many moves as mg_pencil_spell() gives. */
guint mg_history_save (const MgHistory *self, guint max, GArray *moves);

/* Replaces the history. Returns FALSE, and changes nothing, if the rules forbid any of @moves. */
gboolean mg_history_restore (MgHistory *self, const GArray *moves, guint n_done);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgHistory, mg_history_free)

G_END_DECLS
