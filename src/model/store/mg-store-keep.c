/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include <glib/gi18n.h>

static void
confirmed_cb (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MgStore *self = g_task_get_source_object (task);
  const char *replaced = g_task_get_task_data (task);
  GError *error = NULL;
  gboolean written = mg_disk_confirm_finish (MG_DISK (disk), result, &error);

  /* It is no longer to go if it has been kept again meanwhile. */
  if (replaced != NULL && g_hash_table_remove (self->replaced, replaced) &&
      !(written && mg_store_drop (self, replaced)))
    g_hash_table_insert (self->replaced, g_strdup (replaced), GINT_TO_POINTER (TRUE));
  mg_store_drop_replaced (self);

  if (written)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
opened_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MgStore *self = MG_STORE (source);
  GError *error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (self, result, &error);

  if (session == NULL)
    g_task_return_error (task, error);
  else
    mg_disk_confirm_async (mg_store_get_disk (self),
                           mg_entry_get_file (mg_session_get_entry (session)), NULL, confirmed_cb,
                           g_object_ref (task));
}

/* A level that was opened does not become the player's work by being renamed. */
static MgOrigin
choose_origin (MgStore *self, const char *replaced)
{
  MgEntry *entry = replaced != NULL ? mg_store_find (self, replaced) : NULL;

  return entry != NULL ? MAX (MG_ORIGIN_OPENED, mg_entry_get_origin (entry)) : MG_ORIGIN_MADE;
}

void
mg_store_keep_async (MgStore *self,
                     MgLevel *level,
                     const char *replaced,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (MG_IS_STORE (self));
  g_return_if_fail (level != NULL);

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  g_autofree char *key = mg_store_dup_key (level);
  MgStoreItem *item = mg_store_lookup (self, level->id);

  g_task_set_source_tag (task, mg_store_keep_async);
  g_task_set_task_data (task, g_strdup (replaced), g_free);
  if (replaced != NULL)
    g_hash_table_insert (self->replaced, g_strdup (replaced), GINT_TO_POINTER (FALSE));
  g_hash_table_remove (self->replaced, key);

  if (item != NULL && item->built_in)
    g_task_return_new_error (
        task, G_IO_ERROR, G_IO_ERROR_EXISTS, "%s",
        _ ("This level comes with the game. Change it first, or use Save As."));
  else
    mg_store_open_own_async (self, level, choose_origin (self, replaced), NULL, opened_cb,
                             g_object_ref (task));
}

gboolean
mg_store_keep_finish (MgStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
