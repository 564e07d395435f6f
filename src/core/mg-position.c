/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-position.h"

#include <string.h>

#include "mg-random.h"

struct _MgPosition
{
  MgLevel *level;
  guint dealt[MG_MAX_PIECES];
  MgFit fits[MG_MAX_PIECES];
  guint8 is_placed[MG_MAX_PIECES];
  guint8 placed[MG_MAX_PIECES]; /* oldest first */
  guint n_placed;
  gint16 cover[]; /* the piece on each cell of the board's bounding box */
};

static gsize
get_area (const MgLevel *level)
{
  return (gsize) level->board->width * level->board->height;
}

static gsize
get_size (const MgLevel *level)
{
  return sizeof (MgPosition) + get_area (level) * sizeof (gint16);
}

static int
get_span (const MgLevel *level, guint piece)
{
  return mg_shape_get_span (mg_level_get_kind (level, piece)->shapes[0]);
}

/* Pieces of one length waste no room on a shelf of the tray. Among them the shuffle stands. */
static void
put_longest_first (guint *pieces, const MgLevel *level)
{
  for (guint i = 1; i < level->n_pieces; i++)
    {
      guint piece = pieces[i];
      guint at = i;

      for (; at > 0 && get_span (level, pieces[at - 1]) < get_span (level, piece); at--)
        pieces[at] = pieces[at - 1];
      pieces[at] = piece;
    }
}

static void
deal (MgPosition *self)
{
  const MgLevel *level = self->level;
  const char *last_digits = level->id + MG_LEVEL_ID_LENGTH - 16;
  MgRandom random = MG_RANDOM_INIT (g_ascii_strtoull (last_digits, NULL, 16));

  for (guint piece = 0; piece < level->n_pieces; piece++)
    {
      const MgKind *kind = mg_level_get_kind (level, piece);
      MgOrientation orientation = kind->distinct[mg_random_below (&random, kind->n_distinct)];

      self->dealt[piece] = piece;
      self->fits[piece] = (MgFit){ level->piece_kinds[piece], orientation };
      self->is_placed[piece] = FALSE;
    }
  mg_random_shuffle (&random, self->dealt, level->n_pieces);
  put_longest_first (self->dealt, level);

  self->n_placed = 0;
  for (gsize i = 0; i < get_area (level); i++)
    self->cover[i] = MG_NO_PIECE;
}

MgPosition *
mg_position_new (MgLevel *level)
{
  MgPosition *self = g_malloc0 (get_size (level));

  self->level = mg_level_ref (level);
  deal (self);

  return self;
}

MgPosition *
mg_position_copy (const MgPosition *self)
{
  mg_level_ref (self->level);
  return g_memdup2 (self, get_size (self->level));
}

void
mg_position_free (MgPosition *self)
{
  mg_level_unref (self->level);
  g_free (self);
}

void
mg_position_assign (MgPosition *self, const MgPosition *other)
{
  g_return_if_fail (self->level == other->level);

  memcpy (self, other, get_size (self->level));
}

gboolean
mg_position_equal (const MgPosition *a, const MgPosition *b)
{
  return g_str_equal (a->level->id, b->level->id) && a->n_placed == b->n_placed &&
         memcmp (a->placed, b->placed, a->n_placed) == 0 &&
         memcmp (a->fits, b->fits, a->level->n_pieces * sizeof (MgFit)) == 0;
}

MgLevel *
mg_position_get_level (const MgPosition *self)
{
  return self->level;
}

guint
mg_position_get_dealt (const MgPosition *self, guint nth)
{
  return self->dealt[nth];
}

gboolean
mg_position_is_placed (const MgPosition *self, guint piece)
{
  return self->is_placed[piece];
}

gboolean
mg_position_has_unplaced (const MgPosition *self, guint kind)
{
  const MgKind *pieces = &self->level->kinds[kind];

  return memchr (self->is_placed + pieces->first_piece, FALSE, pieces->count) != NULL;
}

guint
mg_position_find_unplaced (const MgPosition *self, guint kind)
{
  guint piece = self->level->kinds[kind].first_piece;

  while (self->is_placed[piece])
    piece++;

  return piece;
}

MgFit
mg_position_get_fit (const MgPosition *self, guint piece)
{
  return self->fits[piece];
}

int
mg_position_get_piece_at (const MgPosition *self, int x, int y)
{
  const MgShape *board = self->level->board;

  if (mg_shape_at (board, x, y) == MG_GLAZE_NONE)
    return MG_NO_PIECE;
  return self->cover[y * board->width + x];
}

gboolean
mg_position_is_empty (const MgPosition *self, MgCell cell)
{
  return mg_shape_has (self->level->floor, cell) &&
         mg_position_get_piece_at (self, cell.x, cell.y) == MG_NO_PIECE;
}

guint
mg_position_get_n_placed (const MgPosition *self)
{
  return self->n_placed;
}

guint
mg_position_get_placed (const MgPosition *self, guint nth)
{
  return self->placed[nth];
}

guint
mg_position_list_fits (const MgPosition *self, MgFit *fits)
{
  for (guint i = 0; i < self->n_placed; i++)
    fits[i] = self->fits[self->placed[i]];
  return self->n_placed;
}

gboolean
mg_position_has_fit (const MgPosition *self, MgFit fit)
{
  const MgTile *first = mg_level_get_shape (self->level, fit)->tiles;
  int piece = mg_position_get_piece_at (self, fit.x + first->x, fit.y + first->y);

  return piece != MG_NO_PIECE && mg_level_fits_equal (self->level, self->fits[piece], fit);
}

gboolean
mg_position_fits (const MgPosition *self, guint piece, MgFit fit)
{
  if (!mg_level_admits (self->level, fit))
    return FALSE;

  const MgShape *shape = mg_level_get_shape (self->level, fit);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      int other = mg_position_get_piece_at (self, fit.x + tile->x, fit.y + tile->y);

      if (other != MG_NO_PIECE && other != (int) piece)
        return FALSE;
    }

  return TRUE;
}

MgAudit *
mg_position_audit (const MgPosition *self)
{
  MgAudit *audit = mg_audit_new (self->level->rules);

  for (guint i = 0; i < self->n_placed; i++)
    {
      MgFit fit = self->fits[self->placed[i]];

      mg_audit_lay (audit, self->placed[i], mg_level_get_shape (self->level, fit),
                    mg_fit_get_corner (fit));
    }

  return audit;
}

guint
mg_position_count_empty (const MgPosition *self)
{
  guint n_covered = 0;

  for (guint i = 0; i < self->n_placed; i++)
    n_covered += mg_level_get_shape (self->level, self->fits[self->placed[i]])->n_tiles;

  return self->level->floor->n_tiles - n_covered;
}

gboolean
mg_position_is_solved (const MgPosition *self)
{
  if (mg_position_count_empty (self) > 0)
    return FALSE;

  g_autoptr (MgAudit) audit = mg_position_audit (self);

  return audit->breaches->len == 0;
}

void
mg_position_get_solution (const MgPosition *self, MgSolution *solution)
{
  solution->n_fits = 0;
  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    if (self->is_placed[piece])
      solution->fits[solution->n_fits++] = self->fits[piece];
}

static void
set_cover (MgPosition *self, MgFit fit, int piece)
{
  const MgShape *shape = mg_level_get_shape (self->level, fit);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    self->cover[(fit.y + tile->y) * self->level->board->width + fit.x + tile->x] = (gint16) piece;
}

static void
lift (MgPosition *self, guint piece)
{
  guint n_kept = 0;

  if (!self->is_placed[piece])
    return;

  for (guint i = 0; i < self->n_placed; i++)
    if (self->placed[i] != piece)
      self->placed[n_kept++] = self->placed[i];
  self->n_placed = n_kept;
  self->is_placed[piece] = FALSE;
  set_cover (self, self->fits[piece], MG_NO_PIECE);
}

static gboolean
place (MgPosition *self, guint piece, MgFit fit)
{
  if (!mg_position_fits (self, piece, fit))
    return FALSE;

  lift (self, piece);
  self->fits[piece] = fit;
  self->is_placed[piece] = TRUE;
  self->placed[self->n_placed++] = piece;
  set_cover (self, fit, (int) piece);

  return TRUE;
}

gboolean
mg_position_apply (MgPosition *self, MgMove move)
{
  if (move.type == MG_MOVE_RESTART)
    {
      deal (self);
      return TRUE;
    }

  if (move.piece >= self->level->n_pieces || move.orientation >= MG_N_ORIENTATIONS ||
      ((move.orientation & MG_FLIPPED) && !self->level->flip))
    return FALSE;

  guint8 kind = self->level->piece_kinds[move.piece];

  if (move.type == MG_MOVE_PLACE)
    return place (self, move.piece, (MgFit){ kind, move.orientation, move.x, move.y });
  if (move.type != MG_MOVE_TO_TRAY)
    return FALSE;

  lift (self, move.piece);
  self->fits[move.piece] = (MgFit){ kind, move.orientation };

  return TRUE;
}

gboolean
mg_position_lay (MgPosition *self, MgFit fit)
{
  return mg_position_apply (self, mg_move_place (mg_position_find_unplaced (self, fit.kind), fit));
}
