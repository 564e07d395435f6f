/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-entry.h"

G_BEGIN_DECLS

/* A level in a grid: its thumbnail, title, grade, stars and best time. */
#define MG_TYPE_LEVEL_CARD (mg_level_card_get_type ())
G_DECLARE_FINAL_TYPE (MgLevelCard, mg_level_card, MG, LEVEL_CARD, GtkBox)

/* @entry is nullable. The Remove button activates "levels.remove-one" with its key. */
void mg_level_card_set_entry (MgLevelCard *self, MgEntry *entry, gboolean removable);

MgEntry *mg_level_card_get_entry (MgLevelCard *self);

/* Whether it has a check box, and whether that is checked. */
void mg_level_card_set_check (MgLevelCard *self, gboolean shown, gboolean checked);

G_END_DECLS
