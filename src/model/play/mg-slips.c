/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-slips.h"

/* A slip is the price of learning that a fit is wrong. Each fit is therefore paid for once, however
 * it comes to be on the board, and whenever its verdict is first shown. */
struct _MgSlips
{
  MgGame *game;
  GArray *excused;                /* MgMove, as describe() gives them */
  MgVerdict shown[MG_MAX_PIECES]; /* the Guided verdicts at the last look */

  /* A piece that already had its verdict and is being turned where it lies. */
  int turning;
  MgMove turned_to;
  gboolean was_correct;
};

static gboolean
moves_equal (MgMove a, MgMove b)
{
  return a.type == b.type && a.piece == b.piece && a.orientation == b.orientation && a.x == b.x &&
         a.y == b.y;
}

/* The same for all pieces and orientations that look alike on the board. */
static MgMove
describe (const MgSlips *self, guint piece)
{
  const MgKind *kind = mg_level_get_kind (mg_game_get_level (self->game), piece);
  MgFit fit = mg_position_get_fit (mg_game_get_position (self->game), piece);

  fit.orientation = kind->looks_like[fit.orientation];
  return mg_move_place (kind->first_piece, fit);
}

/* Returns FALSE if it was excused already. */
static gboolean
excuse (MgSlips *self, MgMove place)
{
  for (guint i = self->excused->len; i > 0; i--)
    if (moves_equal (g_array_index (self->excused, MgMove, i - 1), place))
      return FALSE;

  g_array_append_val (self->excused, place);
  return TRUE;
}

MgSlips *
mg_slips_new (MgGame *game, const GArray *excused)
{
  MgSlips *self = g_new0 (MgSlips, 1);

  self->game = game;
  self->turning = MG_NO_PIECE;
  self->excused = g_array_new (FALSE, FALSE, sizeof (MgMove));
  if (excused != NULL)
    g_array_append_vals (self->excused, excused->data, excused->len);

  return self;
}

void
mg_slips_free (MgSlips *self)
{
  g_array_unref (self->excused);
  g_free (self);
}

/* Whether the player turned a correct piece until it was red, and has gone on to another. */
static gboolean
was_left_red (const MgSlips *self)
{
  return self->turning != MG_NO_PIECE && self->was_correct &&
         self->shown[self->turning] == MG_VERDICT_INCORRECT &&
         mg_position_is_placed (mg_game_get_position (self->game), self->turning) &&
         moves_equal (describe (self, self->turning), self->turned_to);
}

guint
mg_slips_follow_move (MgSlips *self, int turned)
{
  guint n_slips = 0;

  if (turned != self->turning)
    {
      gboolean judged = turned != MG_NO_PIECE && self->shown[turned] != MG_VERDICT_UNKNOWN;

      n_slips = was_left_red (self);
      self->turning = judged ? turned : MG_NO_PIECE;
      self->was_correct = judged && self->shown[turned] == MG_VERDICT_CORRECT;
    }

  if (self->turning != MG_NO_PIECE)
    {
      self->turned_to = describe (self, self->turning);
      excuse (self, self->turned_to);
    }

  return n_slips;
}

guint
mg_slips_look (MgSlips *self)
{
  guint n_slips = 0;

  for (guint piece = 0; piece < mg_game_get_level (self->game)->n_pieces; piece++)
    {
      MgVerdict before = self->shown[piece];

      self->shown[piece] = mg_game_get_revealed (self->game, piece);

      /* With many solutions, moving another piece can turn this one red where it lies. */
      if (self->shown[piece] == MG_VERDICT_CORRECT && before != MG_VERDICT_CORRECT)
        excuse (self, describe (self, piece));
      if (self->shown[piece] == MG_VERDICT_INCORRECT && excuse (self, describe (self, piece)))
        n_slips++;
    }

  return n_slips;
}

gboolean
mg_slips_saw_verdict (const MgSlips *self)
{
  return self->excused->len > 0;
}

void
mg_slips_save (const MgSlips *self, guint max, GArray *excused)
{
  guint count = MIN (self->excused->len, max);

  if (count > 0)
    g_array_append_vals (excused,
                         &g_array_index (self->excused, MgMove, self->excused->len - count), count);
}
