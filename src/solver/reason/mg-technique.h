/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-step.h"

G_BEGIN_DECLS

/* The ideas that a player can use again. See docs/grades.md. */
typedef enum
{
  MG_TECHNIQUE_RARE_GLAZE,
  MG_TECHNIQUE_TIGHT_CORNER,
  MG_TECHNIQUE_ONLY_HOME,
  MG_TECHNIQUE_POCKET,
  MG_TECHNIQUE_NEEDED_ELSEWHERE,
  MG_TECHNIQUE_WHAT_IF,
  MG_TECHNIQUE_FIRST_RULE, /* then one for each class of rule after the clue, in their order */
  MG_N_TECHNIQUES = MG_TECHNIQUE_FIRST_RULE + MG_N_RULE_CLASSES - 1,
} MgTechnique;

MgTechnique mg_technique_for_rule (const MgRuleClass *klass);

/* NULL for those that need only clues. */
const MgRuleClass *mg_technique_get_rule (MgTechnique self);

/* The name in `explain --json`, such as "rare-glaze". */
const char *mg_technique_to_string (MgTechnique self);

/* The technique of @step, which is open in @position. */
MgTechnique mg_technique_of_step (const MgPosition *position, const MgStep *step);

G_END_DECLS
