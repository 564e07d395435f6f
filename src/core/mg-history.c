/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-history.h"

struct _MgHistory
{
  MgPosition *position;
  GArray *moves;
  guint n_done;
};

static const MgMove restart = { MG_MOVE_RESTART };

MgHistory *
mg_history_new (MgLevel *level)
{
  MgHistory *self = g_new0 (MgHistory, 1);

  self->position = mg_position_new (level);
  self->moves = g_array_new (FALSE, FALSE, sizeof (MgMove));

  return self;
}

void
mg_history_free (MgHistory *self)
{
  mg_position_free (self->position);
  g_array_unref (self->moves);
  g_free (self);
}

const MgPosition *
mg_history_get_position (const MgHistory *self)
{
  return self->position;
}

/* Putting a piece back where it lay would only make it the newest, which is not worth an undo. */
static gboolean
is_put_back (const MgPosition *position, MgMove move)
{
  const MgLevel *level = mg_position_get_level (position);

  if (move.type != MG_MOVE_PLACE || move.piece >= level->n_pieces ||
      !mg_position_is_placed (position, move.piece))
    return FALSE;

  MgFit fit = mg_position_get_fit (position, move.piece);

  return fit.x == move.x && fit.y == move.y && fit.orientation == move.orientation;
}

gboolean
mg_history_push (MgHistory *self, MgMove move)
{
  g_autoptr (MgPosition) before = mg_position_copy (self->position);

  if (is_put_back (before, move) || !mg_position_apply (self->position, move) ||
      mg_position_equal (before, self->position))
    return FALSE;

  g_array_set_size (self->moves, self->n_done++);
  g_array_append_val (self->moves, move);

  return TRUE;
}

gboolean
mg_history_can_undo (const MgHistory *self)
{
  return self->n_done > 0;
}

gboolean
mg_history_can_redo (const MgHistory *self)
{
  return self->n_done < self->moves->len;
}

/* Moves take nanoseconds, so undo replays the game and no move needs an inverse. */
gboolean
mg_history_undo (MgHistory *self)
{
  if (!mg_history_can_undo (self))
    return FALSE;

  self->n_done--;
  mg_position_apply (self->position, restart);
  for (guint i = 0; i < self->n_done; i++)
    mg_position_apply (self->position, g_array_index (self->moves, MgMove, i));

  return TRUE;
}

gboolean
mg_history_redo (MgHistory *self)
{
  if (!mg_history_can_redo (self))
    return FALSE;

  return mg_position_apply (self->position, g_array_index (self->moves, MgMove, self->n_done++));
}
