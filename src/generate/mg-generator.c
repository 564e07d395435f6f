/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"

#include "mg-clues.h"
#include "mg-ornament.h"
#include "mg-picture.h"
#include "mg-recipe.h"
#include "mg-repair.h"

/* Paint, cut, repair the cut until the full picture can be deduced, then hide clues. That may end
 * below the grade, so it is tried many times. Attempts are counted and never timed, so that a seed
 * gives the same level on a slow machine. */

#define MAX_ORNAMENTS 200
#define CHOOSY_CUTS 12 /* after these, one step of the grade is enough */

/* How hard to try on one picture. */
typedef struct
{
  guint n_cuts;
  guint n_recuts;
} Budget;

typedef struct
{
  MgAllowance allowed;
  const MgStop *stop;
  MgRandom random;
  gboolean paves;
  MgReached reached;
} Generator;

/* Other sizes and grades draw other numbers, so that they do not show the same picture. */
static Generator
start_generator (int width, int height, MgGrade grade, guint64 seed, const MgStop *stop)
{
  MgRandom mixer = MG_RANDOM_INIT (seed);
  guint64 request = (guint64) width << 16 | (guint64) height << 8 | grade;

  return (Generator){ { grade }, stop, MG_RANDOM_INIT (mg_random_next (&mixer) ^ request) };
}

/* An easy level with a single open step is hard for a person, who has to find it. */
static guint
count_wanted_open (MgGrade grade, guint n_cells)
{
  if (grade != MG_GRADE_EASY)
    return 1;
  return n_cells < 30 ? 2 : 3;
}

static MgLevel *
attempt (Generator *self, const MgLevelSpec *picture, Budget *budget, MgOutcome *outcome)
{
  MgCut *cut = mg_cut_new (picture, &self->random, self->paves);

  if (cut == NULL)
    {
      /* The cutter is thorough and slow to give up, so this bodes ill. */
      budget->n_cuts /= 2;
      return NULL;
    }
  self->reached = MAX (self->reached, MG_REACHED_CUT);

  g_autoptr (MgLevel) full =
      mg_repair (cut, NULL, NULL, self->allowed, &self->random, &budget->n_recuts, self->stop);

  if (full == NULL)
    return NULL;
  self->reached = MG_REACHED_LOWER_GRADE;

  return mg_clues_thin (full, self->allowed, &self->random, self->stop, outcome);
}

static MgLevel *
cut_picture (Generator *self, const MgLevelSpec *picture, Budget budget)
{
  guint n_wanted = mg_clues_count_wanted_steps (self->allowed.grade, picture->board->n_tiles);
  g_autoptr (MgLevel) best = NULL;
  guint most_steps = 0;

  for (guint i = 0; i < budget.n_cuts && budget.n_recuts > 0; i++)
    {
      MgOutcome outcome = { MG_GRADE_NONE };
      g_autoptr (MgLevel) level = attempt (self, picture, &budget, &outcome);

      if (mg_stop_is_due (self->stop))
        return NULL;

      if (outcome.n_steps[self->allowed.grade] > most_steps)
        {
          most_steps = outcome.n_steps[self->allowed.grade];
          g_clear_pointer (&best, mg_level_unref);
          best = g_steal_pointer (&level);
        }

      if (most_steps >= (i + 1 < CHOOSY_CUTS ? n_wanted : 1))
        break;
    }

  return g_steal_pointer (&best);
}

MgLevel *
mg_generate (int width, int height, MgGrade grade, guint64 seed, const MgStop *stop, GError **error)
{
  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  if (!mg_failure_check_size (width, height, error))
    return NULL;

  Generator self = start_generator (width, height, grade, seed, stop);

  self.allowed.min_open = count_wanted_open (grade, width * height);
  for (guint i = 0; i < MAX_ORNAMENTS && !mg_stop_is_due (stop); i++)
    {
      g_autoptr (MgLevelSpec) picture = mg_ornament_paint (&self.random, width, height);
      MgLevel *level = cut_picture (&self, picture, (Budget){ 16, 200 });

      if (level != NULL)
        return level;
    }

  mg_failure_explain (MG_REACHED_LOWER_GRADE, FALSE, stop, error);
  return NULL;
}

/* There is no other picture to turn to, so this asks for less and less: fewer open steps, and then
 * less variety. */
static MgLevel *
cut_given_picture (Generator *self, const MgLevelSpec *picture)
{
  guint n_cells = picture->board->n_tiles;
  guint n_cuts = CLAMP (2000000 / (n_cells * n_cells), 4, 2000);
  MgLevel *level = NULL;

  for (guint n = count_wanted_open (self->allowed.grade, n_cells); n > 0 && level == NULL; n--)
    {
      self->allowed.min_open = n;
      level = cut_picture (self, picture,
                           (Budget){ n_cuts, n > 1 ? 400 : MIN (400000 / n_cells, 1500) });
    }

  self->paves = TRUE;
  return level != NULL ? level : cut_picture (self, picture, (Budget){ n_cuts, 5000 });
}

MgLevel *
mg_generate_from_picture (const MgLevelSpec *picture,
                          MgGrade grade,
                          guint64 seed,
                          const MgStop *stop,
                          GError **error)
{
  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  if (!mg_failure_check_picture (picture->board, error))
    return NULL;

  g_autofree char *ambiguity = mg_picture_find_ambiguity (picture->board, FALSE);
  Generator self = start_generator (0, 0, grade, seed, stop);
  MgLevel *level = ambiguity == NULL ? cut_given_picture (&self, picture) : NULL;

  if (level != NULL)
    return level;
  if (ambiguity != NULL || self.reached == MG_REACHED_CUT)
    return mg_recipe_generate (&(MgRecipe){ .picture = picture, .grade = grade, .seed = seed },
                               stop, error);

  mg_failure_explain (self.reached, TRUE, stop, error);
  return NULL;
}
