/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-wall.h"

#define STARS_PER_PANEL 3

struct _MgWall
{
  GObject parent_instance;

  MgShelf *shelf;
  MgMuralView *view;
  GCancellable *reading;
  guint n_solved; /* when the last reading began */
};

G_DEFINE_FINAL_TYPE (MgWall, mg_wall, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_reading (MgWall *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MgMuralView *view = mg_mural_view_load_finish (result, NULL);
  MgWall *self = user_data;

  if (view == NULL)
    return;

  /* A built-in mural is read afresh each time, but is still the same edition. */
  if (self->view != NULL && mg_shelf_get_origin (self->shelf) == MG_ORIGIN_BUILT_IN)
    {
      mg_pack_unref (view->pack);
      view->pack = mg_pack_ref (self->view->pack);
    }

  g_clear_pointer (&self->view, mg_mural_view_free);
  self->view = view;
  g_signal_emit (self, changed_signal, 0);
}

static void
read_view (MgWall *self)
{
  stop_reading (self);
  self->reading = g_cancellable_new ();
  self->n_solved = mg_shelf_count_solved (self->shelf);
  if (mg_shelf_is_mural (self->shelf) && mg_wall_get_panel (self, 0) != NULL)
    mg_mural_view_load_async (self->shelf, self->reading, read_cb, self);
}

static void
shelf_changed_cb (MgWall *self)
{
  read_view (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
store_changed_cb (MgWall *self)
{
  if (mg_shelf_count_solved (self->shelf) != self->n_solved)
    read_view (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
mg_wall_finalize (GObject *object)
{
  MgWall *self = MG_WALL (object);

  stop_reading (self);
  g_clear_pointer (&self->view, mg_mural_view_free);
  g_object_unref (self->shelf);

  G_OBJECT_CLASS (mg_wall_parent_class)->finalize (object);
}

static void
mg_wall_class_init (MgWallClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_wall_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_WALL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_wall_init (MgWall *self)
{
}

MgWall *
mg_wall_new (MgStore *store, MgShelf *mural)
{
  MgWall *self = g_object_new (MG_TYPE_WALL, NULL);

  self->shelf = g_object_ref (mural);
  g_signal_connect_object (mural, "changed", G_CALLBACK (shelf_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "changed", G_CALLBACK (store_changed_cb), self,
                           G_CONNECT_SWAPPED);
  read_view (self);

  return self;
}

MgShelf *
mg_wall_get_shelf (MgWall *self)
{
  return self->shelf;
}

const MgMuralView *
mg_wall_get_view (MgWall *self)
{
  const MgPack *edition = mg_shelf_get_pack (self->shelf);

  if (self->view == NULL || (edition != NULL && edition != self->view->pack) ||
      self->view->pack->n_levels != g_list_model_get_n_items (mg_shelf_get_entries (self->shelf)))
    return NULL;
  return self->view;
}

MgEntry *
mg_wall_get_panel (MgWall *self, guint index)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_shelf_get_entries (self->shelf), index);

  return entry;
}

MgWallTotals
mg_wall_get_totals (MgWall *self)
{
  MgWallTotals totals = { 0 };
  MgEntry *panel;

  for (; (panel = mg_wall_get_panel (self, totals.n_panels)) != NULL; totals.n_panels++)
    {
      const MgEntryInfo *info = mg_entry_get_info (panel);

      totals.n_solved += info->state == MG_ENTRY_SOLVED;
      totals.stars += info->stars;
      totals.milliseconds += info->milliseconds;
      totals.begun |= mg_entry_is_played (panel);
    }
  totals.most_stars = STARS_PER_PANEL * totals.n_panels;
  totals.complete = totals.n_panels > 0 && totals.n_solved == totals.n_panels;

  return totals;
}

static MgEntry *
find_latest (MgWall *self, MgEntryState state)
{
  MgEntry *latest = NULL;
  MgEntry *panel;

  for (guint i = 0; (panel = mg_wall_get_panel (self, i)) != NULL; i++)
    if (mg_entry_get_info (panel)->state == state &&
        (latest == NULL ||
         mg_entry_get_info (panel)->played_at >= mg_entry_get_info (latest)->played_at))
      latest = panel;

  return latest;
}

MgEntry *
mg_wall_find_resumption (MgWall *self)
{
  MgEntry *started = find_latest (self, MG_ENTRY_STARTED);

  return started != NULL ? started
                         : mg_shelf_find_next (self->shelf, find_latest (self, MG_ENTRY_SOLVED));
}
