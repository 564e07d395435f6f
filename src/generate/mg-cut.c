/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cut.h"

#include <string.h>

/* Pieces are grown at random from the most hemmed-in uncut cell, and the best-looking of a few is
 * kept. Where none will grow, a piece nearby is taken out again: unlike backtracking, that mends
 * the place that is wrong, however long ago it was cut. */

#define GROWTHS_COMPARED 6
#define MAX_GROWTHS 24
#define SETBACKS_BEFORE_UGLY 24 /* some outlines can only be cut with long or straggling pieces */
#define MAX_SETBACKS 2000
#define CELLS_PER_BLOCK 60
#define UNFIT G_MAXUINT

/* A "spot" is a cell of a grid with a margin, so that every cell has four neighbours. */
#define STRIDE (MG_MAX_SIDE + 2)

static const int sides[] = { 1, STRIDE, -1, -STRIDE };

enum
{
  OUTSIDE,
  UNCUT,
  FIRST_PIECE,
};

typedef struct
{
  guint n_tiles;
  guint16 spots[MG_CUT_MAX_TILES];
  MgCell corner;
  int width;
  int height;
  guint64 outline; /* these two are the same for pieces that a turn makes alike */
  guint64 look;
} Piece;

struct _MgCut
{
  const MgLevelSpec *picture;
  MgRandom *random;
  gboolean likes_twins;
  guint16 owners[STRIDE * STRIDE];
  guint n_pieces;
  Piece pieces[MG_MAX_PIECES];
};

static int
get_spot (int x, int y)
{
  return (y + 1) * STRIDE + x + 1;
}

static MgCell
get_cell (int spot)
{
  return (MgCell){ spot % STRIDE - 1, spot / STRIDE - 1 };
}

static MgGlaze
get_glaze (const MgCut *self, int spot)
{
  MgCell cell = get_cell (spot);

  return mg_shape_at (self->picture->board, cell.x, cell.y);
}

static gboolean
is_block (const Piece *piece)
{
  return piece->n_tiles == 4 && piece->width == 2 && piece->height == 2;
}

static gboolean
holds (const Piece *piece, int spot)
{
  for (guint i = 0; i < piece->n_tiles; i++)
    if (piece->spots[i] == spot)
      return TRUE;
  return FALSE;
}

/* Where the @nth tile is within its piece, once that is turned. */
static MgCell
locate_tile (const Piece *piece, guint nth, MgOrientation turns)
{
  MgCell cell = get_cell (piece->spots[nth]);

  return mg_orientation_map_cell (turns, piece->width, piece->height,
                                  (MgCell){ cell.x - piece->corner.x, cell.y - piece->corner.y });
}

static void
measure (const MgCut *self, Piece *piece)
{
  MgCell least = { MG_MAX_SIDE, MG_MAX_SIDE };
  MgCell most = { 0, 0 };

  for (guint i = 0; i < piece->n_tiles; i++)
    {
      MgCell cell = get_cell (piece->spots[i]);

      least = (MgCell){ MIN (least.x, cell.x), MIN (least.y, cell.y) };
      most = (MgCell){ MAX (most.x, cell.x), MAX (most.y, cell.y) };
    }

  piece->corner = least;
  piece->width = most.x - least.x + 1;
  piece->height = most.y - least.y + 1;
  piece->outline = piece->look = G_MAXUINT64;
  for (guint turns = 0; turns <= MG_TURNS_MASK; turns++)
    {
      guint64 outline = 0;
      guint64 look = 0;

      for (guint i = 0; i < piece->n_tiles; i++)
        {
          MgCell tile = locate_tile (piece, i, turns);
          guint place = tile.y * MG_CUT_MAX_TILES + tile.x;
          MgRandom hash = MG_RANDOM_INIT (place << 8 | (guint8) get_glaze (self, piece->spots[i]));

          outline |= G_GUINT64_CONSTANT (1) << place;
          look ^= mg_random_next (&hash);
        }

      piece->outline = MIN (piece->outline, outline);
      piece->look = MIN (piece->look, look);
    }
}

static void
set_owner (MgCut *self, const Piece *piece, guint owner)
{
  for (guint i = 0; i < piece->n_tiles; i++)
    self->owners[piece->spots[i]] = owner;
}

static void
add_piece (MgCut *self, const Piece *piece)
{
  set_owner (self, piece, FIRST_PIECE + self->n_pieces);
  self->pieces[self->n_pieces++] = *piece;
}

static void
remove_piece_at (MgCut *self, int spot)
{
  guint owner = self->owners[spot];

  if (owner < FIRST_PIECE)
    return;

  Piece *piece = &self->pieces[owner - FIRST_PIECE];
  const Piece *last = &self->pieces[--self->n_pieces];

  set_owner (self, last, owner);
  set_owner (self, piece, UNCUT);
  *piece = *last;
}

/* Grows over uncut cells until it has @n_tiles or there are no more. A cell that touches several
 * tiles is likelier to be next, which keeps pieces compact. */
static Piece
grow (MgCut *self, int start, guint n_tiles)
{
  Piece piece = { 1, { start } };

  while (piece.n_tiles < n_tiles)
    {
      int edge[MG_CUT_MAX_TILES * G_N_ELEMENTS (sides)];
      guint n_edge = 0;

      for (guint i = 0; i < piece.n_tiles; i++)
        for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
          {
            int spot = piece.spots[i] + sides[side];

            if (self->owners[spot] == UNCUT && !holds (&piece, spot))
              edge[n_edge++] = spot;
          }

      if (n_edge == 0)
        break;
      piece.spots[piece.n_tiles++] = edge[mg_random_below (self->random, n_edge)];
    }

  return piece;
}

/* Whether cutting @piece would leave a scrap beside it that is too small to be a piece. */
static gboolean
leaves_scrap (MgCut *self, const Piece *piece)
{
  gboolean found = FALSE;

  set_owner (self, piece, OUTSIDE);
  for (guint i = 0; i < piece->n_tiles; i++)
    for (guint side = 0; !found && side < G_N_ELEMENTS (sides); side++)
      {
        int spot = piece->spots[i] + sides[side];

        found = self->owners[spot] == UNCUT &&
                grow (self, spot, MG_CUT_MIN_TILES).n_tiles < MG_CUT_MIN_TILES;
      }
  set_owner (self, piece, UNCUT);

  return found;
}

static gboolean
has_one_glaze (const MgCut *self, const Piece *piece)
{
  for (guint i = 1; i < piece->n_tiles; i++)
    if (get_glaze (self, piece->spots[i]) != get_glaze (self, piece->spots[0]))
      return FALSE;
  return TRUE;
}

static gboolean
has_twin (const MgCut *self, const Piece *piece)
{
  for (const Piece *other = self->pieces; other < self->pieces + self->n_pieces; other++)
    if (other->look == piece->look)
      return TRUE;
  return FALSE;
}

/* Measures @piece and adds up its faults, or returns UNFIT. */
static guint
judge (MgCut *self, Piece *piece, gboolean allows_ugly)
{
  if (piece->n_tiles < MG_CUT_MIN_TILES || leaves_scrap (self, piece))
    return UNFIT;

  measure (self, piece);

  guint gaps = piece->width * piece->height - piece->n_tiles;
  guint length = MAX (piece->width, piece->height);
  guint faults = gaps + length;

  if (is_block (piece) && (piece->corner.x % 2 != 0 || piece->corner.y % 2 != 0))
    return UNFIT;
  if (!allows_ugly && (length > 4 || gaps > 4))
    return UNFIT;

  /* Twins and pieces of one glaze are what most often gives a level a second solution. */
  if (has_one_glaze (self, piece))
    faults += self->likes_twins && has_twin (self, piece) ? 0 : 6;
  for (const Piece *other = self->pieces; other < self->pieces + self->n_pieces; other++)
    if (other->outline == piece->outline && !self->likes_twins)
      faults += other->look == piece->look ? 20 : 2;

  return faults + mg_random_below (self->random, 3);
}

static guint
pick_size (const MgCut *self)
{
  static const guint8 sizes[] = { 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6 };
  static const guint8 small_sizes[] = { 3, 3, 4, 4, 4, 5, 5, 6 };

  if (self->picture->board->n_tiles < 30)
    return small_sizes[mg_random_below (self->random, G_N_ELEMENTS (small_sizes))];
  return sizes[mg_random_below (self->random, G_N_ELEMENTS (sizes))];
}

static gboolean
cut_piece_at (MgCut *self, int spot, gboolean allows_ugly)
{
  Piece best = { 0 };
  guint fewest = UNFIT;
  guint size = pick_size (self);

  for (guint i = 0; i < (fewest == UNFIT ? MAX_GROWTHS : GROWTHS_COMPARED); i++)
    {
      Piece piece = grow (self, spot, i < GROWTHS_COMPARED ? size : pick_size (self));
      guint faults = judge (self, &piece, allows_ugly);

      if (faults < fewest)
        {
          fewest = faults;
          best = piece;
        }
    }

  if (fewest == UNFIT || self->n_pieces == MG_MAX_PIECES)
    return FALSE;

  add_piece (self, &best);
  return TRUE;
}

/* An uncut cell with the fewest uncut neighbours, or 0 if all are cut. */
static int
find_tightest_spot (const MgCut *self)
{
  const MgShape *board = self->picture->board;
  guint first = mg_random_below (self->random, board->n_tiles);
  guint fewest = G_MAXUINT;
  int tightest = 0;

  for (guint i = first; i < first + board->n_tiles; i++)
    {
      const MgTile *tile = &board->tiles[i < board->n_tiles ? i : i - board->n_tiles];
      int spot = get_spot (tile->x, tile->y);
      guint n_uncut = 0;

      if (self->owners[spot] != UNCUT)
        continue;

      for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
        n_uncut += self->owners[spot + sides[side]] == UNCUT;
      if (n_uncut < fewest)
        {
          fewest = n_uncut;
          tightest = spot;
        }
    }

  return tightest;
}

/* Takes out a piece near the uncut @spot, if a short walk meets one. Blocks are mostly spared. */
static void
remove_neighbour (MgCut *self, int spot)
{
  for (guint i = 0; i < 4 * MG_CUT_MAX_TILES; i++)
    {
      int next = spot + sides[mg_random_below (self->random, G_N_ELEMENTS (sides))];
      guint owner = self->owners[next];

      if (owner == UNCUT)
        spot = next;
      else if (owner != OUTSIDE && (!is_block (&self->pieces[owner - FIRST_PIECE]) ||
                                    mg_random_below (self->random, 16) == 0))
        {
          remove_piece_at (self, next);
          return;
        }
    }
}

static gboolean
cut_the_rest (MgCut *self)
{
  guint patience = SETBACKS_BEFORE_UGLY + self->picture->board->n_tiles / 8;

  for (guint n_setbacks = 0; n_setbacks < MAX_SETBACKS;)
    {
      int spot = find_tightest_spot (self);

      if (spot == 0)
        return TRUE;

      if (!cut_piece_at (self, spot, n_setbacks >= patience))
        {
          remove_neighbour (self, spot);
          n_setbacks++;
        }
    }

  return FALSE;
}

/* Cuts the slot that holds @cell as a block, if it can. */
static gboolean
cut_block (MgCut *self, MgCell cell)
{
  int spot = get_spot (cell.x - cell.x % 2, cell.y - cell.y % 2);
  Piece block = { 4, { spot, spot + 1, spot + STRIDE, spot + STRIDE + 1 } };

  for (guint i = 0; i < block.n_tiles; i++)
    if (self->owners[block.spots[i]] != UNCUT)
      return FALSE;
  if (self->n_pieces == MG_MAX_PIECES || judge (self, &block, FALSE) == UNFIT)
    return FALSE;

  add_piece (self, &block);
  return TRUE;
}

static void
cut_block_anywhere (MgCut *self)
{
  const MgShape *board = self->picture->board;

  for (guint i = 0; i < MAX_GROWTHS; i++)
    {
      const MgTile *tile = &board->tiles[mg_random_below (self->random, board->n_tiles)];

      if (cut_block (self, (MgCell){ tile->x, tile->y }))
        return;
    }
}

/* Whether the slot at @tile is of one glaze, and so is most of the ring of cells around it. */
static gboolean
is_in_wide_area (const MgShape *board, const MgTile *tile)
{
  guint n_others = 0;

  for (int dy = -1; dy <= 2; dy++)
    for (int dx = -1; dx <= 2; dx++)
      {
        MgGlaze glaze = mg_shape_at (board, tile->x + dx, tile->y + dy);
        gboolean is_inside = MIN (dx, dy) >= 0 && MAX (dx, dy) <= 1;

        if (glaze != tile->glaze && is_inside)
          return FALSE;
        n_others += glaze != tile->glaze && glaze != MG_GLAZE_NONE;
      }

  return n_others <= 1;
}

MgCut *
mg_cut_new (const MgLevelSpec *picture, MgRandom *random, gboolean paves)
{
  const MgShape *board = picture->board;
  g_autoptr (MgCut) self = g_new0 (MgCut, 1);

  self->picture = picture;
  self->random = random;
  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    self->owners[get_spot (tile->x, tile->y)] = UNCUT;

  for (const MgTile *tile = board->tiles; paves && tile < board->tiles + board->n_tiles; tile++)
    if (tile->x % 2 == 0 && tile->y % 2 == 0 && is_in_wide_area (board, tile))
      cut_block (self, (MgCell){ tile->x, tile->y });

  for (guint i = 0; i <= board->n_tiles / CELLS_PER_BLOCK; i++)
    if (mg_random_below (random, 16) != 0)
      cut_block_anywhere (self);

  return cut_the_rest (self) ? g_steal_pointer (&self) : NULL;
}

void
mg_cut_free (MgCut *self)
{
  g_free (self);
}

MgCut *
mg_cut_vary (const MgCut *self, MgCell cell, gboolean likes_twins)
{
  g_autoptr (MgCut) copy = g_memdup2 (self, sizeof *self);
  int spot = get_spot (cell.x, cell.y);

  copy->likes_twins = likes_twins;
  remove_piece_at (copy, spot);
  for (guint n = 1 + mg_random_below (self->random, 3); n > 0; n--)
    remove_neighbour (copy, spot);
  if (likes_twins && mg_random_below (self->random, 2) == 0)
    cut_block (copy, cell);

  return cut_the_rest (copy) ? g_steal_pointer (&copy) : NULL;
}

static void
write_piece (const MgCut *self, const Piece *piece, MgLevelSpec *spec)
{
  MgOrientation turns = mg_random_below (self->random, MG_TURNS_MASK + 1);
  MgSpecPlacement placement = { spec->pieces->len, piece->corner.x, piece->corner.y,
                                mg_orientation_invert (turns) };
  MgGlaze grid[MG_CUT_MAX_TILES * MG_CUT_MAX_TILES];

  memset (grid, MG_GLAZE_NONE, sizeof grid);
  for (guint i = 0; i < piece->n_tiles; i++)
    {
      MgCell tile = locate_tile (piece, i, turns);

      grid[tile.y * MG_CUT_MAX_TILES + tile.x] = get_glaze (self, piece->spots[i]);
    }

  g_autoptr (MgShape) shape = mg_shape_new (MG_CUT_MAX_TILES, MG_CUT_MAX_TILES, grid);

  mg_level_spec_add_piece (spec, shape, 1, is_block (piece) ? 2 : 1);
  g_array_append_val (spec->solution, placement);
}

MgLevel *
mg_cut_make_level (const MgCut *self)
{
  MgLevelSpec *spec = mg_level_spec_copy (self->picture);
  g_autoptr (GError) error = NULL;
  guint order[MG_MAX_PIECES];

  spec->flip = FALSE;
  g_array_set_size (spec->pieces, 0);
  g_array_set_size (spec->rules, 0);
  g_array_set_size (spec->solution, 0);

  for (guint i = 0; i < self->n_pieces; i++)
    order[i] = i;
  mg_random_shuffle (self->random, order, self->n_pieces);
  for (guint i = 0; i < self->n_pieces; i++)
    write_piece (self, &self->pieces[order[i]], spec);

  MgLevel *level = mg_level_new (spec, &error);

  g_assert_no_error (error);
  return level;
}
