/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mural-maker.h"

#include "mg-search-task.h"

typedef struct
{
  MgMuralOrder order;
  char *title;
  MgMuralProgressFunc progress;
  gpointer user_data;
  MgPack *mural;
  guint n_easier;
  GError *error;
} Job;

typedef struct
{
  GTask *task;
  guint n_done;
  guint n_panels;
} Report;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->order.image);
  g_free (job->title);
  g_clear_pointer (&job->mural, mg_pack_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
report_free (gpointer report)
{
  g_object_unref (((Report *) report)->task);
  g_free (report);
}

static gboolean
report_cb (gpointer data)
{
  const Report *report = data;
  const Job *job = g_task_get_task_data (report->task);

  if (!g_task_get_completed (report->task) &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (report->task)))
    job->progress (job->user_data, report->n_done, report->n_panels);

  return G_SOURCE_REMOVE;
}

static void
send_report (guint n_done, guint n_panels, gpointer task)
{
  Report report = { g_object_ref (task), n_done, n_panels };

  g_idle_add_full (G_PRIORITY_DEFAULT, report_cb, g_memdup2 (&report, sizeof report), report_free);
}

static void
make (gpointer task, const MgStop *stop)
{
  Job *job = g_task_get_task_data (task);
  MgPhoto photo = mg_photo_for_pixbuf (job->order.image);
  g_autoptr (MgMuralPlan) plan = mg_mural_plan_new_for_photo (&photo, &job->order.crop);
  MgMuralRecipe recipe = {
    .title = job->title,
    .grade = job->order.grade,
    .rules = job->order.rules,
    .seed = job->order.seed,
    .progress = send_report,
    .user_data = task,
    .n_easier = &job->n_easier,
  };

  job->mural = mg_mural_make (plan, &recipe, stop, &job->error);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  Job *job = g_task_get_task_data (task);

  if (job->mural != NULL)
    g_task_return_pointer (task, g_steal_pointer (&job->mural), (GDestroyNotify) mg_pack_unref);
  else
    g_task_return_error (task, g_steal_pointer (&job->error));
}

void
mg_make_mural_async (const MgMuralOrder *order,
                     GCancellable *cancellable,
                     MgMuralProgressFunc progress,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new (Job, 1);

  *job = (Job){ *order, g_strdup (order->title), progress, user_data };
  g_object_ref (order->image);
  g_task_set_source_tag (task, mg_make_mural_async);
  g_task_set_task_data (task, job, job_free);
  mg_search_task_run (make, task, g_object_unref, 0, cancellable, made_cb, task);
}

MgPack *
mg_make_mural_finish (GAsyncResult *result, guint *n_easier, GError **error)
{
  *n_easier = ((const Job *) g_task_get_task_data (G_TASK (result)))->n_easier;
  return g_task_propagate_pointer (G_TASK (result), error);
}
