/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count-bound.h"

#include "mg-count.h"

/* One solution is cut into patches. The pieces of each can be rearranged among themselves whatever
 * the others do, so the level has at least the product of the patches' counts. */

#define PATCH_SIDE 8
#define PATIENCE (200 * G_TIME_SPAN_MILLISECOND)

/* The level made of the pieces whose first tile lies in the square at @corner. NULL if none does.
 */
static MgLevel *
cut_patch (const MgLevel *level, const MgSolution *solution, MgCell corner)
{
  const MgShape *written = level->spec->board; /* its margins decide where the slots are */
  g_autofree MgGlaze *grid = g_strnfill ((gsize) written->width * written->height, MG_GLAZE_NONE);
  MgLevelSpec *spec = mg_level_spec_new ();

  for (const MgFit *fit = solution->fits; fit < solution->fits + solution->n_fits; fit++)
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

/* 1 if it is stopped. */
static guint64
count_patch (const MgLevel *patch, const MgStop *stop)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (patch, NULL, NULL);
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  g_autofree MgSymmetries *symmetries = mg_symmetries_new (patch);
  MgCountOptions options = { .n_threads = 1, .stop = stop };
  guint64 count = 1;

  return mg_count (cover, symmetries, &options, &count) == MG_COUNT_TOO_LARGE ? G_MAXUINT64 : count;
}

static gboolean
patches_overflow (const MgLevel *level, const MgSolution *solution, const MgStop *stop)
{
  guint64 product = 1;

  for (int y = 0; y < level->board->height; y += PATCH_SIDE)
    for (int x = 0; x < level->board->width && !mg_stop_is_due (stop); x += PATCH_SIDE)
      {
        g_autoptr (MgLevel) patch = cut_patch (level, solution, (MgCell){ x, y });

        if (patch != NULL && !g_uint64_checked_mul (&product, product, count_patch (patch, stop)))
          return TRUE;
      }

  return FALSE;
}

gboolean
mg_count_is_surely_too_large (const MgLevel *level, const MgSolution *solution, const MgStop *stop)
{
  MgStop moment = { .deadline = g_get_monotonic_time () + PATIENCE };

  /* Of the rules, a patch takes along only its clues. */
  if (level->n_pieces <= PATCH_SIDE * PATCH_SIDE || mg_rule_set_get_version (level->rules) > 1 ||
      mg_stop_is_due (stop))
    return FALSE;

  if (stop != NULL && stop->deadline != 0)
    moment.deadline = MIN (moment.deadline, stop->deadline);

  return patches_overflow (level, solution, &moment);
}
