/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry-private.h"
#include "mg-store.h"

G_BEGIN_DECLS

/* What the store knows of one id. */
typedef struct
{
  MgEntry *entry;
  MgSession *session; /* weak; a level has one at most, so that no save undoes another */
  gint64 rank;        /* its place among the player's own: the highest comes first */
  gboolean built_in;
  gboolean own;
} MgStoreItem;

MgStoreItem *mg_store_lookup (MgStore *self, const char *id);

/* Stores @level whole on @shelf, unless it is built in, and lists it. */
MgStoreItem *mg_store_keep_level (MgStore *self, MgLevel *level, MgGrade grade, MgShelf shelf);

G_END_DECLS
