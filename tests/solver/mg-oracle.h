/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* The rules of docs/level-format.md, read from the level as it was written. Nothing here calls the
 * game's own checks. The @fits lie inside the board and do not overlap. */

/* Whether @cell is on the board and under no fixed piece. */
gboolean mg_oracle_is_floor (const MgLevel *level, MgCell cell);
gboolean mg_oracle_has_spares (const MgLevel *level);

/* Whether the @fits cover the board and obey every rule. */
gboolean mg_oracle_is_solution (const MgLevel *level, const MgFit *fits, guint n_fits);

/* Whether the last of the @fits is a candidate once the others are placed. */
gboolean mg_oracle_is_candidate (const MgLevel *level, const MgFit *fits, guint n_fits);

/* Appends a text for each rule other than a clue, as it is once the board is turned by @turn. */
void mg_oracle_describe_rules (const MgLevel *level, MgOrientation turn, GPtrArray *lines);

G_END_DECLS
