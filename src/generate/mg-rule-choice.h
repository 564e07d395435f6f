/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-rule.h"

G_BEGIN_DECLS

/* A set of classes of rules, with a bit for each. */
typedef guint MgRuleChoice;

/* Leaves one or two more rules to the seed. Its name is "surprise". */
#define MG_RULE_CHOICE_SURPRISE (1U << 31)

static inline MgRuleChoice
mg_rule_class_get_bit (const MgRuleClass *klass)
{
  return 1U << mg_rule_class_get_index (klass);
}

static inline gboolean
mg_rule_choice_has (MgRuleChoice self, const MgRuleClass *klass)
{
  return (self & mg_rule_class_get_bit (klass)) != 0;
}

/* Reads the names of classes, with commas between them. Returns the first word that is no name, or
 * NULL. */
char *mg_rule_choice_parse (const char *list, MgRuleChoice *choice);

/* The list that mg_rule_choice_parse() reads. */
char *mg_rule_choice_to_string (MgRuleChoice self);

/* The one or two rules, other than glazes, that a surprise comes to. */
MgRuleChoice mg_rule_choice_surprise (guint64 seed);

G_END_DECLS
