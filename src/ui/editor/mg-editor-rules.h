/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft.h"

G_BEGIN_DECLS

/* The page of tools for a draft's rules. Its buttons need the action tools.tool. */
#define MG_TYPE_EDITOR_RULES (mg_editor_rules_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorRules, mg_editor_rules, MG, EDITOR_RULES, AdwBin)

void mg_editor_rules_set_draft (MgEditorRules *self, MgDraft *draft);
void mg_editor_rules_set_help (MgEditorRules *self, const char *help);

/* The rules that Make Puzzle is to use. */
MgRuleChoice mg_editor_rules_get_choice (MgEditorRules *self);

G_END_DECLS
