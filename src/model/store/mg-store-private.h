/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-entry-private.h"
#include "mg-own-list.h"
#include "mg-store.h"
#include "mg-watch.h"

G_BEGIN_DECLS

struct _MgStore
{
  GObject parent_instance;

  MgDisk *disk;
  GHashTable *items; /* id → MgStoreItem */
  GListStore *entries;
  MgOwnList *own;
  GHashTable *replaced; /* keys of levels that are to go → whether their successor is queued */
  guint changed_source;
  guint retry_source;

  GCancellable *scan;
  MgWatch *watch;
  guint n_scans;       /* that are under way */
  GHashTable *removed; /* keys that they may still come up with */
  guint n_found;
  guint n_told; /* how many had been found at the last "changed" */
  gboolean quiet;
  gboolean loaded;
};

/* What the store knows of one id. */
typedef struct
{
  GPtrArray *entries; /* one for each key, the last opened first; never empty */
  MgSession *session; /* weak; a level has one at most, so that no save undoes another */
  gboolean built_in;
} MgStoreItem;

/* What mg-store.c offers the files that scan, open and keep. It calls none of them. */

/* A store that has not begun to read @folder. */
MgStore *mg_store_new_empty (const char *folder);

MgStoreItem *mg_store_lookup (MgStore *self, const char *id);
void mg_store_queue_changed (MgStore *self);
void mg_store_emit_changed (MgStore *self);

/* The caller puts the entry in the lists, once it is described. */
MgEntry *mg_store_add_entry (MgStore *self, const char *id, const char *title);

/* The reverse, which touches no file. Returns whether it was the last entry with its id. */
gboolean mg_store_take_out (MgStore *self, MgEntry *entry);

/* Which entry @level in @file belongs to, or NULL if it needs one of its own. @item and @level are
 * nullable. */
MgEntry *mg_store_item_choose (const MgStoreItem *item, const MgLevel *level, GFile *file);

/* Makes @entry the one that its id stands for, and that its session saves to. */
void mg_store_item_prefer (MgStoreItem *item, MgEntry *entry);

/* Grows with each save. What was read before it last changed is out of date. @item is nullable. */
guint mg_store_item_get_revision (const MgStoreItem *item);

/* Removes the level with this @key, and returns whether there was one. */
gboolean mg_store_drop (MgStore *self, const char *key);

/* Removes the levels that were replaced, if all is known and nothing is unsaved. */
void mg_store_drop_replaced (MgStore *self);

G_END_DECLS
