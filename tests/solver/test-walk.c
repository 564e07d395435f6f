/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"
#include "mg-naive.h"
#include "mg-test-levels.h"
#include "mg-walk.h"

static MgNaive *
replay (const MgPosition *position, const MgFit *more, guint n_more)
{
  MgNaive *naive = mg_naive_new (mg_position_get_level (position));
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);

  for (guint i = 0; i < n_fits + n_more; i++)
    {
      g_autoptr (MgNaive) before = naive;

      naive = mg_naive_place (before, i < n_fits ? fits[i] : more[i - n_fits]);
    }

  return naive;
}

/* Each beat says something that is true by the definitions. */
static void
assert_true_beat (const MgPosition *position, const MgHint *hint, const MgBeat *beat)
{
  gboolean shows_move = beat->type == MG_BEAT_SUPPOSE || beat->type == MG_BEAT_FORCED;
  g_autoptr (MgNaive) naive = replay (position, beat->supposed, beat->n_supposed - shows_move);
  guint n_ways = mg_naive_count (naive, beat->subject);

  g_assert_true (mg_naive_is_open (naive, beat->subject));
  if (shows_move)
    g_assert_true (
        mg_naive_is_candidate (naive, beat->subject, beat->supposed[beat->n_supposed - 1]));

  if (beat->type == MG_BEAT_FORCED || beat->type == MG_BEAT_STRANDED)
    g_assert_cmpuint (n_ways, ==, beat->type == MG_BEAT_FORCED);
  else
    g_assert_cmpuint (n_ways, ==, hint->step.n_refutations + 1);

  if (beat->cause.type == MG_CAUSE_USED)
    {
      g_autoptr (MgNaive) before = replay (position, NULL, 0);

      g_assert_true (mg_naive_is_candidate (before, beat->subject, beat->cause.needed));
    }
}

static gboolean
check_hint (const MgPosition *position, const MgHint *hint, gpointer data)
{
  guint *n_seen = data;
  guint n_stranded = 0;
  MgBeat beat;

  if (hint->type != MG_HINT_STEP)
    return FALSE;

  g_autoptr (GArray) ways = mg_ways_list (position, hint->step.subject);

  g_assert_cmpuint (ways->len, ==, hint->step.n_refutations + 1);
  for (guint i = 0; i < mg_walk_count_beats (hint); i++)
    {
      mg_walk_get_beat (position, hint, i, &beat);
      g_assert_cmpint (beat.type == MG_BEAT_WHERE, ==, i == 0);
      g_assert_cmpint (beat.type == MG_BEAT_VERDICT, ==, i + 1 == mg_walk_count_beats (hint));
      assert_true_beat (position, hint, &beat);
      n_stranded += beat.type == MG_BEAT_STRANDED;
    }

  g_assert_cmpuint (n_stranded, ==, hint->step.n_refutations);
  g_assert_cmpint (hint->technique == MG_TECHNIQUE_WHAT_IF, ==,
                   hint->step.grade >= MG_GRADE_HARD &&
                       mg_walk_count_beats (hint) > 2 + n_stranded);
  n_seen[hint->technique]++;
  return TRUE;
}

static void
test_beats_are_true (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  guint n_seen[MG_N_TECHNIQUES] = { 0 };
  MgLevelSpec *spec = mg_test_spec ("ab#d", "ab cd bc", FALSE);

  /* Random levels with spare pieces seldom have steps. */
  g_array_append_vals (spec->rules, &(MgRule){ &mg_rule_spare }, 1);

  g_autoptr (MgLevel) with_spare = mg_test_build (spec);
  g_autoptr (MgSolver) first = mg_solver_new (with_spare);

  mg_hint_follow_all (first, NULL, check_hint, n_seen);
  for (guint round = 0; round < 500; round++)
    {
      g_autoptr (MgLevel) level =
          round < 24 ? mg_generate (6, 6, MG_GRADE_EASY + round % 4, round, NULL, NULL)
                     : mg_test_build (mg_test_random_ruled_spec (&random, 5));
      g_autoptr (MgSolver) solver = mg_solver_new (level);

      mg_hint_follow_all (solver, NULL, check_hint, n_seen);
    }

  for (MgTechnique technique = 0; technique < MG_N_TECHNIQUES; technique++)
    {
      g_test_message ("%s: %u", mg_technique_to_string (technique), n_seen[technique]);
      g_assert_cmpuint (n_seen[technique], >, 0);
    }
}

/* Lays each way of the hint's subject but the right one, and asks about it. */
static gboolean
check_mistakes (const MgPosition *position, const MgHint *hint, gpointer data)
{
  g_autoptr (MgSolver) solver = mg_solver_new (mg_position_get_level (position));
  guint *n_refuted = data;
  MgHint mistake;
  MgBeat beat;

  for (guint way = 0; hint->type == MG_HINT_STEP && way < hint->step.n_refutations; way++)
    {
      g_autoptr (MgPosition) wrong = mg_position_copy (position);

      mg_position_lay (wrong, hint->step.refutations[way].candidate);
      g_assert_true (mg_hint_find (solver, wrong, NULL, &mistake));
      if (hint->step.refutations[way].n_forced <= 1)
        g_assert_cmpint (mistake.type, <, MG_HINT_MISPLACED);
      if (mistake.type != MG_HINT_REFUTED)
        continue;

      for (guint i = 1; i + 1 < mg_walk_count_beats (&mistake); i++)
        {
          mg_walk_get_beat (wrong, &mistake, i, &beat);
          g_assert_cmpint (beat.type, ==,
                           i + 2 < mg_walk_count_beats (&mistake) ? MG_BEAT_FORCED
                                                                  : MG_BEAT_STRANDED);
          assert_true_beat (wrong, &mistake, &beat);
        }
      (*n_refuted)++;
    }

  return TRUE;
}

static void
test_mistakes_are_refuted (void)
{
  MgRandom random = MG_RANDOM_INIT (2);
  guint n_refuted = 0;

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (MgLevel) level =
          round < 12 ? mg_generate (6, 6, MG_GRADE_HARD + round % 2, round, NULL, NULL)
                     : mg_test_build (mg_test_random_ruled_spec (&random, 5));
      g_autoptr (MgSolver) solver = mg_solver_new (level);

      mg_hint_follow_all (solver, NULL, check_mistakes, &n_refuted);
    }

  g_assert_cmpuint (n_refuted, >, 20);
}

static gboolean
assert_brief (const MgPosition *position, const MgHint *hint, gpointer data)
{
  for (guint i = 0; i < hint->step.n_refutations; i++)
    g_assert_cmpuint (hint->step.refutations[i].n_forced, <=, MG_BRIEF_MOVES);
  return TRUE;
}

static void
test_hints_are_brief_where_they_can_be (void)
{
  guint n_brief = 0;

  for (guint seed = 0; seed < 60; seed++)
    {
      MgGrade grade = MG_GRADE_HARD + seed % 2;
      g_autoptr (MgLevel) level = mg_generate (6, 6, grade, seed, NULL, NULL);
      g_autoptr (MgSolver) solver = mg_solver_new (level);
      g_autoptr (MgDeduction) deduction =
          mg_deduction_new (mg_solver_get_candidates (solver, NULL), NULL);

      if (mg_deduction_run (deduction, (MgAllowance){ grade, .is_brief = TRUE }).grade ==
          MG_GRADE_NONE)
        continue;

      g_assert_cmpint (mg_hint_follow_all (solver, NULL, assert_brief, NULL), ==, MG_SOLUTIONS_ONE);
      n_brief++;
    }

  g_assert_cmpuint (n_brief, >, 10);
  g_assert_cmpuint (n_brief, <, 60);
}

static void
test_what_a_cell_shows (void)
{
  MgLevelSpec *spec = mg_test_spec ("a####", "ab bbb", FALSE);
  MgRule size = { &mg_rule_size, { 4, 0 }, .number = 3 };
  MgFit pair;

  g_array_append_val (spec->rules, size);

  g_autoptr (MgLevel) level = mg_test_build (spec);

  mg_test_find_piece (level, "ab", 0, 0, &pair);
  for (guint kind = 0; kind < 2; kind++)
    {
      g_assert_cmpint (mg_ways_suits_cell (level, kind, (MgCell){ 0, 0 }), ==, kind == pair.kind);
      g_assert_true (mg_ways_suits_cell (level, kind, (MgCell){ 1, 0 }));
      g_assert_cmpint (mg_ways_suits_cell (level, kind, (MgCell){ 4, 0 }), ==, kind != pair.kind);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/beats-are-true", test_beats_are_true);
  g_test_add_func ("/walk/mistakes-are-refuted", test_mistakes_are_refuted);
  g_test_add_func ("/walk/hints-are-brief-where-they-can-be",
                   test_hints_are_brief_where_they_can_be);
  g_test_add_func ("/walk/what-a-cell-shows", test_what_a_cell_shows);
  return g_test_run ();
}
