/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-candidates.h"

G_BEGIN_DECLS

/* Under twins and quotas a move reaches beyond its own cells. This is what a cover must then know
 * of the picture: the known glaze of each empty cell, and how many known cells of its glaze each
 * quota has. Positions that agree on it, on the empty cells and on the tray have the same future.
 */

/* How many words it takes. 0 if the rules need none, and then the rest must not be called. */
gsize mg_known_count_words (const MgCandidates *candidates);

/* Both strike from @live the candidates that the new knowledge rules out. */
void mg_known_init (guint64 *known, const MgCandidates *candidates, guint64 *live);
void mg_known_learn (guint64 *known, const MgCandidates *candidates, MgFit fit, guint64 *live);

G_END_DECLS
