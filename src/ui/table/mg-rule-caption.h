/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* Teaches the rules of a game that the player has not met, one at a time, and is hidden when there
 * are none. A rule is met once its caption is dismissed or a level that has it is won. Raw colours
 * are taught in the same way. */
#define MG_TYPE_RULE_CAPTION (mg_rule_caption_get_type ())
G_DECLARE_FINAL_TYPE (MgRuleCaption, mg_rule_caption, MG, RULE_CAPTION, GtkBox)

void mg_rule_caption_set_game (MgRuleCaption *self, MgGame *game);

G_END_DECLS
