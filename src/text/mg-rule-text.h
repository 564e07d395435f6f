/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* Translated words for the rules. Rows and columns count from 1. */

/* "Seams" */
const char *mg_rule_text_get_name (const MgRuleClass *klass);

/* The one sentence that teaches the rule. */
const char *mg_rule_text_get_caption (const MgRuleClass *klass);

/* What one mark means, to someone who sees it or, unless @from is NULL, who is on that cell.
 * @glaze is the name of the rule's glaze, if it has one. */
char *mg_rule_text_explain_with (const MgRule *rule, const char *glaze, const MgCell *from);

/* The same for a rule of @level. */
char *mg_rule_text_explain (const MgLevel *level, const MgRule *rule, const MgCell *from);

/* A line for each rule that bears on @cell, other than the clue that its name gives. It may be
 * empty. */
char *mg_rule_text_explain_cell (const MgLevel *level, MgCell cell);

/* "It lies across the seam at row 2, column 3.", of the piece that is blamed. */
char *mg_rule_text_describe_breach (const MgLevel *level, const MgBreach *breach);

/* Such a sentence for each class of rule that @piece breaks. It may be empty. */
char *mg_rule_text_describe_breaches (const MgLevel *level, const MgAudit *audit, int piece);

/* "The blue tally of row 3 is met." */
char *mg_rule_text_describe_met (const MgLevel *level, const MgQuota *quota);

G_END_DECLS
