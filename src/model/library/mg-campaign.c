/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-campaign.h"

#include <glib/gi18n.h>

#include "campaign-resources.h"
#include "mg-campaign-index.h"

struct _MgCampaign
{
  MgChapter *chapters;
  GListStore *entries;
};

/* By name, since the linker would drop resources that nothing refers to. */
static void
register_levels (void)
{
  static gsize registered;

  if (g_once_init_enter (&registered))
    {
      mg_campaign_register_resource ();
      g_once_init_leave (&registered, TRUE);
    }
}

static MgEntry *
add_level (MgStore *store, const MgIndexLevel *level)
{
  g_autofree char *uri = g_strconcat ("resource://" MG_INDEX_FOLDER, level->file, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  MgEntryInfo info = {
    .title = _ (level->title),
    .grade = level->grade,
    .width = level->width,
    .height = level->height,
    .n_pieces = level->n_pieces,
  };

  return mg_store_add_built_in (store, level->id, file, &info);
}

static MgChapter
add_chapter (MgCampaign *self, MgStore *store, const MgIndexChapter *chapter)
{
  g_autofree gpointer *added = g_new (gpointer, chapter->n_levels);
  GListStore *entries = g_list_store_new (MG_TYPE_ENTRY);
  guint n_earlier = g_list_model_get_n_items (G_LIST_MODEL (self->entries));

  for (guint i = 0; i < chapter->n_levels; i++)
    added[i] = add_level (store, &chapter->levels[i]);

  g_list_store_splice (entries, 0, 0, added, chapter->n_levels);
  g_list_store_splice (self->entries, n_earlier, 0, added, chapter->n_levels);

  return (MgChapter){ _ (chapter->title), _ (chapter->summary), G_LIST_MODEL (entries) };
}

MgCampaign *
mg_campaign_new (MgStore *store)
{
  MgCampaign *self = g_new (MgCampaign, 1);

  register_levels ();

  self->entries = g_list_store_new (MG_TYPE_ENTRY);
  self->chapters = g_new (MgChapter, mg_index_n_chapters);
  for (guint i = 0; i < mg_index_n_chapters; i++)
    self->chapters[i] = add_chapter (self, store, &mg_index_chapters[i]);

  return self;
}

void
mg_campaign_free (MgCampaign *self)
{
  for (guint i = 0; i < mg_index_n_chapters; i++)
    g_object_unref (self->chapters[i].entries);

  g_free (self->chapters);
  g_object_unref (self->entries);
  g_free (self);
}

guint
mg_campaign_get_n_chapters (const MgCampaign *self)
{
  return mg_index_n_chapters;
}

const MgChapter *
mg_campaign_get_chapter (const MgCampaign *self, guint nth)
{
  g_return_val_if_fail (nth < mg_index_n_chapters, NULL);

  return &self->chapters[nth];
}

GListModel *
mg_campaign_get_entries (const MgCampaign *self)
{
  return G_LIST_MODEL (self->entries);
}

const MgChapter *
mg_campaign_find_chapter (const MgCampaign *self, MgEntry *entry)
{
  for (guint i = 0; entry != NULL && i < mg_index_n_chapters; i++)
    if (g_list_store_find (G_LIST_STORE (self->chapters[i].entries), entry, NULL))
      return &self->chapters[i];

  return NULL;
}

MgThinkTools
mg_campaign_get_introduced (const MgCampaign *self, MgEntry *entry)
{
  guint nth;

  for (guint i = 0; entry != NULL && i < mg_index_n_chapters; i++)
    if (g_list_store_find (G_LIST_STORE (self->chapters[i].entries), entry, &nth))
      return mg_index_chapters[i].levels[nth].introduces;

  return MG_THINK_NONE;
}

MgEntry *
mg_campaign_find_next (const MgCampaign *self, MgEntry *entry)
{
  GListModel *entries = G_LIST_MODEL (self->entries);
  guint n_entries = g_list_model_get_n_items (entries);
  guint position;
  guint start = 0;

  if (entry != NULL && g_list_store_find (self->entries, entry, &position))
    start = position + 1;

  for (guint i = 0; i < n_entries; i++)
    {
      /* The list keeps it alive. */
      g_autoptr (MgEntry) next = g_list_model_get_item (entries, (start + i) % n_entries);

      if (next != entry && mg_entry_get_info (next)->state != MG_ENTRY_SOLVED)
        return next;
    }

  return NULL;
}
