/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-random.h"
#include "mg-rule-choice.h"

G_BEGIN_DECLS

/* Whether a level can have many rules of @klass, of which the generator shows a few. */
static inline gboolean
mg_rule_class_is_mark (const MgRuleClass *klass)
{
  return klass->list_true != NULL && klass->fields != MG_RULE_AXIS;
}

/* @level, which has a solution, with all the true rules of the @used classes that it may come to
 * show. If any part of them leaves one solution, it has several without any one @needed class.
 * Returns NULL if that could not be arranged, for @n_faults of those classes. */
MgLevel *mg_pool_fill (const MgLevel *level,
                       MgRuleChoice used,
                       MgRuleChoice needed,
                       MgRandom *random,
                       guint *n_faults);

/* @level with @rules in the place of its own. Its fixed pieces stay. */
MgLevel *mg_pool_make_level (const MgLevel *level, const GArray *rules);

G_END_DECLS
