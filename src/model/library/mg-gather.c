/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-gather.h"

#include "mg-entry-private.h"

typedef struct
{
  char *title;
  char *description;
  GPtrArray *sources;
  GPtrArray *titles;
} Gathering;

static void
gathering_free (gpointer data)
{
  Gathering *gathering = data;

  g_free (gathering->title);
  g_free (gathering->description);
  g_ptr_array_unref (gathering->sources);
  g_ptr_array_unref (gathering->titles);
  g_free (gathering);
}

MgLevel *
mg_level_new_retitled (const MgLevel *level, const char *title)
{
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  g_free (spec->title);
  spec->title = g_strdup (title);

  return mg_level_new (spec, NULL);
}

static MgPack *
gather (const Gathering *gathering, GError **error)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);

  if (!mg_pack_check_length (gathering->sources->len, error))
    return NULL;

  for (guint i = 0; i < gathering->sources->len; i++)
    {
      const char *title = gathering->titles->pdata[i];
      g_autoptr (MgLevel) level = mg_entry_source_read (gathering->sources->pdata[i], error);

      if (level == NULL)
        {
          g_autofree char *place = mg_pack_name_place (i, title);

          g_prefix_error (error, "%s", place);
          return NULL;
        }

      gboolean as_written = level->spec->title == NULL || g_str_equal (level->spec->title, title);

      g_ptr_array_add (levels,
                       as_written ? mg_level_ref (level) : mg_level_new_retitled (level, title));
    }

  return mg_pack_new (&(MgPackSpec){ gathering->title, NULL, gathering->description, levels->len,
                                     (MgLevel *const *) levels->pdata },
                      error);
}

static void
gather_in_thread (GTask *task, gpointer source, gpointer gathering, GCancellable *cancellable)
{
  GError *error = NULL;
  MgPack *pack = gather (gathering, &error);

  if (pack != NULL)
    g_task_return_pointer (task, pack, (GDestroyNotify) mg_pack_unref);
  else
    g_task_return_error (task, error);
}

void
mg_gather_async (GListModel *entries,
                 const char *title,
                 const char *description,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Gathering *gathering = g_new (Gathering, 1);

  *gathering = (Gathering){ g_strdup (title), g_strdup (description),
                            g_ptr_array_new_with_free_func ((GDestroyNotify) mg_entry_source_free),
                            g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);

      g_ptr_array_add (gathering->sources, mg_entry_dup_source (entry));
      g_ptr_array_add (gathering->titles, g_strdup (mg_entry_get_info (entry)->title));
    }

  g_task_set_source_tag (task, mg_gather_async);
  g_task_set_task_data (task, gathering, gathering_free);
  g_task_run_in_thread (task, gather_in_thread);
}

MgPack *
mg_gather_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
