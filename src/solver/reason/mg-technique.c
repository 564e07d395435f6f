/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-technique.h"

#include "mg-cause.h"

MgTechnique
mg_technique_for_rule (const MgRuleClass *klass)
{
  if (klass == &mg_rule_clue)
    return MG_TECHNIQUE_RARE_GLAZE;
  return MG_TECHNIQUE_FIRST_RULE + mg_rule_class_get_index (klass) - 1;
}

const MgRuleClass *
mg_technique_get_rule (MgTechnique self)
{
  return self < MG_TECHNIQUE_FIRST_RULE ? NULL
                                        : mg_rule_classes[self - MG_TECHNIQUE_FIRST_RULE + 1];
}

const char *
mg_technique_to_string (MgTechnique self)
{
  static const char *const names[MG_TECHNIQUE_FIRST_RULE] = {
    "rare-glaze", "tight-corner", "only-home", "pocket", "needed-elsewhere", "what-if",
  };

  return self < MG_TECHNIQUE_FIRST_RULE ? names[self] : mg_technique_get_rule (self)->name;
}

static gboolean
has_way (const MgPosition *position, guint kind)
{
  g_autoptr (GArray) ways = mg_ways_list (position, (MgSubject){ TRUE, .kind = kind });

  return ways->len > 0;
}

/* Whether @move takes the last place of another piece while there is still board to cover. */
static gboolean
shows_a_spare (const MgPosition *position, MgFit move)
{
  const MgLevel *level = mg_position_get_level (position);
  g_autoptr (MgPosition) after = mg_position_copy (position);

  if (!level->rules->spares || !mg_position_lay (after, move) || mg_position_is_solved (after))
    return FALSE;

  for (guint k = 0; k < level->n_kinds; k++)
    if (mg_position_has_unplaced (after, k) && !has_way (after, k) && has_way (position, k))
      return TRUE;
  return FALSE;
}

static MgTechnique
of_lone_way (const MgPosition *position, const MgStep *step, MgCause cause)
{
  if (step->subject.is_piece)
    return MG_TECHNIQUE_ONLY_HOME;
  if (shows_a_spare (position, step->move))
    return mg_technique_for_rule (&mg_rule_spare);
  return cause.type == MG_CAUSE_CLUE ? MG_TECHNIQUE_RARE_GLAZE : MG_TECHNIQUE_TIGHT_CORNER;
}

/* Of the ideas that the refutations need, the last in the list of techniques names the step. */
static MgTechnique
of_refutations (const MgPosition *position, const MgStep *step)
{
  MgTechnique technique = MG_TECHNIQUE_POCKET;

  for (const MgRefutation *way = step->refutations; way < step->refutations + step->n_refutations;
       way++)
    {
      if (way->n_forced > 0)
        return MG_TECHNIQUE_WHAT_IF;

      g_autoptr (MgPosition) after = mg_position_copy (position);

      mg_position_lay (after, way->candidate);

      MgCause cause = mg_cause_find (after, way->stranded, position);

      if (cause.type == MG_CAUSE_RULE)
        technique = MAX (technique, mg_technique_for_rule (cause.rule->klass));
      else if (cause.type == MG_CAUSE_USED || way->stranded.is_piece)
        technique = MAX (technique, MG_TECHNIQUE_NEEDED_ELSEWHERE);
    }

  return technique;
}

MgTechnique
mg_technique_of_step (const MgPosition *position, const MgStep *step)
{
  if (step->n_refutations > 0)
    return of_refutations (position, step);

  MgCause cause = mg_cause_find (position, step->subject, NULL);

  if (cause.type == MG_CAUSE_RULE)
    return mg_technique_for_rule (cause.rule->klass);
  return of_lone_way (position, step, cause);
}
