/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-count.h"

#include "mg-count-cover.h"
#include "mg-count-sweep.h"
#include "mg-sweep-starts.h"

/* A sweep is blind to everything but its next few cells. With a clue on more than one cell in this
 * many, following the clues wherever they are saves more than the sweep's speed does. */
#define CELLS_PER_CLUE 8

static gboolean
is_rich_in_clues (const MgCover *start)
{
  const MgCandidates *candidates = mg_cover_get_candidates (start);
  guint n_empty = 0;
  guint n_clues = 0;

  for (guint i = 0; i < candidates->n_cells; i++)
    if (mg_cover_is_choice (start, i))
      {
        n_empty++;
        n_clues +=
            mg_rule_set_at (candidates->rules, mg_candidates_locate (candidates, i))->glaze_rule !=
            NULL;
      }

  return n_clues * CELLS_PER_CLUE > n_empty;
}

static MgCountStatus
count_all (const MgCover *start,
           const MgSymmetries *symmetries,
           const MgCountOptions *options,
           guint64 *count)
{
  g_autoptr (MgSweepPlan) plan =
      is_rich_in_clues (start) ? NULL : mg_sweep_plan_with_starts (start, symmetries);

  if (plan != NULL)
    return mg_count_by_sweep (plan, options, count);
  return mg_count_by_cover (start, &symmetries->items[0], options, count);
}

/* Burnside's lemma: the number of distinct solutions is the mean, over the symmetries, of the
 * number of solutions that each leaves unchanged. The identity leaves @n_all of them. */
static MgCountStatus
count_distinct (const MgCover *start,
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

      MgCountStatus status = mg_count_by_cover (start, symmetry, options, &n_unchanged);

      if (status != MG_COUNT_DONE)
        return status;
      quotients += n_unchanged / symmetries->n_items;
      remainders += n_unchanged % symmetries->n_items;
    }

  *count = quotients + remainders / symmetries->n_items;
  return MG_COUNT_DONE;
}

MgCountStatus
mg_count (const MgCover *start,
          const MgSymmetries *symmetries,
          const MgCountOptions *options,
          guint64 *count)
{
  guint64 n_all = 0;
  MgCountStatus status = count_all (start, symmetries, options, &n_all);

  if (status != MG_COUNT_DONE)
    return status;
  if (options->distinct)
    return count_distinct (start, symmetries, options, n_all, count);

  *count = n_all;
  return MG_COUNT_DONE;
}
