/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-undo-bar.h"

G_BEGIN_DECLS

/* At least one MgEntry that the player has chosen, to do something with. */
typedef struct
{
  MgNavigator *navigator;
  MgUndoBar *undo;
  MgShelf *shelf; /* NULL for their own levels */
  GListStore *entries;
} MgChoice;

/* Carries out the "levels" action of this @name, unless that is a removal. */
void mg_choice_use (const MgChoice *self, const char *name, GVariant *parameter);

void mg_choice_move_to (const MgChoice *self, MgEntry *target);
void mg_choice_remove_from_pack (const MgChoice *self);

/* While that can be undone they are only in the set @hidden, which @filter is to leave out. */
void mg_choice_remove_own (const MgChoice *self, GHashTable *hidden, GtkFilter *filter);

G_END_DECLS
