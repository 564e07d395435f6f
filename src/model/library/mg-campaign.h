/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-store.h"
#include "mg-think-tools.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title; /* both translated */
  const char *summary;
  GListModel *entries; /* MgEntry, in the order of play */
} MgChapter;

/* The levels that come with the game, in chapters. */
typedef struct _MgCampaign MgCampaign;

/* Reads only the campaign's index, and gives @store an entry for each level. */
MgCampaign *mg_campaign_new (MgStore *store);
void mg_campaign_free (MgCampaign *self);

guint mg_campaign_get_n_chapters (const MgCampaign *self);
const MgChapter *mg_campaign_get_chapter (const MgCampaign *self, guint nth);

/* Every level, in the order of play. */
GListModel *mg_campaign_get_entries (const MgCampaign *self);

/* NULL if @entry is not in the campaign. */
const MgChapter *mg_campaign_find_chapter (const MgCampaign *self, MgEntry *entry);

/* The tool that the level of @entry (nullable) introduces, if any. */
MgThinkTools mg_campaign_get_introduced (const MgCampaign *self, MgEntry *entry);

/* The first unsolved level after @entry, going round to the start if need be; from the start if
 * @entry is NULL or not in the campaign. NULL if there is no other. */
MgEntry *mg_campaign_find_next (const MgCampaign *self, MgEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgCampaign, mg_campaign_free)

G_END_DECLS
