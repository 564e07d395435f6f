/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-rule.h"

G_BEGIN_DECLS

/* Exactly @count of the @cells show @glaze. */
typedef struct
{
  const MgRule *rule;
  MgGlaze glaze;
  guint count;
  guint n_cells;
  MgCell cells[MG_MAX_SIDE];
} MgQuota;

/* What the rules demand of one cell. Each demand is absent while its rule is NULL. */
typedef struct
{
  const MgRule *glaze_rule;
  const MgRule *twin_rule;
  GSList *piece_rules; /* MgRule: those that look at the piece over the cell */
  MgCell twin;         /* it shows the same glaze */
  MgGlaze glaze;
} MgCellDemands;

/* The rules of a level in their canonical order, and what they demand, in the few terms that
 * verdicts and the solver understand. It is immutable, so threads may share it. */
struct _MgRuleSet
{
  const MgShape *board;
  MgShape *floor; /* the board without the cells of the @laid pieces, and not trimmed */
  guint n_rules;
  MgRule *rules; /* never NULL, so a loop may add to it */

  MgCellDemands *cells; /* over the board's grid */
  GArray *quotas;       /* MgQuota */
  GPtrArray *laid;      /* MgRule: those whose shape lies on the board from the start */
  gboolean has_twins;
  gboolean has_piece_rules;
  gboolean spares; /* pieces may be left over */
};

/* The @rules have no fault, and their two cells are in reading order. @board, whose own clues are
 * not looked at, and any shapes must outlive the result. */
MgRuleSet *mg_rule_set_new (const MgShape *board, const MgRule *rules, guint n_rules);
void mg_rule_set_free (MgRuleSet *self);

/* The first rule of @klass, or NULL. The rest follow it, and @n_rules (nullable) counts them all.
 */
const MgRule *mg_rule_set_get (const MgRuleSet *self, const MgRuleClass *klass, guint *n_rules);

/* The lowest version of the level format that holds the rules. */
guint mg_rule_set_get_version (const MgRuleSet *self);

/* Whether orienting the board, whose outline allows it, leaves the same rules. */
gboolean mg_rule_set_is_symmetric (const MgRuleSet *self, MgOrientation orientation);

static inline const MgCellDemands *
mg_rule_set_at (const MgRuleSet *self, MgCell cell)
{
  return &self->cells[mg_shape_get_index (self->board, cell)];
}

/* For MgRuleClass.demand. A cell has one glaze and one twin at most. */
void mg_rule_set_demand_glaze (MgRuleSet *self, const MgRule *rule, MgCell cell, MgGlaze glaze);
void mg_rule_set_demand_twin (MgRuleSet *self, const MgRule *rule, MgCell cell, MgCell twin);
void mg_rule_set_demand_quota (MgRuleSet *self, const MgQuota *quota);
void mg_rule_set_demand_laid (MgRuleSet *self, const MgRule *rule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgRuleSet, mg_rule_set_free)

G_END_DECLS
