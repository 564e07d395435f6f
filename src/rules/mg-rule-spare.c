/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces that the board has no room for stay in the tray. */

#include "mg-rule-set.h"

static void
demand (const MgRule *self, MgRuleSet *set)
{
  set->spares = TRUE;
}

const MgRuleClass mg_rule_spare = {
  .name = "spare",
  .version = 2,
  .form = MG_RULE_FORM_FLAG,
  .demand = demand,
};
