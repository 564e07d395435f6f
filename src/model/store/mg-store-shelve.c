/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include <glib/gi18n.h>

#include "mg-scan.h"

#define BATCH_MICROSECONDS 100000

/* A level that takes longer is graded when it is first opened. */
#define GRADING_MILLISECONDS 100

static char *
name_level (const MgPack *pack, guint index)
{
  const char *title = pack->levels[index]->spec->title;

  if (title != NULL && *title != '\0')
    return g_strdup (title);
  return g_strdup_printf (pack->mural ? _ ("Panel %u") : _ ("Level %u"), index + 1);
}

/* Puts in @added an entry that is new. */
static MgEntry *
shelve_level (MgStore *self, const char *shelf_id, MgPack *pack, guint index, GPtrArray *added)
{
  MgLevel *level = pack->levels[index];
  g_autofree char *key = mg_entry_dup_member_key (shelf_id, level);
  g_autofree char *title = name_level (pack, index);
  MgEntry *entry = mg_store_find (self, key);

  if (entry == NULL)
    {
      entry = mg_store_add_entry (self, level->id, title);
      g_ptr_array_add (added, entry);
    }

  gboolean renamed = !g_str_equal (title, mg_entry_get_info (entry)->title);

  mg_entry_set_panel (entry, pack->mural);
  mg_entry_describe_member (entry, shelf_id, level, title);
  if (renamed)
    mg_entry_emit_changed (entry);

  return entry;
}

static void
drop_entries (MgStore *self, GHashTable *dropped)
{
  GListModel *all = G_LIST_MODEL (self->entries);

  for (guint i = g_list_model_get_n_items (all); g_hash_table_size (dropped) > 0 && i-- > 0;)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (all, i);

      if (g_hash_table_remove (dropped, entry))
        {
          g_list_store_remove (self->entries, i);
          mg_store_take_out (self, entry);
        }
    }
}

GPtrArray *
mg_store_shelve (MgStore *self, const char *shelf_id, MgPack *pack, GListModel *earlier)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GHashTable) dropped = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (earlier); i++)
    g_hash_table_add (dropped, g_list_model_get_item (earlier, i));

  for (guint i = 0; pack != NULL && i < pack->n_levels; i++)
    {
      g_ptr_array_add (entries, g_object_ref (shelve_level (self, shelf_id, pack, i, added)));
      g_hash_table_remove (dropped, entries->pdata[i]);
    }

  g_list_store_splice (self->entries, g_list_model_get_n_items (G_LIST_MODEL (self->entries)), 0,
                       added->pdata, added->len);
  drop_entries (self, dropped);
  mg_store_queue_changed (self);

  return entries;
}

/* What a worker finds out about one entry, which only the main thread touches. */
typedef struct
{
  MgEntry *entry;
  MgEntrySource *source;
  MgProgress *progress;
  MgGrade grade;
} Sighting;

typedef struct
{
  GArray *sightings;
  guint n_graded;
  guint n_shown;
} Survey;

static void
sighting_clear (gpointer data)
{
  Sighting *sighting = data;

  g_object_unref (sighting->entry);
  mg_entry_source_free (sighting->source);
  g_clear_pointer (&sighting->progress, mg_progress_unref);
}

static void
survey_free (Survey *survey)
{
  g_array_unref (survey->sightings);
  g_free (survey);
}

static void
read_progress_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Survey *survey = data;

  for (guint i = 0; i < survey->sightings->len; i++)
    {
      Sighting *sighting = &g_array_index (survey->sightings, Sighting, i);
      const MgEntrySource *source = sighting->source;

      sighting->progress = mg_disk_read_progress (source->disk, source->id, source->level);
    }
  g_task_return_boolean (task, TRUE);
}

static void
grade_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Survey *survey = data;
  gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;

  while (survey->n_graded < survey->sightings->len && g_get_monotonic_time () < deadline)
    {
      Sighting *sighting = &g_array_index (survey->sightings, Sighting, survey->n_graded++);

      if (sighting->grade == MG_GRADE_NONE)
        sighting->grade =
            mg_scan_find_grade (sighting->source->level, sighting->progress, GRADING_MILLISECONDS);
    }
  g_task_return_boolean (task, TRUE);
}

static void
run_step (Survey *survey,
          GTaskThreadFunc func,
          GCancellable *cancellable,
          GAsyncReadyCallback callback,
          gpointer user_data)
{
  g_autoptr (GTask) step = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_priority (step, func == grade_in_thread ? G_PRIORITY_LOW : G_PRIORITY_DEFAULT);
  g_task_set_task_data (step, survey, NULL);
  g_task_run_in_thread (step, func);
}

static void
graded_cb (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  Survey *survey = g_task_get_task_data (G_TASK (result));
  gboolean wanted = g_task_propagate_boolean (G_TASK (result), NULL);

  for (; wanted && survey->n_shown < survey->n_graded; survey->n_shown++)
    {
      const Sighting *sighting = &g_array_index (survey->sightings, Sighting, survey->n_shown);

      if (mg_entry_get_info (sighting->entry)->grade == MG_GRADE_NONE)
        {
          mg_entry_set_grade (sighting->entry, sighting->grade);
          mg_entry_emit_changed (sighting->entry);
        }
    }

  if (wanted && survey->n_graded < survey->sightings->len)
    run_step (survey, grade_in_thread, g_task_get_cancellable (G_TASK (result)), graded_cb, NULL);
  else
    survey_free (survey);
}

static void
progress_read_cb (GObject *unused, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  MgStore *self = g_task_get_source_object (task);
  Survey *survey = g_task_get_task_data (G_TASK (result));

  if (g_task_return_error_if_cancelled (task))
    {
      survey_free (survey);
      return;
    }

  for (guint i = 0; i < survey->sightings->len; i++)
    {
      const Sighting *sighting = &g_array_index (survey->sightings, Sighting, i);
      MgStoreItem *item = mg_store_lookup (self, sighting->source->id);

      /* An entry that has been played has the latest already. */
      if (sighting->progress != NULL && item != NULL && mg_store_item_get_revision (item) == 0 &&
          mg_entry_get_info (sighting->entry)->played_at == 0)
        {
          mg_entry_show_progress (sighting->entry, sighting->progress);
          mg_entry_emit_changed (sighting->entry);
        }
    }

  run_step (survey, grade_in_thread, g_task_get_cancellable (task), graded_cb, NULL);
  g_task_return_boolean (task, TRUE);
}

void
mg_store_survey_async (MgStore *self,
                       GPtrArray *entries,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Survey *survey = g_new0 (Survey, 1);

  survey->sightings = g_array_new (FALSE, FALSE, sizeof (Sighting));
  g_array_set_clear_func (survey->sightings, sighting_clear);
  for (guint i = 0; i < entries->len; i++)
    {
      MgEntry *entry = entries->pdata[i];
      Sighting sighting = { g_object_ref (entry), mg_entry_dup_source (entry), NULL,
                            mg_entry_get_info (entry)->grade };

      g_array_append_val (survey->sightings, sighting);
    }

  g_task_set_source_tag (task, mg_store_survey_async);
  run_step (survey, read_progress_in_thread, cancellable, progress_read_cb, task);
}

gboolean
mg_store_survey_finish (MgStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
