/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-choice.h"

#include <glib/gi18n.h>

#include "mg-edition.h"
#include "mg-level-actions.h"
#include "mg-share-print.h"

typedef struct
{
  MgStore *store;
  GHashTable *entries;
  gint64 time;
  GHashTable *hidden;
  GtkFilter *filter;
} Removal;

static GHashTable *
make_set (const MgChoice *self)
{
  GHashTable *set = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->entries)); i++)
    g_hash_table_add (set, g_list_model_get_item (G_LIST_MODEL (self->entries), i));

  return set;
}

static char *
describe_removal (const MgChoice *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  g_autoptr (MgEntry) first = g_list_model_get_item (G_LIST_MODEL (self->entries), 0);

  if (count == 1)
    return g_strdup_printf (_ ("“%s” removed"), mg_entry_get_info (first)->title);
  return g_strdup_printf (ngettext ("%u level removed", "%u levels removed", count), count);
}

static gboolean
is_reordered (const MgPack *earlier, const MgPack *pack)
{
  for (guint i = 0; i < pack->n_levels; i++)
    if (!g_str_equal (earlier->levels[i]->id, pack->levels[i]->id))
      return TRUE;

  return FALSE;
}

static void
reorder (const MgChoice *self, MgPack *pack)
{
  MgPack *earlier = mg_shelf_get_pack (self->shelf);
  g_autoptr (MgEntry) first = g_list_model_get_item (G_LIST_MODEL (self->entries), 0);
  guint position = 0;

  if (is_reordered (earlier, pack))
    {
      mg_undo_bar_push_edition (self->undo, g_strdup (_ ("Order changed")), self->shelf, earlier);
      mg_shelf_set_pack (self->shelf, pack);
    }
  mg_shelf_find (self->shelf, first, &position);

  g_autofree char *place = g_strdup_printf (_ ("Level %u"), position + 1);

  mg_compat_announce (GTK_WIDGET (mg_navigator_get_window (self->navigator)), place);
}

static void
move (const MgChoice *self, gboolean later)
{
  g_autoptr (GHashTable) chosen = make_set (self);
  g_autoptr (MgPack) pack = mg_edition_move (self->shelf, chosen, later);

  reorder (self, pack);
}

void
mg_choice_use (const MgChoice *self, const char *name, GVariant *parameter)
{
  GListModel *entries = G_LIST_MODEL (self->entries);
  g_autoptr (MgEntry) first = g_list_model_get_item (entries, 0);
  const char *title = self->shelf != NULL ? mg_shelf_get_title (self->shelf) : NULL;

  if (g_str_equal (name, "levels.add"))
    mg_levels_add_to_pack (self->navigator, entries, g_variant_get_string (parameter, NULL));
  else if (g_str_equal (name, "levels.export"))
    mg_levels_use (self->navigator, entries, NULL, mg_pack_export);
  else if (g_str_equal (name, "levels.print"))
    mg_levels_use (self->navigator, entries, title, mg_share_print_pack);
  else if (g_str_equal (name, "levels.edit"))
    mg_level_edit (self->navigator, first);
  else if (g_str_equal (name, "levels.rename"))
    mg_level_rename (self->navigator, self->undo, first);
  else
    move (self, g_str_equal (name, "levels.move-later"));
}

void
mg_choice_move_to (const MgChoice *self, MgEntry *target)
{
  g_autoptr (GHashTable) chosen = make_set (self);
  g_autoptr (MgPack) pack = mg_edition_move_to (self->shelf, chosen, target);

  reorder (self, pack);
}

void
mg_choice_remove_from_pack (const MgChoice *self)
{
  g_autoptr (GHashTable) chosen = make_set (self);
  g_autoptr (MgPack) pack = mg_edition_remove (self->shelf, chosen);

  mg_undo_bar_push_edition (self->undo, describe_removal (self), self->shelf,
                            mg_shelf_get_pack (self->shelf));
  mg_shelf_set_pack (self->shelf, pack);
}

static void
settle_removal (gpointer data, gboolean undone)
{
  g_autofree Removal *removal = data;
  gint64 now = g_get_real_time ();
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, removal->entries);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    {
      gint64 played_at = mg_entry_get_info (entry)->played_at;
      gboolean opened_again = played_at > removal->time && played_at <= now;

      g_hash_table_remove (removal->hidden, entry);
      if (!undone && !opened_again)
        mg_store_remove (removal->store, entry);
    }

  gtk_filter_changed (removal->filter, GTK_FILTER_CHANGE_LESS_STRICT);
  g_object_unref (removal->filter);
  g_hash_table_unref (removal->hidden);
  g_hash_table_unref (removal->entries);
}

void
mg_choice_remove_own (const MgChoice *self, GHashTable *hidden, GtkFilter *filter)
{
  Removal *removal = g_new (Removal, 1);
  GHashTableIter iter;
  gpointer entry;

  *removal = (Removal){ mg_navigator_get_profile (self->navigator)->store, make_set (self),
                        g_get_real_time (), g_hash_table_ref (hidden), g_object_ref (filter) };
  g_hash_table_iter_init (&iter, removal->entries);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    g_hash_table_add (hidden, entry);

  gtk_filter_changed (filter, GTK_FILTER_CHANGE_MORE_STRICT);
  mg_undo_bar_push (self->undo, describe_removal (self), settle_removal, removal);
}
