/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-rule-choice.h"

G_BEGIN_DECLS

/* A row for a boxed list that unfolds into a choice of rules, or "Surprise Me". Its property
 * "rules" is an MgRuleChoice for the generator, and is 0 for plain glazes. */
#define MG_TYPE_RULE_CHOOSER (mg_rule_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MgRuleChooser, mg_rule_chooser, MG, RULE_CHOOSER, AdwExpanderRow)

MgRuleChoice mg_rule_chooser_get_rules (MgRuleChooser *self);
void mg_rule_chooser_set_rules (MgRuleChooser *self, MgRuleChoice rules);

G_END_DECLS
