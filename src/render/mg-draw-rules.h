/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-marking.h"

G_BEGIN_DECLS

/* The marks of the rules, in board coordinates and on the terms of mg-draw.h. They need no level,
 * which an unfinished design lacks. */

/* What pieces hide: clues, fixed pieces and the mirror's axis. It never changes during a game. */
void mg_draw_rules_below (cairo_t *cr, const MgMarking *marking);

/* What stays in sight, over any pieces. */
void mg_draw_rules_above (cairo_t *cr, const MgMarking *marking);

/* The box that holds the board, its frame and the marks that stand outside it. */
MgBox mg_draw_get_bounds (const MgRuleSet *rules);

/* The same for a view of @level, where the finished picture has only its frame. */
MgBox mg_draw_get_view_bounds (const MgLevel *level, gboolean solved);

/* Whether @point is on the mark of @rule, which is one of @rules. A clue has no such place. */
gboolean mg_draw_rule_is_at (const MgRuleSet *rules, const MgRule *rule, MgPoint point);

G_END_DECLS
