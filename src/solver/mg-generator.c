/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"

#include "mg-clues.h"
#include "mg-ornament.h"
#include "mg-repair.h"

#include <glib/gi18n.h>

/* Paint, cut, repair the cut until the full picture can be deduced, then hide clues. That may end
 * below the grade, so it is tried many times. Attempts are counted and never timed, so that a seed
 * gives the same level on a slow machine. */

#define MAX_ORNAMENTS 200

G_DEFINE_QUARK (mg - generator - error - quark, mg_generator_error)

/* How hard to try on one picture. */
typedef struct
{
  guint n_cuts;
  guint n_choosy_cuts; /* after these, one step of the grade is enough */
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
  MgGrade grade;
  const MgStop *stop;
  MgRandom random;
  Reached reached;
} Generator;

/* Other sizes and grades draw other numbers, so that they do not show the same picture. */
static Generator
start_generator (int width, int height, MgGrade grade, guint64 seed, const MgStop *stop)
{
  MgRandom mixer = MG_RANDOM_INIT (seed);
  guint64 request = (guint64) width << 16 | (guint64) height << 8 | grade;

  return (Generator){ grade, stop, MG_RANDOM_INIT (mg_random_next (&mixer) ^ request) };
}

static MgLevel *
attempt (Generator *self, const MgLevelSpec *picture, Budget *budget, MgTally *tally)
{
  MgCut *cut = mg_cut_new (picture, &self->random);

  if (cut == NULL)
    {
      /* The cutter is thorough and slow to give up, so this bodes ill. */
      budget->n_cuts /= 2;
      return NULL;
    }
  self->reached = MAX (self->reached, REACHED_CUT);

  g_autoptr (MgLevel) full =
      mg_repair (cut, self->grade, &self->random, &budget->n_recuts, self->stop);

  if (full == NULL)
    return NULL;
  self->reached = REACHED_LOWER_GRADE;

  return mg_clues_thin (full, self->grade, &self->random, self->stop, tally);
}

static MgLevel *
cut_picture (Generator *self, const MgLevelSpec *picture, Budget budget)
{
  guint n_wanted = mg_clues_count_wanted_steps (self->grade, picture->board->n_tiles);
  g_autoptr (MgLevel) best = NULL;
  guint most_steps = 0;

  for (guint i = 0; i < budget.n_cuts && budget.n_recuts > 0; i++)
    {
      MgTally tally = { MG_GRADE_NONE };
      g_autoptr (MgLevel) level = attempt (self, picture, &budget, &tally);

      if (mg_stop_is_due (self->stop))
        return NULL;

      if (tally.n_steps[self->grade] > most_steps)
        {
          most_steps = tally.n_steps[self->grade];
          g_clear_pointer (&best, mg_level_unref);
          best = g_steal_pointer (&level);
        }

      if (most_steps >= (i + 1 < budget.n_choosy_cuts ? n_wanted : 1))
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
                       _("The search for a level was stopped."));
  return FALSE;
}

MgLevel *
mg_generate (int width, int height, MgGrade grade, guint64 seed, const MgStop *stop, GError **error)
{
  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  if (MIN (width, height) < MG_GENERATOR_MIN_SIDE || MAX (width, height) > MG_GENERATOR_MAX_SIDE)
    {
      g_set_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
                   _("Each side must be from %d to %d cells."), MG_GENERATOR_MIN_SIDE,
                      MG_GENERATOR_MAX_SIDE);
      return NULL;
    }

  Generator self = start_generator (width, height, grade, seed, stop);

  for (guint i = 0; i < MAX_ORNAMENTS; i++)
    {
      g_autoptr (MgLevelSpec) picture = mg_ornament_paint (&self.random, width, height);
      MgLevel *level = cut_picture (&self, picture, (Budget){ 16, 12, 200 });

      if (level != NULL || !check_stop (stop, error))
        return level;
    }

  g_set_error_literal (
      error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
      _("This size is too small for the grade. Choose a larger size or a lower grade."));
  return NULL;
}

static gboolean
is_same_after_half_turn (const MgShape *board)
{
  g_autoptr (MgShape) trimmed = mg_shape_trim (board, NULL);
  g_autoptr (MgShape) turned = mg_shape_orient (trimmed, MG_TURN_HALF);

  return mg_shape_compare (trimmed, turned) == 0;
}

static const MgTile *
find_plain_cell (const MgShape *board)
{
  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    if (!mg_glaze_is_letter (tile->glaze))
      return tile;
  return NULL;
}

static guint
count_neighbours (const MgShape *board, int x, int y)
{
  return (mg_shape_at (board, x - 1, y) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x + 1, y) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x, y - 1) != MG_GLAZE_NONE) +
         (mg_shape_at (board, x, y + 1) != MG_GLAZE_NONE);
}

/* A cell of an island of one or two: neither it nor any cell beside it has two neighbours. */
static const MgTile *
find_scrap (const MgShape *board)
{
  static const MgCell around[] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    {
      gboolean is_scrap = TRUE;

      for (guint i = 0; is_scrap && i < G_N_ELEMENTS (around); i++)
        {
          int x = tile->x + around[i].x;
          int y = tile->y + around[i].y;

          is_scrap =
              mg_shape_at (board, x, y) == MG_GLAZE_NONE || count_neighbours (board, x, y) < 2;
        }

      if (is_scrap)
        return tile;
    }

  return NULL;
}

/* Returns a sentence, or NULL if nothing is plainly wrong. */
static char *
find_picture_fault (const MgShape *board)
{
  if (board == NULL || board->n_tiles < 2 * MG_CUT_MIN_TILES)
    return g_strdup (_("The picture is too small to cut into pieces."));
  if (board->n_tiles > MG_MAX_CELLS)
    return g_strdup_printf (_("The picture has too many cells: %u, and the limit is %d."),
                               board->n_tiles, MG_MAX_CELLS);

  const MgTile *plain = find_plain_cell (board);
  const MgTile *scrap = find_scrap (board);

  if (plain != NULL)
    return g_strdup_printf (
        _("The cell in row %d, column %d is plain. Every cell of a picture needs a glaze."),
           plain->y + 1, plain->x + 1);
  if (scrap != NULL)
    return g_strdup_printf (
        _("The part of the picture in row %d, column %d is too small for a piece of three tiles."),
           scrap->y + 1, scrap->x + 1);
  if (is_same_after_half_turn (board))
    return g_strdup (_("The picture looks the same after a half turn, which would give a second solution. Change a cell to break the symmetry."));
  return NULL;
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
    [REACHED_NOTHING] = {
        MG_GENERATOR_ERROR_BAD_PICTURE,
        N_("The picture’s outline cannot be cut into pieces of three to six tiles. Widen its thinnest parts.") },
        [REACHED_CUT] = {
            MG_GENERATOR_ERROR_OUT_OF_REACH,
            N_("Too much of the picture looks alike for this grade. Add detail to its large areas of one glaze, or choose a higher grade.") },
            [REACHED_LOWER_GRADE] = { MG_GENERATOR_ERROR_OUT_OF_REACH,
                                      N_("The picture is too small, or gives too much away, for this grade. Enlarge it, use fewer glazes, or choose a lower grade.") },
            };

  g_return_val_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES, NULL);

  g_autofree char *fault = find_picture_fault (picture->board);

  if (fault != NULL)
    {
      g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE, fault);
      return NULL;
    }

  /* The cost of an attempt rises with the square of the cells. */
  guint n_cells = picture->board->n_tiles;
  Budget budget = {
    .n_cuts = CLAMP (2000000 / (n_cells * n_cells), 6, 2000),
    .n_choosy_cuts = 12,
    .n_recuts = 600000 / n_cells,
  };
  Generator self = start_generator (0, 0, grade, seed, stop);
  MgLevel *level = cut_picture (&self, picture, budget);

  if (level == NULL && check_stop (stop, error))
    g_set_error_literal (error, MG_GENERATOR_ERROR, failures[self.reached].code,
                         _(failures[self.reached].message));

  return level;
}
