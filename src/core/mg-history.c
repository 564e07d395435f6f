/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-history.h"

struct _MgHistory
{
  MgPosition *position;
  MgPencil *pencil;
  GArray *moves;
  guint n_done;
};

static const MgMove restart = { MG_MOVE_RESTART };

MgHistory *
mg_history_new (MgLevel *level)
{
  MgHistory *self = g_new0 (MgHistory, 1);

  self->position = mg_position_new (level);
  self->pencil = mg_pencil_new (self->position);
  self->moves = g_array_new (FALSE, FALSE, sizeof (MgMove));

  return self;
}

void
mg_history_free (MgHistory *self)
{
  mg_pencil_free (self->pencil);
  mg_position_free (self->position);
  g_array_unref (self->moves);
  g_free (self);
}

const MgPosition *
mg_history_get_position (const MgHistory *self)
{
  return self->position;
}

const MgPencil *
mg_history_get_pencil (const MgHistory *self)
{
  return self->pencil;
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
  gboolean changes_marks = move.type == MG_MOVE_RESTART ? !mg_pencil_is_blank (self->pencil)
                                                        : !mg_move_is_of_pieces (move);

  if (is_put_back (before, move) || !mg_pencil_apply (self->pencil, move) ||
      (!changes_marks && mg_position_equal (before, self->position)))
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
replay (MgPencil *pencil, const GArray *moves, guint count)
{
  mg_pencil_apply (pencil, restart);
  for (guint i = 0; i < count; i++)
    if (!mg_pencil_apply (pencil, g_array_index (moves, MgMove, i)))
      return FALSE;

  return TRUE;
}

/* Moves take nanoseconds, so undo replays the game and no move needs an inverse. */
gboolean
mg_history_undo (MgHistory *self)
{
  if (!mg_history_can_undo (self))
    return FALSE;

  return replay (self->pencil, self->moves, --self->n_done);
}

gboolean
mg_history_redo (MgHistory *self)
{
  if (!mg_history_can_redo (self))
    return FALSE;

  return mg_pencil_apply (self->pencil, g_array_index (self->moves, MgMove, self->n_done++));
}

/* Fills @moves with a few that together do what the first @count of @self do. */
static void
abridge (const MgHistory *self, guint count, GArray *moves)
{
  g_autoptr (MgPosition) position = mg_position_copy (self->position);
  g_autoptr (MgPencil) pencil = mg_pencil_new (position);

  replay (pencil, self->moves, count);
  g_array_set_size (moves, 0);
  mg_pencil_spell (pencil, moves);
}

guint
mg_history_save (const MgHistory *self, guint max, GArray *moves)
{
  g_return_val_if_fail (moves->len == 0, 0);

  guint end = MIN (self->moves->len, MAX (self->n_done + max / 2, max));
  guint start = 0;

  /* The abridged part takes room too, and how much depends on where it ends. */
  while (moves->len + end - start > max && start < self->n_done)
    {
      start = MIN (moves->len + end - max, self->n_done);
      abridge (self, start, moves);
    }
  if (end > 0)
    g_array_append_vals (moves, &g_array_index (self->moves, MgMove, start), end - start);

  return moves->len - (end - self->n_done);
}

gboolean
mg_history_restore (MgHistory *self, const GArray *moves, guint n_done)
{
  g_autoptr (MgPosition) position = mg_position_copy (self->position);
  g_autoptr (MgPencil) trial = mg_pencil_new (position);

  if (n_done > moves->len || !replay (trial, moves, moves->len))
    return FALSE;

  g_array_set_size (self->moves, 0);
  g_array_append_vals (self->moves, moves->data, moves->len);
  self->n_done = n_done;

  return replay (self->pencil, self->moves, n_done);
}
