/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-deduction.h"
#include "mg-glaze.h"
#include "mg-landscape.h"
#include "mg-mural.h"
#include "mg-pack-file.h"
#include "mg-reference.h"
#include "mg-solution.h"
#include "mg-test-levels.h"

static MgMuralPlan *
plan_photo (const MgPhoto *photo, int width, int height)
{
  return mg_mural_plan_new_for_photo (
      photo, &(MgPhotoRecipe){ width, height, .zoom = 1, .place = { 0.5, 0.5 } });
}

/* @left and @right are 0xrrggbbaa. */
static MgMuralPlan *
plan_halves (guint32 left, guint32 right, int width, int height)
{
  const guint32 pixels[] = { GUINT32_TO_BE (left), GUINT32_TO_BE (right) };

  return plan_photo (&(MgPhoto){ 2, 1, sizeof pixels, (const guint8 *) pixels }, width, height);
}

static void
assert_is_fair (MgLevel *level, MgGrade grade)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, NULL);

  g_assert_cmpuint (mg_reference_count (level, NULL, 0, 2), ==, 1);
  g_assert_cmpint (mg_deduction_run (deduction, (MgAllowance){ grade, .is_brief = TRUE }).grade, ==,
                   grade);
  g_assert_cmpuint (level->n_pieces, <=, 12);
  g_assert_cmpint (MAX (level->board->width, level->board->height), <=, 7);
}

/* Also checks that the panels are fair, and that their solutions paint the whole of @plan. That
 * they differ and do not overlap is true of any MgPack. */
static MgPack *
make (const MgMuralPlan *plan, MgMuralRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  g_autofree guint32 *colors = mg_mural_plan_paint (plan);
  MgPack *mural = mg_mural_make (plan, &recipe, NULL, &error);
  guint n_cells = 0;

  g_assert_no_error (error);
  for (guint i = 0; i < mural->n_levels; i++)
    {
      MgLevel *level = mural->levels[i];
      g_autoptr (MgShape) picture = mg_solution_paint (level->solution, level);

      assert_is_fair (level, recipe.grade);
      for (guint k = 0; k < picture->n_tiles; k++, n_cells++)
        {
          MgCell cell = mg_tile_get_cell (picture->tiles[k], mg_pack_get_corner (mural, i));

          g_assert_cmphex (mg_glaze_get_rgb (&level->spec->palette, picture->tiles[k].glaze), ==,
                           colors[cell.y * plan->width + cell.x]);
        }
    }
  g_assert_cmpuint (n_cells, ==, plan->width * plan->height);

  return mural;
}

static guint
count_panels_with (const MgPack *mural, const MgRuleClass *klass)
{
  guint count = 0;

  for (guint i = 0; i < mural->n_levels; i++)
    count += mg_rule_set_get (mural->levels[i]->rules, klass, NULL) != NULL;

  return count;
}

static void
test_grades (void)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 18, 12);

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      g_autoptr (MgPack) mural = make (plan, (MgMuralRecipe){ .grade = grade });

      g_assert_cmpuint (mural->n_levels, ==, 6);
    }
}

static void
test_rules (void)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 12, 12);
  MgRuleChoice rules =
      mg_rule_class_get_bit (&mg_rule_size) | mg_rule_class_get_bit (&mg_rule_mirror);
  g_autoptr (MgPack) mural = make (plan, (MgMuralRecipe){ .grade = MG_GRADE_EASY, .rules = rules });

  g_assert_cmpuint (count_panels_with (mural, &mg_rule_size), ==, 4);
  g_assert_cmpuint (count_panels_with (mural, &mg_rule_mirror), <, 4);
}

static void
test_flat (void)
{
  g_autoptr (MgMuralPlan) blue = plan_halves (0x3366ccff, 0x3366ccff, 24, 12);
  g_autoptr (MgMuralPlan) grey = plan_halves (0x808080ff, 0x808080ff, 24, 12);
  g_autoptr (MgPack) sky = make (blue, (MgMuralRecipe){ .grade = MG_GRADE_MEDIUM });
  g_autoptr (MgPack) fog = make (grey, (MgMuralRecipe){ .grade = MG_GRADE_MEDIUM });

  g_assert_cmpuint (count_panels_with (sky, &mg_rule_seam), >, 0);
  g_assert_cmpuint (count_panels_with (sky, &mg_rule_join), >, 0);
  g_assert_cmpuint (count_panels_with (sky, &mg_rule_size), >, 0);
  for (guint i = 0; i < sky->n_levels; i++)
    g_assert_false (mg_pack_find (fog, sky->levels[i]->id, NULL));
}

/* These panels have so few cuts that some come out alike, and have to be cut again. */
static void
test_no_panel_twice (void)
{
  g_autoptr (MgMuralPlan) plan = plan_halves (0x3366ccff, 0x3366ccff, 120, 4);

  for (guint i = 0; i < plan->n_panels; i++)
    {
      mg_shape_free (plan->pictures[i]->board);
      plan->pictures[i]->board = mg_shape_new (6, 4, "abc...def...ghi.........");
    }

  g_autoptr (MgPack) mural =
      mg_mural_make (plan, &(MgMuralRecipe){ .grade = MG_GRADE_EASY }, NULL, NULL);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_nonnull (mural);
  for (guint i = 0; i < mural->n_levels; i++)
    g_assert_true (g_hash_table_add (ids, mural->levels[i]->id));
}

static void
test_sizes (void)
{
  g_autoptr (GError) error = NULL;

  for (int width = 4; width < 50; width++)
    {
      g_autoptr (MgMuralPlan) plan = plan_halves (0xff0000ff, 0x0000ffff, width, 4);

      for (guint i = 0; i < plan->n_panels; i++)
        {
          int side = plan->pictures[i]->board->width;

          g_assert_true (width % 6 == 0 ? side == 6 : side >= 4 && side <= 7);
        }
    }

  g_autoptr (MgMuralPlan) odd = plan_photo (mg_landscape_get (), 13, 9);

  mg_pack_unref (make (odd, (MgMuralRecipe){ .grade = MG_GRADE_MEDIUM }));
  g_assert_false (mg_mural_plan_check_size (3, 12, NULL));
  g_assert_true (mg_mural_plan_check_size (150, 120, NULL));
  g_assert_false (mg_mural_plan_check_size (156, 120, &error));
  g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE);
}

static char *
write_mural (guint64 seed, guint n_threads)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 24, 18);
  MgMuralRecipe recipe = { .grade = MG_GRADE_EASY, .seed = seed, .n_threads = n_threads };
  g_autoptr (MgPack) mural = mg_mural_make (plan, &recipe, NULL, NULL);

  return mg_pack_file_write (mural, NULL);
}

static void
test_seed (void)
{
  g_autofree char *alone = write_mural (1, 1);
  g_autofree char *together = write_mural (1, 5);
  g_autofree char *other = write_mural (2, 1);

  g_assert_cmpstr (alone, ==, together);
  g_assert_cmpstr (alone, !=, other);
}

static void
count_cb (guint n_done, guint n_panels, gpointer count)
{
  g_assert_cmpuint (n_done, ==, ++*(guint *) count);
  g_assert_cmpuint (n_panels, ==, 4);
}

static void
test_progress_and_stop (void)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 12, 12);
  g_autoptr (GError) error = NULL;
  guint count = 0;
  MgMuralRecipe recipe = { .grade = MG_GRADE_EASY, .progress = count_cb, .user_data = &count };

  mg_pack_unref (make (plan, recipe));
  g_assert_cmpuint (count, ==, 4);

  g_assert_null (mg_mural_make (plan, &recipe, &(MgStop){ .deadline = 1 }, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);
}

static void
test_fidelity (void)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 36, 24);
  MgFidelity fidelity = mg_fidelity_measure (plan, mg_landscape_get ());

  g_assert_cmpfloat (fidelity.psnr, >, 30);
  g_assert_cmpfloat (fidelity.border_jump, <, 0.002);
}

static void
test_raw_colors_keep_their_motifs (void)
{
  g_autoptr (MgMuralPlan) plan = plan_photo (mg_landscape_get (), 24, 18);
  g_autoptr (MgPack) mural = make (plan, (MgMuralRecipe){ .grade = MG_GRADE_EASY });
  guint n_raw = 0;

  for (guint i = 0; i < mural->n_levels; i++)
    {
      const MgLevel *level = mural->levels[i];
      MgPalette raw = mg_glaze_get_raw_palette (level);

      for (const MgGlaze *glaze = plan->pictures[i]->board->grid; *glaze != '\0'; glaze++)
        if (mg_glaze_get_rgb (&raw, *glaze) != mg_glaze_get_rgb (&level->spec->palette, *glaze))
          {
            g_assert_cmphex (mg_glaze_get_rgb (&raw, *glaze), ==, mg_glaze_get_rgb (NULL, *glaze));
            n_raw++;
          }
    }
  g_assert_cmpuint (n_raw, >, 0);
}

static void
test_transparent (void)
{
  g_autoptr (MgMuralPlan) dark = plan_halves (0x202080ff, 0xff000000, 12, 6);
  g_autoptr (MgMuralPlan) pale = plan_halves (0xffffffff, 0xff000000, 12, 6);
  g_autofree guint32 *on_white = mg_mural_plan_paint (dark);
  g_autofree guint32 *on_black = mg_mural_plan_paint (pale);

  g_assert_cmphex (on_white[0], ==, 0x202080);
  g_assert_cmphex (on_white[11], ==, mg_glaze_get_rgb (NULL, 'w'));
  g_assert_cmphex (on_black[0], ==, 0xffffff);
  g_assert_cmphex (on_black[11], ==, mg_glaze_get_rgb (NULL, 'k'));
}

static void
test_picture (void)
{
  g_autoptr (MgLevelSpec) picture = mg_level_spec_new ();

  picture->board = mg_test_shape ("rrzz..gg/rrzzggg./rzzzgggr/rrrrgggr");
  mg_palette_set (&picture->palette, 'z', 0x123456);

  g_autoptr (MgMuralPlan) plan = mg_mural_plan_new_for_picture (picture, NULL);
  g_autofree guint32 *colors = mg_mural_plan_paint (plan);

  g_assert_cmphex (colors[0], ==, mg_glaze_get_rgb (NULL, 'r'));
  g_assert_cmphex (colors[2], ==, 0x123456);
  g_assert_cmphex (colors[4], ==, mg_glaze_get_rgb (NULL, 'w'));
  mg_pack_unref (make (plan, (MgMuralRecipe){ .grade = MG_GRADE_EASY }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mural/grades", test_grades);
  g_test_add_func ("/mural/rules", test_rules);
  g_test_add_func ("/mural/flat", test_flat);
  g_test_add_func ("/mural/no-panel-twice", test_no_panel_twice);
  g_test_add_func ("/mural/sizes", test_sizes);
  g_test_add_func ("/mural/seed", test_seed);
  g_test_add_func ("/mural/progress-and-stop", test_progress_and_stop);
  g_test_add_func ("/mural/fidelity", test_fidelity);
  g_test_add_func ("/mural/raw-colors-keep-their-motifs", test_raw_colors_keep_their_motifs);
  g_test_add_func ("/mural/transparent", test_transparent);
  g_test_add_func ("/mural/picture", test_picture);

  return g_test_run ();
}
