/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count.h"

#include "mg-count-bound.h"
#include "mg-count-cover.h"
#include "mg-count-sweep.h"

/* A sweep is blind to everything but its next few cells. With a clue on more than one cell in this
 * many, following the clues wherever they are saves more than the sweep's speed does. */
#define CELLS_PER_CLUE 8

static gboolean
is_rich_in_clues (const MgShape *board)
{
  guint n_clues = 0;

  for (guint i = 0; i < board->n_tiles; i++)
    n_clues += mg_glaze_is_letter (board->tiles[i].glaze);

  return n_clues * CELLS_PER_CLUE > board->n_tiles;
}

static MgCountStatus
count_all (const MgLevel *level,
           const MgSymmetries *symmetries,
           const MgCountOptions *options,
           guint64 *count)
{
  g_autoptr (MgSweepPlan) plan = NULL;

  if (mg_count_is_surely_too_large (level, options->stop))
    return MG_COUNT_TOO_LARGE;

  if (!is_rich_in_clues (level->board))
    plan = mg_sweep_plan_new (level, symmetries);

  if (plan != NULL)
    return mg_count_by_sweep (plan, options, count);
  return mg_count_by_cover (level, &symmetries->items[0], options, count);
}

/* Burnside's lemma: the number of distinct solutions is the mean, over the symmetries, of the
 * number of solutions that each leaves unchanged. The identity leaves @n_all of them. */
static MgCountStatus
count_distinct (const MgLevel *level,
                const MgSymmetries *symmetries,
                const MgCountOptions *options,
                guint64 n_all,
                guint64 *count)
{
  /* The sum may be too large where the mean is not. */
  guint64 quotients = n_all / symmetries->n_items;
  guint64 remainders = n_all % symmetries->n_items;

  for (guint i = 1; i < symmetries->n_items && n_all > 0; i++)
    {
      const MgSymmetry *symmetry = &symmetries->items[i];
      guint64 n_unchanged = 0;

      if (!mg_symmetry_may_keep_a_solution (symmetry))
        continue;

      MgCountStatus status = mg_count_by_cover (level, symmetry, options, &n_unchanged);

      if (status != MG_COUNT_DONE)
        return status;
      quotients += n_unchanged / symmetries->n_items;
      remainders += n_unchanged % symmetries->n_items;
    }

  *count = quotients + remainders / symmetries->n_items;
  return MG_COUNT_DONE;
}

MgCountStatus
mg_count (const MgLevel *level, const MgCountOptions *options, guint64 *count)
{
  g_autofree MgSymmetries *symmetries = mg_symmetries_new (level);
  guint64 n_all = 0;
  MgCountStatus status = count_all (level, symmetries, options, &n_all);

  if (status != MG_COUNT_DONE)
    return status;
  if (options->distinct)
    return count_distinct (level, symmetries, options, n_all, count);

  *count = n_all;
  return MG_COUNT_DONE;
}
