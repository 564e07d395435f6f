/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"

#include "mg-clues.h"
#include "mg-ornament.h"
#include "mg-picture.h"
#include "mg-repair.h"

#include <glib/gi18n.h>

/* Paint, cut, repair the cut until the full picture can be deduced, then hide clues. That may end
 * below the grade, so it is tried many times. Attempts are counted and never timed, so that a seed
 * gives the same level on a slow machine. */

#define MAX_ORNAMENTS 200
#define CHOOSY_CUTS 12 /* after these, one step of the grade is enough */

G_DEFINE_QUARK (mg - generator - error - quark, mg_generator_error)

/* How hard to try on one picture. */
typedef struct
{
  guint n_cuts;
  guint n_recuts;
} Budget;

/* How far the best attempt got. */
typedef enum
{
  REACHED_NOTHING,
  REACHED_CUT,
  REACHED_LOWER_GRADE,
} Reached;

typedef struct
{
  MgAllowance allowed;
  const MgStop *stop;
  MgRandom random;
  gboolean paves;
  Reached reached;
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
  self->reached = MAX (self->reached, REACHED_CUT);

  g_autoptr (MgLevel) full =
      mg_repair (cut, self->allowed, &self->random, &budget->n_recuts, self->stop);

  if (full == NULL)
    return NULL;
  self->reached = REACHED_LOWER_GRADE;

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

static gboolean
check_stop (const MgStop *stop, GError **error)
{
  if (!mg_stop_is_due (stop))
    return TRUE;

  g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED,
                       _ ("The search for a level was stopped."));
  return FALSE;
}

MgLevel *
mg_generate (int width, int height, MgGrade grade, guint64 seed, const MgStop *stop, GError **error)
{
  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  if (MIN (width, height) < MG_GENERATOR_MIN_SIDE || MAX (width, height) > MG_GENERATOR_MAX_SIDE)
    {
      g_set_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
                   _ ("Each side must be from %d to %d cells."), MG_GENERATOR_MIN_SIDE,
                   MG_GENERATOR_MAX_SIDE);
      return NULL;
    }

  Generator self = start_generator (width, height, grade, seed, stop);

  self.allowed.min_open = count_wanted_open (grade, width * height);
  for (guint i = 0; i < MAX_ORNAMENTS; i++)
    {
      g_autoptr (MgLevelSpec) picture = mg_ornament_paint (&self.random, width, height);
      MgLevel *level = cut_picture (&self, picture, (Budget){ 16, 200 });

      if (level != NULL || !check_stop (stop, error))
        return level;
    }

  g_set_error_literal (
      error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
      _ ("This size is too small for the grade. Choose a larger size or a lower grade."));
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
  static const struct
  {
    MgGeneratorError code;
    const char *message;
  } failures[] = {
    [REACHED_NOTHING] = { MG_GENERATOR_ERROR_BAD_PICTURE,
                          N_ ("The picture’s outline cannot be cut into pieces of three to six "
                              "tiles. Widen its thinnest parts.") },
    [REACHED_CUT] = { MG_GENERATOR_ERROR_OUT_OF_REACH,
                      N_ ("Too much of the picture looks alike for this grade. Add detail to its "
                          "large areas of one glaze, or choose a higher grade.") },
    [REACHED_LOWER_GRADE] = { MG_GENERATOR_ERROR_OUT_OF_REACH,
                              N_ ("The picture is too small, or gives too much away, for this "
                                  "grade. Enlarge it, use fewer glazes, or choose a lower "
                                  "grade.") },
  };

  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  g_autofree char *fault = mg_picture_find_fault (picture->board);

  if (fault != NULL)
    {
      g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE, fault);
      return NULL;
    }

  Generator self = start_generator (0, 0, grade, seed, stop);
  MgLevel *level = cut_given_picture (&self, picture);

  if (level == NULL && check_stop (stop, error))
    g_set_error_literal (error, MG_GENERATOR_ERROR, failures[self.reached].code,
                         _ (failures[self.reached].message));

  return level;
}
