/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* Large targets that turn and flip the piece in hand as it comes onto them, which needs no key and
 * no second button. They are visible from the first move of a drag until the hand is empty. */
#define MG_TYPE_TURN_TARGETS (mg_turn_targets_get_type ())
G_DECLARE_FINAL_TYPE (MgTurnTargets, mg_turn_targets, MG, TURN_TARGETS, GtkBox)

void mg_turn_targets_set_game (MgTurnTargets *self, MgGame *game);

/* The piece in hand is now at @point, in the parent's coordinates. Returns whether that is on a
 * target. */
gboolean mg_turn_targets_carry (MgTurnTargets *self, graphene_point_t point);
gboolean mg_turn_targets_is_reached (MgTurnTargets *self);

G_END_DECLS
