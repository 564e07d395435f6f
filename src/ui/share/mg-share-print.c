/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share-print.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-printout.h"
#include "mg-search-task.h"
#include "mg-solver.h"

/* A level that takes longer is printed without its answer. */
#define ANSWER_SECONDS 3

/* In points, inside the margins of the paper, which may be none. */
#define PAGE_PADDING 20.0

typedef struct
{
  MgLevel *level;
  gboolean has_answer;
  MgSolution solution;
  MgPrintout *printout;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->printout, mg_printout_free);
  mg_level_unref (job->level);
  g_free (job);
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_clear_pointer (&job->printout, mg_printout_free);
  job->printout =
      mg_printout_new (job->level, gtk_print_context_get_width (context) - 2 * PAGE_PADDING,
                       gtk_print_context_get_height (context) - 2 * PAGE_PADDING);
  gtk_print_operation_set_n_pages (operation,
                                   (int) mg_printout_get_n_pages (job->printout) + job->has_answer);
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_translate (cr, PAGE_PADDING, PAGE_PADDING);
  if ((guint) page < mg_printout_get_n_pages (job->printout))
    mg_printout_draw_page (job->printout, cr, page);
  else
    mg_printout_draw_answer (job->printout, cr, &job->solution);
}

/* GTK runs the main loop until the dialog is done. Its asynchronous form never reports that the
 * print portal has failed. */
static void
run_dialog (GtkWindow *window, Job *job)
{
  g_autoptr (GtkWindow) parent = g_object_ref (window);
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GError) error = NULL;
  const char *title = job->level->spec->title;

  gtk_print_operation_set_job_name (operation, title != NULL ? title : _ ("Mosaic Grid"));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, &error);

  if (error == NULL || !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;

  g_dbus_error_strip_remote_error (error);
  mg_compat_show_alert (parent, _ ("Could Not Print"), error->message);
}

static void
search_answer (gpointer data, const MgStop *stop)
{
  Job *job = data;
  g_autoptr (MgSolver) solver = mg_solver_new (job->level);

  job->has_answer = mg_solver_find (solver, NULL, 0, stop, &job->solution) == MG_SOLUTIONS_ONE;
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer navigator)
{
  Job *job = mg_search_task_finish (result);

  if (job == NULL)
    return;

  if (!job->has_answer)
    mg_navigator_show_toast (navigator,
                             _ ("No solution was found, so there will be no answer page"));
  run_dialog (mg_navigator_get_window (navigator), job);
}

void
mg_share_print (MgNavigator *navigator, MgLevel *level)
{
  Job *job = g_new0 (Job, 1);

  job->level = mg_level_ref (level);
  mg_search_task_run (search_answer, job, job_free, ANSWER_SECONDS,
                      mg_navigator_get_lifetime (navigator), searched_cb, navigator);
}
