/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-campaign.h"

#include <glib/gi18n.h>

#include "campaign-resources.h"
#include "mg-campaign-index.h"
#include "mg-shelf-private.h"

struct _MgCampaign
{
  GPtrArray *shelves; /* the chapters, and then the murals */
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

static GFile *
locate (const MgIndexLevel *level)
{
  g_autofree char *uri = g_strconcat ("resource://" MG_INDEX_FOLDER, level->file, NULL);

  return g_file_new_for_uri (uri);
}

/* @panel is its number in a mural, or 0. */
static MgEntry *
add_level (MgStore *store, const MgIndexLevel *level, guint panel)
{
  g_autoptr (GFile) file = locate (level);
  g_autofree char *number = panel != 0 ? g_strdup_printf (_ ("Panel %u"), panel) : NULL;
  MgEntryInfo info = {
    .title = panel != 0 ? number : _ (level->title),
    .grade = level->grade,
    .width = level->width,
    .height = level->height,
    .n_pieces = level->n_pieces,
  };

  return mg_store_add_built_in (store, level->id, file, panel != 0, &info);
}

static GPtrArray *
add_levels (MgCampaign *self, MgStore *store, const MgIndexChapter *index, gboolean mural)
{
  GPtrArray *entries = g_ptr_array_sized_new (index->n_levels);

  for (guint i = 0; i < index->n_levels; i++)
    g_ptr_array_add (entries, add_level (store, &index->levels[i], mural ? i + 1 : 0));
  g_list_store_splice (self->entries, g_list_model_get_n_items (G_LIST_MODEL (self->entries)), 0,
                       entries->pdata, entries->len);

  return entries;
}

static MgShelf *
add_mural (MgCampaign *self, MgStore *store, const MgIndexChapter *index)
{
  g_autoptr (GPtrArray) entries = add_levels (self, store, index, TRUE);
  g_autoptr (GFile) file = locate (&index->levels[0]);
  const char *summary = index->summary != NULL ? _ (index->summary) : NULL;
  MgShelf *mural = mg_shelf_new_built_in (
      store, &(MgBuiltIn){ index->id, _ (index->title), summary, entries, file });

  g_ptr_array_add (self->shelves, mural);
  return mural;
}

static MgShelf *
make_chapter (MgCampaign *self, MgStore *store, const MgIndexChapter *index)
{
  g_autoptr (GPtrArray) entries = add_levels (self, store, index, FALSE);
  MgShelf *finale = index->mural != NULL ? add_mural (self, store, index->mural) : NULL;

  return mg_shelf_new_built_in (store, &(MgBuiltIn){ index->id, _ (index->title),
                                                     _ (index->summary), entries, NULL, finale });
}

static void
add_chapters (MgCampaign *self, MgStore *store, gboolean is_main)
{
  for (guint i = 0; i < mg_index_n_chapters; i++)
    if (mg_index_chapters[i].is_main == is_main)
      {
        MgShelf *chapter = make_chapter (self, store, &mg_index_chapters[i]);

        self->shelves->pdata[i] = chapter;
      }
}

MgCampaign *
mg_campaign_new (MgStore *store)
{
  MgCampaign *self = g_new (MgCampaign, 1);

  register_levels ();

  self->entries = g_list_store_new (MG_TYPE_ENTRY);
  self->shelves = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_set_size (self->shelves, (int) mg_index_n_chapters);
  add_chapters (self, store, TRUE);
  add_chapters (self, store, FALSE);

  return self;
}

void
mg_campaign_free (MgCampaign *self)
{
  g_ptr_array_unref (self->shelves);
  g_object_unref (self->entries);
  g_free (self);
}

guint
mg_campaign_get_n_chapters (const MgCampaign *self)
{
  return mg_index_n_chapters;
}

MgShelf *
mg_campaign_get_chapter (const MgCampaign *self, guint nth)
{
  g_return_val_if_fail (nth < mg_index_n_chapters, NULL);

  return self->shelves->pdata[nth];
}

gboolean
mg_campaign_is_main_chapter (const MgCampaign *self, guint nth)
{
  g_return_val_if_fail (nth < mg_index_n_chapters, FALSE);

  return mg_index_chapters[nth].is_main;
}

GListModel *
mg_campaign_get_entries (const MgCampaign *self)
{
  return G_LIST_MODEL (self->entries);
}

MgShelf *
mg_campaign_lookup (const MgCampaign *self, const char *shelf_id)
{
  for (guint i = 0; i < self->shelves->len; i++)
    if (g_str_equal (mg_shelf_get_id (self->shelves->pdata[i]), shelf_id))
      return self->shelves->pdata[i];

  return NULL;
}

MgShelf *
mg_campaign_find_shelf (const MgCampaign *self, MgEntry *entry)
{
  for (guint i = 0; i < self->shelves->len; i++)
    if (mg_shelf_find (self->shelves->pdata[i], entry, NULL))
      return self->shelves->pdata[i];

  return NULL;
}

MgThinkTools
mg_campaign_get_introduced (const MgCampaign *self, MgEntry *entry)
{
  guint nth;

  for (guint i = 0; entry != NULL && i < mg_index_n_chapters; i++)
    if (mg_shelf_find (self->shelves->pdata[i], entry, &nth))
      return mg_index_chapters[i].levels[nth].introduces;

  return MG_THINK_NONE;
}

MgEntry *
mg_campaign_find_next (const MgCampaign *self, MgEntry *entry)
{
  return mg_entries_find_next (self->entries, entry);
}

MgEntry *
mg_campaign_find_resumption (const MgCampaign *self)
{
  GListModel *entries = G_LIST_MODEL (self->entries);
  MgEntry *latest = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      /* The list keeps it alive. */
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);
      const MgEntryInfo *info = mg_entry_get_info (entry);

      if (info->state == MG_ENTRY_SOLVED &&
          (latest == NULL || info->played_at >= mg_entry_get_info (latest)->played_at))
        latest = entry;
    }

  return mg_campaign_find_next (self, latest);
}
