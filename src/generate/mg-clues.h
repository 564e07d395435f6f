/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-deduction.h"
#include "mg-random.h"

G_BEGIN_DECLS

/* The share of cells that keep their clue, unless @grade is not reached without hiding more. */
guint mg_clues_get_percent_shown (MgGrade grade);

/* How many steps of @grade a level of @n_cells should need, to feel like that grade throughout. */
guint mg_clues_count_wanted_steps (MgGrade grade, guint n_cells);

/* Hides clues of @level, which the @allowed steps must finish, so that they still do. The clues
 * that stay are evenly spread. The result may be of a lower grade; @outcome tells. */
MgLevel *mg_clues_thin (const MgLevel *level,
                        MgAllowance allowed,
                        MgRandom *random,
                        const MgStop *stop,
                        MgOutcome *outcome);

G_END_DECLS
