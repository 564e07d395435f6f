/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-deduction.h"
#include "mg-twist.h"

#define WEEK 7
#define YEAR 365
#define A_MONDAY 739971 /* 2026-12-21 */

static MgLevel *
generate (guint32 day)
{
  g_autoptr (GError) error = NULL;
  MgLevel *level = mg_twist_generate (day, NULL, &error);

  g_assert_no_error (error);
  return level;
}

/* Returns its effort. */
static guint
check_twist (guint32 day, const MgRuleClass *rule, MgGrade grade)
{
  g_autoptr (MgLevel) level = generate (day);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, NULL);
  MgOutcome outcome = mg_deduction_run (deduction, (MgAllowance){ grade, .is_brief = TRUE });
  guint n_of_the_day = 0;

  for (guint i = 0; i < level->rules->n_rules; i++)
    if (level->rules->rules[i].klass != &mg_rule_clue)
      {
        g_assert_cmpstr (level->rules->rules[i].klass->name, ==, rule->name);
        n_of_the_day++;
      }

  g_assert_cmpuint (n_of_the_day, >, 0);
  g_assert_cmpint (outcome.grade, ==, grade);
  g_assert_cmpuint (level->n_pieces, <=, 12);
  g_assert_cmpstr (level->spec->title, >, "");
  return outcome.effort;
}

static void
test_week (void)
{
  static const struct
  {
    const MgRuleClass *rule;
    MgGrade grade;
  } week[WEEK] = {
    { &mg_rule_fixed, MG_GRADE_EASY },   { &mg_rule_join, MG_GRADE_EASY },
    { &mg_rule_seam, MG_GRADE_MEDIUM },  { &mg_rule_size, MG_GRADE_MEDIUM },
    { &mg_rule_mirror, MG_GRADE_HARD },  { &mg_rule_spare, MG_GRADE_HARD },
    { &mg_rule_tally, MG_GRADE_EXPERT },
  };
  GDate monday = mg_day_to_date (A_MONDAY);
  guint efforts[WEEK] = { 0 };

  g_assert_cmpint (g_date_get_weekday (&monday), ==, G_DATE_MONDAY);
  for (guint i = 0; i < 12 * WEEK; i++)
    efforts[i % WEEK] += check_twist (A_MONDAY + i, week[i % WEEK].rule, week[i % WEEK].grade);
  for (guint i = 1; i < WEEK; i++)
    g_assert_cmpuint (efforts[i], >, efforts[i - 1]);
}

/* The finished picture, with its glazes numbered as they first appear. */
static char *
make_pattern (const MgLevel *level)
{
  g_autoptr (MgShape) picture =
      mg_level_paint (level, level->solution->fits, level->solution->n_fits);
  char *pattern = g_strdup (picture->grid);

  for (char *cell = pattern; *cell != '\0'; cell++)
    *cell = (char) ('0' + (strchr (picture->grid, *cell) - picture->grid));
  return pattern;
}

/* A year may begin on any day. */
static void
test_variety (void)
{
  guint n_days = g_test_thorough () ? 25 * YEAR : YEAR + 60;
  g_autoptr (GPtrArray) patterns = g_ptr_array_new_with_free_func (g_free);
  guint fewest = YEAR;

  for (guint i = 0; i < n_days; i++)
    {
      g_autoptr (MgLevel) level = generate (A_MONDAY + i);

      g_ptr_array_add (patterns, make_pattern (level));
    }

  for (guint first = 0; first + YEAR <= n_days; first++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = first; i < first + YEAR; i++)
        g_hash_table_add (seen, patterns->pdata[i]);
      fewest = MIN (fewest, g_hash_table_size (seen));
    }

  g_test_message ("The poorest year has %u pictures", fewest);
  g_assert_cmpuint (fewest, >=, 340);
}

static void
test_out_of_reach (void)
{
  static const guint32 days[] = { 0, MG_DAILY_LAST_DAY + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (mg_twist_generate (days[i], NULL, &error));
      g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twist/week", test_week);
  g_test_add_func ("/twist/variety", test_variety);
  g_test_add_func ("/twist/out-of-reach", test_out_of_reach);
  return g_test_run ();
}
