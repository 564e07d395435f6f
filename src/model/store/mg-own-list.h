/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry.h"

G_BEGIN_DECLS

/* The player's own levels, each with a rank: the highest comes first. */
typedef struct _MgOwnList MgOwnList;

MgOwnList *mg_own_list_new (void);
void mg_own_list_free (MgOwnList *self);

GListModel *mg_own_list_get_model (MgOwnList *self);
gboolean mg_own_list_contains (MgOwnList *self, MgEntry *entry);

/* Adds @entry unless it is there. The model shows it after mg_own_list_commit(). */
void mg_own_list_add (MgOwnList *self, MgEntry *entry, gint64 rank);
void mg_own_list_commit (MgOwnList *self);

/* Adds @entry or moves it to the top, unless it has that @rank already. */
void mg_own_list_put_first (MgOwnList *self, MgEntry *entry, gint64 rank);
void mg_own_list_remove (MgOwnList *self, MgEntry *entry);

G_END_DECLS
