/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-snap.h"

#include <math.h>

/* Small enough only ever to settle a tie between two fits. */
#define TIE_BREAK 1e-6

/* Nearer than this, a fit is where the piece was aimed, whatever else the piece touched. */
#define AIM_RADIUS 0.75

typedef struct
{
  const MgPosition *position;
  guint piece;
  MgOrientation orientation;
  MgPoint corner;
  MgPoint preferred; /* of two fits as near to @corner, the one nearer to this wins */
  double radius;
  gboolean slides; /* the fit must share a cell with where the piece lies */
} Search;

static gboolean
shares_a_cell (const Search *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (mg_position_get_level (self->position), fit);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    if (mg_position_get_piece_at (self->position, fit.x + tile->x, fit.y + tile->y) ==
        (int) self->piece)
      return TRUE;
  return FALSE;
}

static gboolean
find_nearest (const Search *self, MgFit *nearest)
{
  MgFit fit = { mg_position_get_fit (self->position, self->piece).kind, self->orientation };
  const MgShape *board = mg_position_get_level (self->position)->board;
  double least = G_MAXDOUBLE;

  for (fit.y = 0; fit.y < board->height; fit.y++)
    for (fit.x = 0; fit.x < board->width && fabs (fit.y - self->corner.y) <= self->radius; fit.x++)
      {
        double distance = hypot (fit.x - self->corner.x, fit.y - self->corner.y);
        double cost =
            distance + TIE_BREAK * hypot (fit.x - self->preferred.x, fit.y - self->preferred.y);

        if (distance <= self->radius && cost < least &&
            mg_position_fits (self->position, self->piece, fit) &&
            (!self->slides || shares_a_cell (self, fit)))
          {
            least = cost;
            *nearest = fit;
          }
      }

  return least < G_MAXDOUBLE;
}

gboolean
mg_snap_nearest (const MgPosition *position,
                 guint piece,
                 MgOrientation orientation,
                 MgPoint corner,
                 MgFit *fit)
{
  return find_nearest (&(Search){ position, piece, orientation, corner, corner, MG_SNAP_RADIUS },
                       fit);
}

static gboolean
lies_on_another (const MgPosition *position, guint piece, const MgShape *shape, MgCell at)
{
  const MgLevel *level = mg_position_get_level (position);

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgCell cell = mg_tile_get_cell (shape->tiles[i], at);
      int other = mg_position_get_piece_at (position, cell.x, cell.y);

      if ((other != MG_NO_PIECE && other != (int) piece) ||
          (mg_shape_has (level->board, cell) && !mg_shape_has (level->floor, cell)))
        return TRUE;
    }

  return FALSE;
}

gboolean
mg_snap_was_aimed (const MgPosition *position,
                   guint piece,
                   MgFit fit,
                   MgPoint corner,
                   MgPoint pointer)
{
  const MgShape *shape = mg_level_get_shape (mg_position_get_level (position), fit);

  return hypot (fit.x - corner.x, fit.y - corner.y) <= AIM_RADIUS ||
         mg_shape_covers (shape, mg_fit_get_corner (fit),
                          (MgCell){ (int) floor (pointer.x), (int) floor (pointer.y) }) ||
         !lies_on_another (position, piece, shape,
                           (MgCell){ (int) round (corner.x), (int) round (corner.y) });
}

static gboolean
try_change (const MgPosition *position, guint piece, MgCell pivot, MgOrientation change, MgFit *fit)
{
  const MgKind *kind = mg_level_get_kind (mg_position_get_level (position), piece);
  MgFit from = mg_position_get_fit (position, piece);
  MgOrientation orientation = mg_orientation_then (from.orientation, change);
  const MgShape *before = kind->shapes[from.orientation];
  const MgShape *after = kind->shapes[orientation];

  if (kind->looks_like[orientation] == kind->looks_like[from.orientation])
    return FALSE;

  MgCell tile = mg_orientation_map_cell (change, before->width, before->height,
                                         (MgCell){ pivot.x - from.x, pivot.y - from.y });
  MgPoint about_pivot = { pivot.x - tile.x, pivot.y - tile.y };
  MgPoint about_middle = { from.x + (before->width - after->width) / 2.0,
                           from.y + (before->height - after->height) / 2.0 };

  /* From a whole cell the snap radius reaches exactly the eight neighbours. Preferring the shift
   * that moves the piece least keeps a block in its own slot. */
  Search near = { position, piece, orientation, about_pivot, about_middle, MG_SNAP_RADIUS };
  Search far = { position, piece, orientation, about_pivot, about_middle, G_MAXDOUBLE, TRUE };

  return find_nearest (&near, fit) || find_nearest (&far, fit);
}

gboolean
mg_snap_turn (const MgPosition *position,
              guint piece,
              MgCell pivot,
              MgOrientation change,
              MgFit *fit)
{
  /* After a left-right mirror, the top-bottom one comes first: it keeps the bounding box. */
  static const MgOrientation after_flip[] = { MG_UPRIGHT, MG_TURN_HALF, MG_TURN_RIGHT,
                                              MG_TURN_LEFT };

  for (guint i = 0; i < G_N_ELEMENTS (after_flip); i++)
    {
      MgOrientation more = change == MG_FLIPPED ? after_flip[i] : (i * change) & MG_TURNS_MASK;

      if (try_change (position, piece, pivot, mg_orientation_then (change, more), fit))
        return TRUE;
    }

  return FALSE;
}
