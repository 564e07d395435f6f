/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-deduction.h"
#include "mg-generator.h"
#include "mg-naive.h"
#include "mg-oracle.h"
#include "mg-ornament.h"
#include "mg-pool.h"
#include "mg-recipe.h"
#include "mg-reference.h"
#include "mg-test-levels.h"

#define FLAT "aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa"
#define FRAME "aaaaaa/abbbba/abccba/abccba/abbbba/aaaaaa"

static MgRuleChoice
parse (const char *list)
{
  MgRuleChoice rules;
  g_autofree char *unknown = mg_rule_choice_parse (list, &rules);

  g_assert_null (unknown);
  return rules;
}

static MgLevelSpec *
new_picture (const char *rows)
{
  MgLevelSpec *picture = mg_level_spec_new ();

  picture->board = mg_test_shape (rows);
  return picture;
}

static MgRuleChoice
list_classes (const MgLevel *level)
{
  MgRuleChoice rules = 0;

  for (guint i = 0; i < level->rules->n_rules; i++)
    rules |= mg_rule_class_get_bit (level->rules->rules[i].klass);
  return rules;
}

static void
assert_needs (const MgLevel *level, const MgRuleClass *klass)
{
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < level->rules->n_rules; i++)
    if (level->rules->rules[i].klass != klass)
      g_array_append_val (others, level->rules->rules[i]);

  g_autoptr (MgLevel) without = mg_pool_make_level (level, others);

  g_assert_cmpuint (mg_reference_count (without, NULL, 0, 2), ==, 2);
}

static void
assert_is_fair (const MgLevel *level, MgGrade grade)
{
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, NULL);
  const GArray *quotas = level->rules->quotas;

  g_assert_true (mg_oracle_is_solution (level, level->solution->fits, level->solution->n_fits));
  g_assert_cmpint (mg_naive_grade (level), ==, grade);
  g_assert_cmpint (mg_deduction_run (deduction, (MgAllowance){ grade, .is_brief = TRUE }).grade, ==,
                   grade);
  g_assert_cmpuint (level->n_pieces, <=, 12);
  g_assert_cmpint (level->n_pieces > level->solution->n_fits, ==, mg_oracle_has_spares (level));

  for (guint i = 1; i < quotas->len; i++)
    {
      const MgRule *a = g_array_index (quotas, MgQuota, i - 1).rule;
      const MgRule *b = g_array_index (quotas, MgQuota, i).rule;

      g_assert_true (a->axis != b->axis || a->line != b->line);
    }
}

static void
check_recipe (MgRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = mg_recipe_generate (&recipe, NULL, &error);

  g_assert_no_error (error);
  assert_is_fair (level, recipe.grade);
  g_assert_cmphex (list_classes (level) & ~parse ("glazes"), ==, recipe.rules & ~parse ("glazes"));
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_choice_has (recipe.rules, mg_rule_classes[i]) &&
        mg_rule_classes[i]->list_true != NULL)
      assert_needs (level, mg_rule_classes[i]);
}

static void
test_each_rule (void)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      check_recipe ((MgRecipe){ 6, 5, NULL, grade, mg_rule_class_get_bit (mg_rule_classes[i]), i });
}

static void
test_mixes (void)
{
  check_recipe (
      (MgRecipe){ 6, 6, NULL, MG_GRADE_EASY, parse ("glazes,seams,joins,sizes,tallies") });
  check_recipe ((MgRecipe){ 5, 6, NULL, MG_GRADE_HARD, parse ("mirror,joins,tallies") });
  check_recipe ((MgRecipe){ 7, 7, NULL, MG_GRADE_EASY, parse ("spare,fixed") });
  check_recipe ((MgRecipe){ 5, 5, NULL, MG_GRADE_MEDIUM, parse ("spare,sizes,mirror") });
}

static void
test_plain_pictures (void)
{
  static const char *const pictures[] = { FLAT, FRAME };

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (MgLevelSpec) picture = new_picture (pictures[i]);
      g_autoptr (MgLevel) level =
          mg_generate_from_picture (picture, MG_GRADE_MEDIUM, 1, NULL, NULL);

      assert_is_fair (level, MG_GRADE_MEDIUM);
      g_assert_cmphex (list_classes (level) & ~parse ("glazes"), ==, parse ("seams,joins"));
      check_recipe ((MgRecipe){ .picture = picture, MG_GRADE_EASY, parse ("joins") });
    }
}

static void
test_refusals (void)
{
  g_autoptr (MgLevelSpec) picture = new_picture ("aabb/abcc/abbc/ccca");
  MgRecipe recipe = { .picture = picture, MG_GRADE_EASY, parse ("mirror") };
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_recipe_generate (&recipe, NULL, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE);
  g_clear_error (&error);

  recipe.rules = parse ("seams");
  g_assert_null (mg_recipe_generate (&recipe, &(MgStop){ .requested = TRUE }, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED);
}

static void
test_surprise (void)
{
  MgRuleChoice met = 0;

  for (guint seed = 0; seed < 24; seed++)
    {
      MgRecipe recipe = { 5, 5, NULL, MG_GRADE_EASY, parse ("surprise"), seed };
      g_autoptr (MgLevel) level = mg_recipe_generate (&recipe, NULL, NULL);

      g_assert_cmphex (list_classes (level) & ~parse ("glazes"), !=, 0);
      met |= list_classes (level);
    }

  g_assert_cmphex (met, ==, (1U << MG_N_RULE_CLASSES) - 1);
}

static void
test_variety (void)
{
  for (gboolean is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      MgRandom random = MG_RANDOM_INIT (1);

      for (guint day = 0; day < 365; day++)
        {
          g_autoptr (MgLevelSpec) picture = mg_ornament_compose (&random, 6, 6, is_mirrored);
          g_autoptr (GArray) mirrors = g_array_new (FALSE, FALSE, sizeof (MgRule));
          const char *grid = picture->board->grid;
          char *pattern = g_strdup (grid);

          mg_rule_mirror.list_true (&(MgTiling){ picture->board }, mirrors);
          g_assert_cmpuint (mirrors->len, ==, is_mirrored);
          for (char *cell = pattern; *cell != '\0'; cell++)
            *cell = (char) ('0' + (strchr (grid, *cell) - grid));
          g_hash_table_add (seen, pattern);
        }

      g_assert_cmpuint (g_hash_table_size (seen), >=, 340);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recipe/each-rule", test_each_rule);
  g_test_add_func ("/recipe/mixes", test_mixes);
  g_test_add_func ("/recipe/plain-pictures", test_plain_pictures);
  g_test_add_func ("/recipe/refusals", test_refusals);
  g_test_add_func ("/recipe/surprise", test_surprise);
  g_test_add_func ("/recipe/variety", test_variety);
  return g_test_run ();
}
