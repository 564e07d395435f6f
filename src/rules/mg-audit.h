/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-rule-set.h"

G_BEGIN_DECLS

#define MG_GLAZE_UNKNOWN '\0'
#define MG_NO_PIECE (-1)

/* @piece breaks @rule with its tile on @cell. A fixed piece is MG_NO_PIECE. */
typedef struct
{
  const MgRule *rule;
  int piece;
  MgCell cell;
} MgBreach;

/* The one judge of what is broken, for verdicts, hints, drawing and the solver's candidates alike.
 * Pieces are laid in turn, and each is held against the rules and the unbroken pieces before it. */
typedef struct
{
  const MgRuleSet *rules;
  GArray *breaches; /* MgBreach, in the order of the pieces */
  MgGlaze *tiles;   /* over the board's grid: those of the pieces that broke nothing */
} MgAudit;

/* The board with only its fixed pieces. @rules must outlive it. */
MgAudit *mg_audit_new (const MgRuleSet *rules);
void mg_audit_free (MgAudit *self);

/* @shape lies inside the board and overlaps no earlier piece. Returns whether it broke nothing. */
gboolean mg_audit_lay (MgAudit *self, int piece, const MgShape *shape, MgCell at);

/* Appends to @breaches what @shape would break if it were laid next. */
void mg_audit_try (const MgAudit *self, const MgShape *shape, MgCell at, GArray *breaches);

/* Whether @shape, inside the board, could be laid next. Quotas are left aside. */
gboolean mg_audit_allows (const MgAudit *self, const MgShape *shape, MgCell at);

/* The first breach of @piece, or NULL. */
const MgBreach *mg_audit_find (const MgAudit *self, int piece);

/* The first breach of @rule, or NULL. */
const MgBreach *mg_audit_find_rule (const MgAudit *self, const MgRule *rule);

/* The known glaze of a cell of the board: its tile or its clue, or else those of its twin. */
MgGlaze mg_audit_get_known (const MgAudit *self, MgCell cell);

/* Whether the tiles that a quota asks for have all been laid. One that asks for none is met when
 * its cells are covered. */
gboolean mg_audit_meets (const MgAudit *self, const MgQuota *quota);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgAudit, mg_audit_free)

G_END_DECLS
