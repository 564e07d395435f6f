/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-bound.h"

#include "mg-count.h"
#include "mg-solve.h"

/* One solution is cut into patches. The pieces of each can be rearranged among themselves whatever
 * the others do, so the level has at least the product of the patches' counts. */

#define PATCH_SIDE 8
#define PATIENCE (200 * G_TIME_SPAN_MILLISECOND)

/* The level made of the pieces whose first tile lies in the square at @corner. NULL if none does.
 */
static MgLevel *
cut_patch (const MgLevel *level, const MgFit *solution, MgCell corner)
{
  const MgShape *written = level->spec->board; /* its margins decide where the slots are */
  g_autofree MgGlaze *grid = g_strnfill ((gsize) written->width * written->height, MG_GLAZE_NONE);
  MgLevelSpec *spec = mg_level_spec_new ();

  for (const MgFit *fit = solution; fit < solution + level->n_pieces; fit++)
    {
      const MgShape *shape = mg_level_get_shape (level, *fit);

      if ((guint) (fit->x + shape->tiles[0].x - corner.x) >= PATCH_SIDE ||
          (guint) (fit->y + shape->tiles[0].y - corner.y) >= PATCH_SIDE)
        continue;

      mg_level_spec_add_piece (spec, shape, 1, level->kinds[fit->kind].align);
      for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
        {
          int at = (level->origin.y + fit->y + tile->y) * written->width + level->origin.x +
                   fit->x + tile->x;

          grid[at] = written->grid[at];
        }
    }

  spec->board = mg_shape_new (written->width, written->height, grid);
  spec->flip = level->flip;
  return mg_level_new (spec, NULL);
}

static gboolean
patches_overflow (const MgLevel *level, const MgFit *solution, const MgStop *stop)
{
  MgCountOptions options = { .n_threads = 1, .stop = stop };
  guint64 product = 1;

  for (int y = 0; y < level->board->height; y += PATCH_SIDE)
    for (int x = 0; x < level->board->width && !mg_stop_is_due (stop); x += PATCH_SIDE)
      {
        g_autoptr (MgLevel) patch = cut_patch (level, solution, (MgCell){ x, y });
        guint64 count = 1;

        if (patch != NULL && (mg_count (patch, &options, &count) == MG_COUNT_TOO_LARGE ||
                              !g_uint64_checked_mul (&product, product, count)))
          return TRUE;
      }

  return FALSE;
}

gboolean
mg_count_is_surely_too_large (const MgLevel *level, const MgStop *stop)
{
  MgStop moment = { .deadline = g_get_monotonic_time () + PATIENCE };
  MgFit solution[MG_MAX_PIECES];

  /* No patch has more pieces than this, so none is cut up again. */
  if (level->n_pieces <= PATCH_SIDE * PATCH_SIDE || mg_stop_is_due (stop))
    return FALSE;

  if (stop != NULL && stop->deadline != 0)
    moment.deadline = MIN (moment.deadline, stop->deadline);

  return mg_solve (level, NULL, 0, &moment, solution) == MG_SOLUTIONS_ONE &&
         patches_overflow (level, solution, &moment);
}
