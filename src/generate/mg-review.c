/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-review.h"

#include <glib/gi18n.h>

#include "mg-cut.h"
#include "mg-design-rules.h"
#include "mg-generator.h"
#include "mg-recipe.h"

static void
classify (MgReview *self, MgSolver *solver, const MgStop *stop)
{
  MgSolution second;

  *self = (MgReview){ MG_SOLUTIONS_UNKNOWN };
  self->solutions = mg_solver_classify (solver, stop, &self->solution, &second);
  for (guint i = 0; self->solutions == MG_SOLUTIONS_MANY && i < second.n_fits; i++)
    if (!mg_solution_contains (&self->solution, mg_solver_get_level (solver), second.fits[i]))
      self->rivals[self->n_rivals++] = second.fits[i];
}

void
mg_review_run (MgReview *self, MgLevel *level, const MgStop *stop)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRating rating;

  classify (self, solver, stop);
  mg_solver_rate (solver, stop, &rating);
  self->grade = rating.grade;
}

static gpointer
fail (MgGeneratorError code, char *message, GError **error)
{
  g_set_error_literal (error, MG_GENERATOR_ERROR, code, message);
  g_free (message);
  return NULL;
}

static MgLevel *
cut_packing (const MgLevelSpec *picture, guint64 seed, GError **error)
{
  MgRandom random = MG_RANDOM_INIT (seed);
  guint n_tiles = picture->board->n_tiles;
  gboolean in_range = n_tiles >= MG_CUT_MIN_TILES && n_tiles <= MG_MAX_CELLS;
  g_autoptr (MgCut) cut = in_range ? mg_cut_new (picture, &random, FALSE) : NULL;
  MgLevel *level = cut != NULL ? mg_cut_make_level (cut) : NULL;

  if (level == NULL)
    return fail (MG_GENERATOR_ERROR_BAD_PICTURE,
                 g_strdup (_ ("The board cannot be cut into pieces of three to six tiles. Change "
                              "its outline, or cut it by hand.")),
                 error);

  return level;
}

static void
coat (MgShape **shape, MgGlaze glaze)
{
  g_autoptr (MgShape) before = *shape;
  g_autofree MgGlaze *grid = g_strdup (before->grid);

  *shape = mg_shape_new (before->width, before->height, g_strcanon (grid, ".", glaze));
}

static void
strip_glazes (MgDesign *design)
{
  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      if (design->cells[y][x].glaze != MG_GLAZE_NONE)
        design->cells[y][x].glaze = MG_GLAZE_PLAIN;
  for (guint i = 0; i < design->spares->pieces->len; i++)
    coat (&g_array_index (design->spares->pieces, MgSpecPiece, i).shape, MG_GLAZE_PLAIN);
  mg_design_tidy (design);
}

MgDesign *
mg_design_make_puzzle (const MgDesign *design,
                       MgGrade grade,
                       MgRuleChoice rules,
                       guint64 seed,
                       const MgStop *stop,
                       GError **error)
{
  g_autoptr (MgLevelSpec) picture = mg_design_to_picture (design);
  g_autoptr (MgLevel) level = NULL;
  gboolean is_plain = !mg_shape_has_glazes (picture->board);
  MgRecipe recipe = { .picture = picture, .grade = grade, .rules = rules, .seed = seed };

  /* The cutter works on glazes, so a plain board wears one while it is cut. */
  if (is_plain)
    coat (&picture->board, 'a');

  if (rules != 0)
    level = mg_recipe_generate (&recipe, stop, error);
  else if (is_plain)
    level = cut_packing (picture, seed, error);
  else
    level = mg_generate_from_picture (picture, grade, seed, stop, error);
  if (level == NULL)
    return NULL;

  MgDesign *made = mg_design_copy (design);

  if (rules != 0 || !is_plain)
    made->spec->flip = level->flip;
  mg_design_lay_out (made, level, level->solution);
  if (is_plain)
    strip_glazes (made);

  return made;
}

/* The glazes of the second solution where it differs, in the coordinates of the design. */
static MgShape *
paint_rivals (const MgLevel *level, const MgReview *review)
{
  g_autoptr (MgShape) trimmed = mg_level_paint (level, review->rivals, review->n_rivals);
  const MgShape *written = level->spec->board;
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];

  for (int i = 0; i < written->width * written->height; i++)
    grid[i] = mg_shape_at (trimmed, i % written->width - level->origin.x,
                           i / written->width - level->origin.y);

  return mg_shape_new (written->width, written->height, grid);
}

static gboolean
show_telling_clue (MgDesign *design, const MgShape *rivals)
{
  const MgTile *telling[MG_MAX_CELLS];
  guint n_telling = 0;

  for (const MgTile *tile = rivals->tiles; tile < rivals->tiles + rivals->n_tiles; tile++)
    {
      MgGlaze glaze = design->cells[tile->y][tile->x].glaze;

      if (mg_glaze_is_letter (glaze) && glaze != tile->glaze)
        telling[n_telling++] = tile;
    }

  /* The middle one, so that clues do not gather along the top. */
  if (n_telling > 0)
    design->cells[telling[n_telling / 2]->y][telling[n_telling / 2]->x].clue = TRUE;

  return n_telling > 0;
}

static gboolean
is_broken_by_rival (const MgRule *rule, const MgLevel *level, const MgReview *review)
{
  for (const MgFit *fit = review->rivals; fit < review->rivals + review->n_rivals; fit++)
    {
      const MgShape *shape = mg_level_get_shape (level, *fit);
      MgCell at = { fit->x + level->origin.x, fit->y + level->origin.y };

      if (mg_shape_covers (shape, at, rule->cell) && !rule->klass->allows_piece (rule, shape, at))
        return TRUE;
    }

  return FALSE;
}

static gboolean
mark_telling_edge (MgDesign *design, const MgLevel *level, const MgReview *review)
{
  g_autoptr (GArray) telling = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->fields & MG_RULE_OTHER)
      mg_design_list_true (design, mg_rule_classes[i], telling);

  for (guint i = telling->len; i-- > 0;)
    if (!is_broken_by_rival (&g_array_index (telling, MgRule, i), level, review))
      g_array_remove_index (telling, i);

  if (telling->len > 0)
    mg_level_spec_add_rule (design->spec, g_array_index (telling, MgRule, telling->len / 2));

  return telling->len > 0;
}

/* Rules out the second solution, or returns why that cannot be done. */
static char *
rule_out (MgDesign *design, const MgLevel *level, const MgReview *review)
{
  g_autoptr (MgShape) rivals = paint_rivals (level, review);

  if (show_telling_clue (design, rivals) || mark_telling_edge (design, level, review))
    return NULL;

  return g_strdup_printf (
      _ ("The pieces around row %d, column %d can lie in two ways that show the same picture. "
         "Paint a cell there in another glaze, or cut them differently."),
      rivals->tiles[0].y + 1, rivals->tiles[0].x + 1);
}

MgDesign *
mg_design_make_unique (const MgDesign *design, const MgStop *stop, GError **error)
{
  g_autoptr (MgDesign) made = mg_design_copy (design);
  MgReview review;

  while (TRUE)
    {
      g_autoptr (MgLevel) level = mg_level_new (mg_design_to_spec (made), NULL);

      g_return_val_if_fail (level != NULL && level->solution != NULL, NULL);

      g_autoptr (MgSolver) solver = mg_solver_new (level);

      classify (&review, solver, stop);
      if (review.solutions == MG_SOLUTIONS_ONE)
        return g_steal_pointer (&made);
      if (review.solutions != MG_SOLUTIONS_MANY)
        return fail (MG_GENERATOR_ERROR_STOPPED,
                     g_strdup (_ ("The search for a level was stopped.")), error);

      char *fault = rule_out (made, level, &review);

      if (fault != NULL)
        return fail (MG_GENERATOR_ERROR_BAD_PICTURE, fault, error);
    }
}
