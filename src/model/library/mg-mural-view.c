/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mural-view.h"

#include "mg-entry-private.h"

typedef struct
{
  MgEntrySource *source; /* of any panel, for its disk */
  MgPack *pack;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  mg_entry_source_free (reading->source);
  g_clear_pointer (&reading->pack, mg_pack_unref);
  g_free (reading);
}

MgMuralView *
mg_mural_view_copy (const MgMuralView *self)
{
  MgMuralView copy = { mg_pack_ref (self->pack), g_ptr_array_ref (self->solutions) };

  return g_memdup2 (&copy, sizeof copy);
}

void
mg_mural_view_free (MgMuralView *self)
{
  mg_pack_unref (self->pack);
  g_ptr_array_unref (self->solutions);
  g_free (self);
}

static void
read_in_thread (GTask *task, gpointer shelf, gpointer data, GCancellable *cancellable)
{
  const Reading *reading = data;
  MgMuralView *self = g_new (MgMuralView, 1);

  *self = (MgMuralView){ mg_pack_ref (reading->pack), g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < self->pack->n_levels; i++)
    g_ptr_array_add (self->solutions,
                     mg_entry_read_solution (reading->source->disk, self->pack->levels[i]));

  g_task_return_pointer (task, self, (GDestroyNotify) mg_mural_view_free);
}

static void
pack_loaded_cb (GObject *shelf, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Reading *reading = g_task_get_task_data (task);
  GError *error = NULL;

  reading->pack = mg_shelf_load_finish (MG_SHELF (shelf), result, &error);
  if (reading->pack != NULL)
    g_task_run_in_thread (task, read_in_thread);
  else
    g_task_return_error (task, error);
}

void
mg_mural_view_load_async (MgShelf *mural,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (MgEntry) panel = g_list_model_get_item (mg_shelf_get_entries (mural), 0);

  g_return_if_fail (mg_shelf_is_mural (mural) && panel != NULL);

  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  Reading reading = { mg_entry_dup_source (panel) };

  g_task_set_source_tag (task, mg_mural_view_load_async);
  g_task_set_task_data (task, g_memdup2 (&reading, sizeof reading), reading_free);
  mg_shelf_load_async (mural, cancellable, pack_loaded_cb, task);
}

MgMuralView *
mg_mural_view_load_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
