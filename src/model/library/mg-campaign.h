/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shelf.h"
#include "mg-think-tools.h"

G_BEGIN_DECLS

/* The levels that come with the game, in chapters. */
typedef struct _MgCampaign MgCampaign;

/* Reads only the campaign's index, and gives @store an entry for each level. */
MgCampaign *mg_campaign_new (MgStore *store);
void mg_campaign_free (MgCampaign *self);

guint mg_campaign_get_n_chapters (const MgCampaign *self);
MgShelf *mg_campaign_get_chapter (const MgCampaign *self, guint nth);
gboolean mg_campaign_is_main_chapter (const MgCampaign *self, guint nth);

/* Every level, in the order of play: the main path, then the rest. Panels follow their chapter. */
GListModel *mg_campaign_get_entries (const MgCampaign *self);

/* Each gives a chapter or a mural, or NULL. @entry is nullable. */
MgShelf *mg_campaign_lookup (const MgCampaign *self, const char *shelf_id);
MgShelf *mg_campaign_find_shelf (const MgCampaign *self, MgEntry *entry);

/* The tool that the level of @entry (nullable) introduces, if any. */
MgThinkTools mg_campaign_get_introduced (const MgCampaign *self, MgEntry *entry);

/* As mg_entries_find_next(), in the whole campaign. */
MgEntry *mg_campaign_find_next (const MgCampaign *self, MgEntry *entry);

/* Where the player left off: the next after the solved level that they played last. */
MgEntry *mg_campaign_find_resumption (const MgCampaign *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCampaign, mg_campaign_free)

G_END_DECLS
