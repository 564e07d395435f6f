/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a cell or a tile shows: nothing, plain clay, or a glaze from 'a' to 'z' other than 'x'. */
typedef char MgGlaze;

#define MG_GLAZE_NONE '.'
#define MG_GLAZE_PLAIN '#'
#define MG_N_LETTERS 26

static inline gboolean
mg_glaze_is_letter (MgGlaze glaze)
{
  return glaze >= 'a' && glaze <= 'z';
}

/* One of the eight ways a shape can lie: mirrored left to right if MG_FLIPPED is set, then turned
 * clockwise by the quarter turns in the low two bits. */
typedef guint8 MgOrientation;

enum
{
  MG_UPRIGHT = 0,
  MG_TURN_RIGHT = 1,
  MG_TURN_HALF = 2,
  MG_TURN_LEFT = 3,
  MG_TURNS_MASK = 3,
  MG_FLIPPED = 4,
  MG_N_ORIENTATIONS = 8,
};

typedef struct
{
  int x;
  int y;
} MgCell;

static inline gboolean
mg_cell_equal (MgCell a, MgCell b)
{
  return a.x == b.x && a.y == b.y;
}

/* A point measured in cells, so the middle of the first cell is at 0.5, 0.5. */
typedef struct
{
  double x;
  double y;
} MgPoint;

/* The orientation reached by applying @first and then @second. */
MgOrientation mg_orientation_then (MgOrientation first, MgOrientation second);
MgOrientation mg_orientation_invert (MgOrientation self);

/* Where a cell or point of a @width × @height box ends up once the box is oriented. */
MgCell mg_orientation_map_cell (MgOrientation self, int width, int height, MgCell cell);
MgPoint mg_orientation_map_point (MgOrientation self, int width, int height, MgPoint point);

typedef struct
{
  guint8 x;
  guint8 y;
  MgGlaze glaze;
} MgTile;

/* Where @self lies while the corner of its shape is @at. */
static inline MgCell
mg_tile_get_cell (MgTile self, MgCell at)
{
  return (MgCell){ at.x + self.x, at.y + self.y };
}

#define MG_MAX_SIDE 64
#define MG_MAX_CELLS 1024 /* of a level's board */

/* An immutable grid of glazes, at most MG_MAX_SIDE a side: a piece, a board or a picture. */
typedef struct
{
  int width;
  int height;
  guint n_tiles;
  const MgTile *tiles; /* all but the MG_GLAZE_NONE, in reading order */
  const MgGlaze *grid; /* width × height in reading order, then a NUL */
} MgShape;

MgShape *mg_shape_new (int width, int height, const MgGlaze *grid);
MgShape *mg_shape_copy (const MgShape *self);
void mg_shape_free (MgShape *self);

/* A copy without empty outer rows and columns. @offset (nullable) is where it lay in @self. */
MgShape *mg_shape_trim (const MgShape *self, MgCell *offset);
MgShape *mg_shape_orient (const MgShape *self, MgOrientation orientation);

/* A total order; 0 means the same size and the same glazes. Level ids depend on it. */
int mg_shape_compare (const MgShape *a, const MgShape *b);
gboolean mg_shape_is_connected (const MgShape *self);
gboolean mg_shape_has_glazes (const MgShape *self);

/* The tile nearest to @point. @self has at least one. */
MgCell mg_shape_nearest_tile (const MgShape *self, MgPoint point);

/* MG_GLAZE_NONE outside the shape. */
static inline MgGlaze
mg_shape_at (const MgShape *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return MG_GLAZE_NONE;
  return self->grid[y * self->width + x];
}

static inline gboolean
mg_shape_has (const MgShape *self, MgCell cell)
{
  return mg_shape_at (self, cell.x, cell.y) != MG_GLAZE_NONE;
}

/* Whether @self, with its corner @at, has a tile on @cell. */
static inline gboolean
mg_shape_covers (const MgShape *self, MgCell at, MgCell cell)
{
  return mg_shape_at (self, cell.x - at.x, cell.y - at.y) != MG_GLAZE_NONE;
}

/* The side of the square that it can turn in. */
static inline int
mg_shape_get_span (const MgShape *self)
{
  return MAX (self->width, self->height);
}

/* The place of @cell in the grid. */
static inline int
mg_shape_get_index (const MgShape *self, MgCell cell)
{
  return cell.y * self->width + cell.x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgShape, mg_shape_free)

G_END_DECLS
