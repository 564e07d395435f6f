/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-gallery.h"

typedef struct
{
  gpointer work;
  const MgEntryInfo *info; /* of a mural, that of one panel */
} Exhibit;

static int
compare_exhibits (gconstpointer a, gconstpointer b)
{
  const MgEntryInfo *first = ((const Exhibit *) a)->info;
  const MgEntryInfo *second = ((const Exhibit *) b)->info;

  if (first->solved_day != second->solved_day)
    return first->solved_day < second->solved_day ? 1 : -1;
  return (first->played_at < second->played_at) - (first->played_at > second->played_at);
}

static gboolean
is_finished (MgShelf *mural)
{
  return mg_shelf_count_solved (mural) == g_list_model_get_n_items (mg_shelf_get_entries (mural));
}

/* An Exhibit for each solved entry, the latest first. */
static GArray *
list_solved (MgStore *store, MgLibrary *library)
{
  GListModel *entries = mg_store_get_entries (store);
  GArray *exhibits = g_array_new (FALSE, FALSE, sizeof (Exhibit));

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);
      Exhibit exhibit = { entry, mg_entry_get_info (entry) };

      if (exhibit.info->state != MG_ENTRY_SOLVED)
        continue;
      if (mg_entry_is_panel (entry))
        exhibit.work = mg_library_find_shelf (library, entry);
      if (exhibit.work != NULL)
        g_array_append_val (exhibits, exhibit);
    }

  g_array_sort (exhibits, compare_exhibits);
  return exhibits;
}

GPtrArray *
mg_gallery_list (MgStore *store, MgLibrary *library)
{
  g_autoptr (GArray) exhibits = list_solved (store, library);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *works = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < exhibits->len; i++)
    {
      gpointer work = g_array_index (exhibits, Exhibit, i).work;
      gboolean is_mural = MG_IS_SHELF (work);
      const char *id = is_mural ? mg_shelf_get_id (work) : mg_entry_get_id (work);

      if (g_hash_table_add (seen, (gpointer) id) && (!is_mural || is_finished (work)))
        g_ptr_array_add (works, g_object_ref (work));
    }

  return works;
}
