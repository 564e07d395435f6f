/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-edition.h"

#include "mg-gather.h"

gboolean
mg_edition_is_possible (MgShelf *shelf)
{
  return mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN && !mg_shelf_is_mural (shelf);
}

/* It borrows the levels. */
static GPtrArray *
list_levels (MgShelf *shelf)
{
  const MgPack *pack = mg_shelf_get_pack (shelf);
  GPtrArray *levels = g_ptr_array_sized_new (pack->n_levels);

  for (guint i = 0; i < pack->n_levels; i++)
    g_ptr_array_add (levels, pack->levels[i]);

  return levels;
}

static MgPack *
make_edition (MgShelf *shelf, GPtrArray *levels, GError **error)
{
  MgPackSpec spec = mg_pack_get_spec (mg_shelf_get_pack (shelf));

  spec.n_levels = levels->len;
  spec.levels = (MgLevel *const *) levels->pdata;

  return mg_pack_new (&spec, error);
}

static gboolean
is_chosen (MgShelf *shelf, GHashTable *chosen, guint position)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_shelf_get_entries (shelf), position);

  return g_hash_table_contains (chosen, entry);
}

MgPack *
mg_edition_remove (MgShelf *shelf, GHashTable *chosen)
{
  g_autoptr (GPtrArray) levels = list_levels (shelf);

  for (guint i = levels->len; i-- > 0;)
    if (is_chosen (shelf, chosen, i))
      g_ptr_array_remove_index (levels, i);

  return make_edition (shelf, levels, NULL);
}

MgPack *
mg_edition_move (MgShelf *shelf, GHashTable *chosen, gboolean later)
{
  g_autoptr (GPtrArray) levels = list_levels (shelf);
  gboolean room = FALSE;

  for (guint n = 0; n < levels->len; n++)
    {
      guint i = later ? levels->len - 1 - n : n;

      if (!is_chosen (shelf, chosen, i))
        room = TRUE;
      else if (room)
        g_ptr_array_insert (levels, (int) i + (later ? 1 : -1),
                            g_ptr_array_steal_index (levels, i));
    }

  return make_edition (shelf, levels, NULL);
}

MgPack *
mg_edition_move_to (MgShelf *shelf, GHashTable *chosen, MgEntry *target)
{
  g_autoptr (GPtrArray) levels = list_levels (shelf);
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();
  guint place = 0;
  guint n_before = 0;

  if (g_hash_table_contains (chosen, target) || !mg_shelf_find (shelf, target, &place))
    return make_edition (shelf, levels, NULL);

  for (guint i = levels->len; i-- > 0;)
    if (is_chosen (shelf, chosen, i))
      {
        g_ptr_array_add (moved, g_ptr_array_steal_index (levels, i));
        n_before += i < place;
      }

  place = place - n_before + (n_before > 0);
  for (guint i = 0; i < moved->len; i++)
    g_ptr_array_insert (levels, (int) place, moved->pdata[i]);

  return make_edition (shelf, levels, NULL);
}

MgPack *
mg_edition_retitle (MgShelf *shelf, MgEntry *entry, const char *title)
{
  g_autoptr (GPtrArray) levels = list_levels (shelf);
  g_autoptr (MgLevel) level = NULL;
  guint position;

  if (mg_shelf_find (shelf, entry, &position))
    levels->pdata[position] = level = mg_level_new_retitled (levels->pdata[position], title);

  return make_edition (shelf, levels, NULL);
}

MgPack *
mg_edition_add (MgShelf *shelf, const MgPack *more, GError **error)
{
  g_autoptr (GPtrArray) levels = list_levels (shelf);

  for (guint i = 0; i < more->n_levels; i++)
    if (!mg_pack_find (mg_shelf_get_pack (shelf), more->levels[i]->id, NULL))
      g_ptr_array_add (levels, more->levels[i]);

  return make_edition (shelf, levels, error);
}
