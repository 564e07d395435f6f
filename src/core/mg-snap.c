/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-snap.h"

#include <math.h>

/* Small enough only ever to settle a tie between two fits. */
#define TIE_BREAK 1e-6

/* The fit whose corner is nearest to @corner; of two as near, the one nearer to @preferred. */
static gboolean
find_nearest (const MgPosition *position,
              guint piece,
              MgOrientation orientation,
              MgPoint corner,
              MgPoint preferred,
              MgFit *nearest)
{
  MgFit fit = { mg_position_get_fit (position, piece).kind, orientation };
  double least = G_MAXDOUBLE;

  /* Also false for NaN, and keeps the coordinates below within a fit's range. */
  if (!(fabs (corner.x) < 1.5 * MG_MAX_SIDE && fabs (corner.y) < 1.5 * MG_MAX_SIDE))
    return FALSE;

  for (int y = (int) ceil (corner.y - MG_SNAP_RADIUS); y <= corner.y + MG_SNAP_RADIUS; y++)
    for (int x = (int) ceil (corner.x - MG_SNAP_RADIUS); x <= corner.x + MG_SNAP_RADIUS; x++)
      {
        double distance = hypot (x - corner.x, y - corner.y);
        double cost = distance + TIE_BREAK * hypot (x - preferred.x, y - preferred.y);

        fit.x = (gint8) x;
        fit.y = (gint8) y;
        if (distance <= MG_SNAP_RADIUS && cost < least && mg_position_fits (position, piece, fit))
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
  return find_nearest (position, piece, orientation, corner, corner, fit);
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
  return find_nearest (position, piece, orientation, about_pivot, about_middle, fit);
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
