/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the generator and the hints, and fails if a level cannot be made or comes up twice. */

#include "mg-generator.h"
#include "mg-likeness.h"
#include "mg-recipe.h"
#include "mg-step.h"
#include "mg-timing.h"

#include <stdlib.h>

#define FRAME_MS 16.0
#define RULE_SEEDS 1000
#define RULE_MEDIAN_MS 50
#define RULE_P99_MS 500

typedef struct
{
  int side;
  guint n_seeds;
  guint n_hinted; /* of those, the levels that are played through by hints */
  double median_ms;
  double p99_ms;
} Case;

static const Case cases[] = {
  { 6, 10000, 1000, 20, 100 },
  { 12, 100, 100, 2000, 2000 },
};

static void
time_steps (const MgLevel *level, GArray *times)
{
  MgFit placed[MG_MAX_PIECES];
  MgStep step;

  for (guint i = 0; i < level->n_pieces; i++)
    {
      double start = mg_timing_read_clock ();
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);

      if (!mg_step_find (candidates, MG_GRADE_EXPERT, placed, i, NULL, &step))
        g_error ("level %s runs out of steps", level->id);
      mg_timing_record (times, start);
      placed[i] = step.move;
    }
}

static gboolean
run_case (const Case *self, MgGrade grade)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint seed = 0; seed < self->n_seeds; seed++)
    {
      g_autoptr (GError) error = NULL;
      double start = mg_timing_read_clock ();
      g_autoptr (MgLevel) level = mg_generate (self->side, self->side, grade, seed, NULL, &error);

      mg_timing_record (levels, start);
      if (level == NULL)
        g_error ("seed %u: %s", seed, error->message);
      g_hash_table_add (seen, mg_likeness_new (level));
      if (seed < self->n_hinted)
        time_steps (level, steps);
    }

  guint n_repeats = self->n_seeds - g_hash_table_size (seen);
  gboolean holds = mg_timing_get_percentile (levels, 50) <= self->median_ms &&
                   mg_timing_get_percentile (levels, 99) <= self->p99_ms &&
                   mg_timing_get_percentile (steps, 100) <= FRAME_MS;

  g_print ("%2dx%-2d %-6s %6u %7u %7.1f %7.1f %7.1f %7.2f %7.2f%s\n", self->side, self->side,
           mg_grade_to_string (grade), self->n_seeds, n_repeats,
           mg_timing_get_percentile (levels, 50), mg_timing_get_percentile (levels, 99),
           mg_timing_get_percentile (levels, 100), mg_timing_get_percentile (steps, 50),
           mg_timing_get_percentile (steps, 100), holds ? "" : "  MISSED");

  return n_repeats == 0;
}

static void
run_rule (const MgRuleClass *klass, MgGrade grade)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  MgRecipe recipe = { 6, 6, NULL, grade, mg_rule_class_get_bit (klass) };

  for (; recipe.seed < RULE_SEEDS; recipe.seed++)
    {
      g_autoptr (GError) error = NULL;
      double start = mg_timing_read_clock ();
      g_autoptr (MgLevel) level = mg_recipe_generate (&recipe, NULL, &error);

      mg_timing_record (times, start);
      if (level == NULL)
        g_error ("%s, seed %u: %s", klass->name, (guint) recipe.seed, error->message);
    }

  gboolean holds = mg_timing_get_percentile (times, 50) <= RULE_MEDIAN_MS &&
                   mg_timing_get_percentile (times, 99) <= RULE_P99_MS;

  g_print ("%-8s %-6s %7.1f %7.1f %7.1f%s\n", klass->name, mg_grade_to_string (grade),
           mg_timing_get_percentile (times, 50), mg_timing_get_percentile (times, 99),
           mg_timing_get_percentile (times, 100), holds ? "" : "  MISSED");
}

int
main (void)
{
  gboolean passed = TRUE;

  g_print ("                            level, ms of CPU time   step, ms\n"
           "size  grade   seeds repeats  median     p99   worst  median   worst\n");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      passed &= run_case (&cases[i], grade);

  g_print ("\nrule     grade   median     p99   worst  (6x6, %d seeds)\n", RULE_SEEDS);
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      run_rule (mg_rule_classes[i], grade);

  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
