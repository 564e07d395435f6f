/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-practice.h"

#include "mg-random.h"
#include "mg-recipe.h"
#include "mg-walk.h"

#define SIDE 5
#define LEAST_PIECES_LEFT 3
#define MOST_BEATS 7

typedef struct
{
  MgTechnique technique;
  const MgCandidates *candidates;
  MgPosition *position;
  MgHint *hint;
} Quest;

/* Whether every step as simple as the hint's makes the same move. */
static gboolean
is_only_step (const MgCandidates *candidates, const MgPosition *position, const MgHint *hint)
{
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, NULL);
  guint move = mg_candidates_find (candidates, hint->fit);
  MgFit fits[MG_MAX_PIECES];
  MgInference inference;

  for (guint i = mg_position_list_fits (position, fits); i-- > 0;)
    mg_cover_place_fit (mg_deduction_get_cover (deduction), fits[i]);

  gboolean has_more = mg_deduction_find (deduction, (MgAllowance){ hint->step.grade }, &inference);

  while (has_more && inference.move == move)
    has_more = mg_deduction_find_next (deduction, &inference);

  return !has_more;
}

static gboolean
consider (const MgPosition *position, const MgHint *hint, gpointer data)
{
  Quest *quest = data;
  const MgLevel *level = mg_position_get_level (position);

  if (mg_position_get_n_placed (position) + LEAST_PIECES_LEFT > level->solution->n_fits)
    return FALSE;
  if (hint->technique != quest->technique || mg_walk_count_beats (hint) > MOST_BEATS ||
      !is_only_step (quest->candidates, position, hint))
    return TRUE;

  quest->position = mg_position_copy (position);
  *quest->hint = *hint;
  return FALSE;
}

/* Easy levels always have several moves open, so none has a lone step. */
static MgGrade
choose_grade (MgTechnique technique)
{
  return technique == MG_TECHNIQUE_WHAT_IF ? MG_GRADE_HARD : MG_GRADE_MEDIUM;
}

MgPosition *
mg_practice_find (MgTechnique technique, guint64 seed, const MgStop *stop, MgHint *hint)
{
  const MgRuleClass *rule = mg_technique_get_rule (technique);
  MgRecipe recipe = { SIDE, SIDE, .grade = choose_grade (technique),
                      .rules = rule != NULL ? mg_rule_class_get_bit (rule) : 0 };
  MgRandom random = MG_RANDOM_INIT (seed);
  Quest quest = { technique, .hint = hint };

  while (quest.position == NULL && !mg_stop_is_due (stop))
    {
      recipe.seed = mg_random_next (&random);

      g_autoptr (MgLevel) level = mg_recipe_generate (&recipe, stop, NULL);

      if (level == NULL)
        continue;

      g_autoptr (MgSolver) solver = mg_solver_new (level);

      quest.candidates = mg_solver_get_candidates (solver, NULL);
      mg_hint_follow_all (solver, stop, consider, &quest);
    }

  return quest.position;
}
