/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design-cells.h"

G_BEGIN_DECLS

/* The rules of a design. The author chooses where a mark is, and the picture and the cut decide
 * what it says, so the design always obeys its rules. Those of loose pieces stay as written. */

/* Makes each rule say what is true in its place, or drops it if nothing is. mg_design_tidy() does
 * this. A rule about cells that are not cut yet waits for them. */
void mg_design_follow_rules (MgDesign *self);

/* Appends to @rules every MgRule of @klass that is true of the design, once it is all cut. */
void mg_design_list_true (const MgDesign *self, const MgRuleClass *klass, GArray *rules);

/* Whether two rules have their marks in one place, as a seam and a join may. */
gboolean mg_rule_shares_place (const MgRule *a, const MgRule *b);

/* Removes the rule in the place of @place, or else adds the one that is true there. Returns FALSE
 * if there is neither. */
gboolean mg_design_toggle_rule (MgDesign *self, MgRule place);

/* The first rule of @klass, or NULL. Clues and fixed pieces are in the cells instead. */
const MgRule *mg_design_get_rule (const MgDesign *self, const MgRuleClass *klass);
void mg_design_remove_rules (MgDesign *self, const MgRuleClass *klass);

/* Whether it has a rule of @klass, or of any class. Clues do not count. */
gboolean mg_design_uses (const MgDesign *self, const MgRuleClass *klass);
gboolean mg_design_has_rules (const MgDesign *self);

void mg_design_clear_rules (MgDesign *self);

/* mg_design_set_mirror() without its mg_design_tidy(). */
void mg_design_lay_mirror (MgDesign *self, MgAxis axis);

/* The cell that the mirror makes the same as @cell, or else @cell. It may be outside the design. */
MgCell mg_design_get_twin (const MgDesign *self, MgCell cell);

void mg_design_add_spare (MgDesign *self, const MgShape *shape);
void mg_design_remove_spare (MgDesign *self, guint index);

/* The outline as a board with no clues, the fixed pieces, and the other rules that make sense on
 * it.
 */
MgLevelSpec *mg_design_list_sound_rules (const MgDesign *self);

G_END_DECLS
