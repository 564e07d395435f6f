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

static gboolean
apply (MgPosition *position, MgMove move)
{
  return !mg_move_is_of_pieces (move) || mg_position_apply (position, move);
}

gboolean
mg_history_push (MgHistory *self, MgMove move)
{
  g_autoptr (MgPosition) before = mg_position_copy (self->position);

  if (is_put_back (before, move) || !apply (self->position, move) ||
      (mg_move_is_of_pieces (move) && mg_position_equal (before, self->position)))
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

static gboolean
replay (MgPosition *position, const GArray *moves, guint count)
{
  mg_position_apply (position, restart);
  for (guint i = 0; i < count; i++)
    if (!apply (position, g_array_index (moves, MgMove, i)))
      return FALSE;

  return TRUE;
}

/* Moves take nanoseconds, so undo replays the game and no move needs an inverse. */
gboolean
mg_history_undo (MgHistory *self)
{
  if (!mg_history_can_undo (self))
    return FALSE;

  return replay (self->position, self->moves, --self->n_done);
}

gboolean
mg_history_redo (MgHistory *self)
{
  if (!mg_history_can_redo (self))
    return FALSE;

  return apply (self->position, g_array_index (self->moves, MgMove, self->n_done++));
}

/* Appends one move for each piece, which together do what the first @count of @self do. */
static void
abridge (const MgHistory *self, guint count, GArray *moves)
{
  g_autoptr (MgPosition) position = mg_position_copy (self->position);

  replay (position, self->moves, count);
  for (guint piece = 0; piece < mg_position_get_level (position)->n_pieces; piece++)
    if (!mg_position_is_placed (position, piece))
      {
        MgMove move = mg_move_to_tray (piece, mg_position_get_fit (position, piece).orientation);

        g_array_append_val (moves, move);
      }

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);
      MgMove move = mg_move_place (piece, mg_position_get_fit (position, piece));

      g_array_append_val (moves, move);
    }
}

guint
mg_history_save (const MgHistory *self, guint max, GArray *moves)
{
  g_return_val_if_fail (max >= 4 * MG_MAX_PIECES && moves->len == 0, 0);

  guint end = MIN (self->moves->len, MAX (self->n_done + max / 2, max));
  guint start = 0;

  if (end > max)
    {
      start = end - max + mg_position_get_level (self->position)->n_pieces;
      abridge (self, start, moves);
    }
  if (end > 0)
    g_array_append_vals (moves, &g_array_index (self->moves, MgMove, start), end - start);

  return moves->len - (end - self->n_done);
}

gboolean
mg_history_restore (MgHistory *self, const GArray *moves, guint n_done)
{
  g_autoptr (MgPosition) trial = mg_position_copy (self->position);

  if (n_done > moves->len || !replay (trial, moves, moves->len))
    return FALSE;

  g_array_set_size (self->moves, 0);
  g_array_append_vals (self->moves, moves->data, moves->len);
  self->n_done = n_done;

  return replay (self->position, self->moves, n_done);
}
