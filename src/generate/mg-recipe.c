/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-recipe.h"

#include "mg-clues.h"
#include "mg-marks.h"
#include "mg-ornament.h"
#include "mg-picture.h"
#include "mg-pool.h"
#include "mg-repair.h"
#include "mg-tray.h"

#include <glib/gi18n.h>

/* Paint, cut, recut until the level can be deduced with every usable mark showing, then hide marks.
 * Attempts are counted and never timed, so that a seed gives the same level on a slow machine. */

#define MAX_ORNAMENTS 400
#define CUTS_PER_ORNAMENT 12
#define RECUTS_PER_ORNAMENT 150
#define CHOOSY_CUTS 4 /* after these, one step of the grade is enough */
#define SMALL_SIDE 7
#define MAX_PIECES_IF_SMALL 12

typedef struct
{
  MgAllowance allowed;
  MgRuleChoice used;
  MgRuleChoice needed;
  const MgStop *stop;
  MgRandom random;
  MgReached reached;
} Generator;

static guint
count_excess_pieces (const MgLevel *level)
{
  if (MAX (level->board->width, level->board->height) > SMALL_SIDE)
    return 0;
  return MAX (level->n_pieces, MAX_PIECES_IF_SMALL) - MAX_PIECES_IF_SMALL;
}

/* An MgDressFunc. */
static MgLevel *
add_rules (const MgLevel *cut, gpointer data, guint *n_faults)
{
  Generator *self = data;
  g_autoptr (MgLevelSpec) spec = mg_level_spec_copy (cut->spec);

  *n_faults = MG_N_RULE_CLASSES;
  if (mg_rule_choice_has (self->used, &mg_rule_fixed))
    mg_tray_fix_pieces (spec, &self->random);
  if (mg_rule_choice_has (self->used, &mg_rule_spare) && !mg_tray_add_spares (spec, &self->random))
    return NULL;

  g_autoptr (MgLevel) level = mg_level_new (g_steal_pointer (&spec), NULL);

  if (count_excess_pieces (level) > 0)
    {
      *n_faults += count_excess_pieces (level);
      return NULL;
    }

  return mg_pool_fill (level, self->used, self->needed, &self->random, n_faults);
}

static MgLevel *
attempt (Generator *self, MgCut *cut, guint *recuts_left, guint *n_steps)
{
  g_autoptr (MgLevel) full =
      mg_repair (cut, add_rules, self, self->allowed, &self->random, recuts_left, self->stop);

  self->reached = MAX (self->reached, full != NULL ? MG_REACHED_LOWER_GRADE : MG_REACHED_CUT);
  if (full == NULL)
    return NULL;

  return mg_marks_thin (full, self->allowed, &self->random, self->stop, n_steps);
}

static MgLevel *
cut_picture (Generator *self, const MgLevelSpec *picture, guint n_cuts, guint n_recuts)
{
  guint n_wanted = mg_clues_count_wanted_steps (self->allowed.grade, picture->board->n_tiles);
  g_autoptr (MgLevel) best = NULL;
  guint most_steps = 0;

  for (guint i = 0; i < n_cuts && n_recuts > 0 && most_steps < (i < CHOOSY_CUTS ? n_wanted : 1);
       i++)
    {
      MgCut *cut = mg_cut_new (picture, &self->random, FALSE);
      guint n_steps = 0;

      /* The cutter is thorough and slow to give up, so this bodes ill. */
      if (cut == NULL)
        n_cuts /= 2;

      g_autoptr (MgLevel) level = cut != NULL ? attempt (self, cut, &n_recuts, &n_steps) : NULL;

      if (mg_stop_is_due (self->stop))
        return NULL;
      if (n_steps > most_steps)
        {
          most_steps = n_steps;
          g_clear_pointer (&best, mg_level_unref);
          best = g_steal_pointer (&level);
        }
    }

  return g_steal_pointer (&best);
}

static MgLevel *
cut_ornaments (Generator *self, const MgRecipe *recipe)
{
  int width = recipe->width;
  int height = recipe->height;
  gboolean is_mirrored = mg_rule_choice_has (self->used, &mg_rule_mirror);
  MgLevel *level = NULL;

  for (guint i = 0; i < MAX_ORNAMENTS && level == NULL && !mg_stop_is_due (self->stop); i++)
    {
      g_autoptr (MgLevelSpec) picture =
          recipe->scene != 0
              ? mg_ornament_compose_scene (&self->random, width, height, recipe->scene)
              : mg_ornament_compose (&self->random, width, height, is_mirrored);

      level = cut_picture (self, picture, CUTS_PER_ORNAMENT, RECUTS_PER_ORNAMENT);
    }

  return level;
}

/* The classes whose rules look at pieces, or at glazes. */
static MgRuleChoice
list_classes (gboolean of_pieces)
{
  MgRuleChoice choice = 0;

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->list_true != NULL &&
        (mg_rule_classes[i]->allows_piece != NULL) == of_pieces)
      choice |= mg_rule_class_get_bit (mg_rule_classes[i]);

  return choice;
}

static gboolean
has_one_glaze (const MgShape *board)
{
  for (guint i = 1; i < board->n_tiles; i++)
    if (board->tiles[i].glaze != board->tiles[0].glaze)
      return FALSE;
  return TRUE;
}

/* Whether the picture alone shows that the rules in use will leave several solutions. */
static gboolean
is_hopeless (const Generator *self, const MgShape *board)
{
  g_autofree char *ambiguity = mg_picture_find_ambiguity (board, FALSE);

  return ambiguity != NULL &&
         (self->used & (list_classes (TRUE) | mg_rule_class_get_bit (&mg_rule_fixed))) == 0;
}

/* There is no other picture to turn to, so this asks for less and less. */
static MgLevel *
cut_given_picture (Generator *self, const MgLevelSpec *picture)
{
  guint n_cells = picture->board->n_tiles;
  guint n_cuts = CLAMP (1000000 / (n_cells * n_cells), 4, 1000);
  guint n_recuts = MIN (100000 / n_cells, 1000);
  MgRuleChoice of_glazes = list_classes (FALSE);
  MgLevel *level = NULL;

  if (has_one_glaze (picture->board))
    {
      self->used &= ~of_glazes;
      self->needed &= ~of_glazes;
    }

  if (!is_hopeless (self, picture->board))
    level = cut_picture (self, picture, n_cuts, MIN (10 * n_cells, 400));

  self->used |= mg_rule_class_get_bit (&mg_rule_seam) | mg_rule_class_get_bit (&mg_rule_join);
  if (level == NULL)
    level = cut_picture (self, picture, n_cuts, n_recuts);

  self->used &= ~of_glazes | mg_rule_class_get_bit (&mg_rule_clue);
  self->needed &= ~of_glazes;
  self->allowed.min_open = 1;
  if (level == NULL && self->reached < MG_REACHED_LOWER_GRADE)
    level = cut_picture (self, picture, n_cuts, n_recuts);

  return level;
}

static gboolean
check_picture (const MgShape *board, MgRuleChoice rules, GError **error)
{
  g_autoptr (GArray) mirrors = g_array_new (FALSE, FALSE, sizeof (MgRule));

  if (!mg_failure_check_picture (board, error))
    return FALSE;

  mg_rule_mirror.list_true (&(MgTiling){ board }, mirrors);
  if (mirrors->len > 0 || !mg_rule_choice_has (rules, &mg_rule_mirror))
    return TRUE;

  g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE,
                       _ ("The picture is not its own mirror image. Make its halves match, or "
                          "leave out the mirror."));
  return FALSE;
}

static MgRuleChoice
settle_rules (const MgRecipe *recipe)
{
  MgRuleChoice rules = recipe->rules & ~MG_RULE_CHOICE_SURPRISE;
  MgRuleChoice surprise = rules != recipe->rules ? mg_rule_choice_surprise (recipe->seed) : 0;

  /* Few given pictures are their own mirror image. */
  if (recipe->picture != NULL)
    surprise &= ~mg_rule_class_get_bit (&mg_rule_mirror);

  return (rules | surprise) != 0 ? rules | surprise : mg_rule_class_get_bit (&mg_rule_clue);
}

/* Other recipes draw other numbers, so that they do not show the same picture. */
static Generator
start_generator (const MgRecipe *recipe, const MgStop *stop)
{
  MgRuleChoice rules = settle_rules (recipe);
  MgRandom mixer = MG_RANDOM_INIT (recipe->seed);
  guint64 request = (guint64) rules << 24 | recipe->grade;

  if (recipe->picture == NULL)
    request |= (guint64) recipe->width << 16 | (guint64) recipe->height << 8;

  /* An easy level with a single open step is hard for a person, who has to find it. */
  return (Generator){
    .allowed = { recipe->grade, .min_open = recipe->grade == MG_GRADE_EASY ? 2 : 1,
                 .is_brief = TRUE },
    .used = rules | mg_rule_class_get_bit (&mg_rule_clue),
    .needed = rules,
    .stop = stop,
    .random = MG_RANDOM_INIT (mg_random_next (&mixer) ^ request),
  };
}

MgLevel *
mg_recipe_generate (const MgRecipe *self, const MgStop *stop, GError **error)
{
  g_return_val_if_fail (self->grade > MG_GRADE_NONE && self->grade < MG_N_GRADES, NULL);

  if (self->picture != NULL ? !check_picture (self->picture->board, self->rules, error)
                            : !mg_failure_check_size (self->width, self->height, error))
    return NULL;

  Generator generator = start_generator (self, stop);
  MgLevel *level = self->picture != NULL ? cut_given_picture (&generator, self->picture)
                                         : cut_ornaments (&generator, self);

  if (level == NULL)
    mg_failure_explain (generator.reached, self->picture != NULL, stop, error);

  return level;
}
