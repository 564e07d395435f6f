/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-share-print.h"

#include <glib/gi18n.h>

#include "mg-booklet.h"
#include "mg-compat.h"
#include "mg-install.h"
#include "mg-search-task.h"
#include "mg-settings.h"

/* A level that takes longer is printed without its answer. */
#define ANSWER_MICROSECONDS ((gint64) 3 * G_USEC_PER_SEC)

/* So many levels keep the dialog waiting long enough to say why. */
#define MANY_LEVELS 30

/* In points, inside the margins of the paper, which may be none. */
#define PAGE_PADDING 20.0

typedef struct
{
  MgPack *pack;
  GArray *exhibits;
  guint n_unsolved;
  GSettings *settings; /* these two while the dialog runs */
  MgBooklet *booklet;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_array_unref (job->exhibits);
  mg_pack_unref (job->pack);
  g_free (job);
}

AdwPreferencesGroup *
mg_share_print_new_options (GSettings *settings)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/mg-print-options.ui");
  GObject *group = g_object_ref (gtk_builder_get_object (builder, "options"));

  g_settings_bind (settings, "print-ink-saving", gtk_builder_get_object (builder, "ink_saving"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-answers", gtk_builder_get_object (builder, "answers"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_object_force_floating (group);

  return ADW_PREFERENCES_GROUP (group);
}

static GtkWidget *
create_custom_widget_cb (GtkPrintOperation *operation, Job *job)
{
  GtkWidget *page = adw_preferences_page_new ();

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page),
                            mg_share_print_new_options (job->settings));
  return page;
}

static void
begin_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  MgBookletOptions options = {
    .title = job->pack->title,
    .mural = job->pack->mural ? job->pack : NULL,
    .answers =
        g_settings_get_boolean (job->settings, "print-answers") ? MG_ANSWERS_LAST : MG_ANSWERS_NONE,
    .ink_saving = g_settings_get_boolean (job->settings, "print-ink-saving"),
  };

  g_clear_pointer (&job->booklet, mg_booklet_free);
  job->booklet = mg_booklet_new (&g_array_index (job->exhibits, MgExhibit, 0), job->exhibits->len,
                                 options, gtk_print_context_get_width (context) - 2 * PAGE_PADDING,
                                 gtk_print_context_get_height (context) - 2 * PAGE_PADDING);
}

static gboolean
paginate_cb (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  if (!mg_booklet_paginate (job->booklet))
    return FALSE;

  gtk_print_operation_set_n_pages (operation, (int) mg_booklet_get_n_pages (job->booklet));
  return TRUE;
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);

  cairo_translate (cr, PAGE_PADDING, PAGE_PADDING);
  mg_booklet_draw_page (job->booklet, cr, page);
}

static GtkPrintOperation *
create_operation (Job *job)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  const char *title =
      job->pack->title != NULL ? job->pack->title : job->pack->levels[0]->spec->title;

  gtk_print_operation_set_job_name (operation, title != NULL ? title : _ ("Mosaic Grid"));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, job->exhibits->len >= MANY_LEVELS);
  gtk_print_operation_set_custom_tab_label (operation, _ ("Ink and Answers"));
  if (!mg_install_is_sandboxed ()) /* or GTK warns that the portal has no custom tabs */
    g_signal_connect (operation, "create-custom-widget", G_CALLBACK (create_custom_widget_cb), job);
  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print_cb), job);
  g_signal_connect (operation, "paginate", G_CALLBACK (paginate_cb), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), job);

  return operation;
}

/* GTK runs the main loop until the dialog is done. Its asynchronous form never reports that the
 * print portal has failed. */
static void
run_dialog (GtkWindow *window, Job *job)
{
  g_autoptr (GtkWindow) parent = g_object_ref (window);
  g_autoptr (GtkPrintOperation) operation = create_operation (job);
  g_autoptr (GError) error = NULL;

  job->settings = mg_settings_new ();
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, &error);
  g_clear_pointer (&job->booklet, mg_booklet_free);
  g_clear_object (&job->settings);

  if (error == NULL || !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;

  g_dbus_error_strip_remote_error (error);
  mg_compat_show_alert (parent, _ ("Could Not Print"), error->message);
}

static void
study (gpointer data, const MgStop *stop)
{
  Job *job = data;

  for (guint i = 0; i < job->exhibits->len && !mg_stop_is_due (stop); i++)
    {
      MgExhibit *exhibit = &g_array_index (job->exhibits, MgExhibit, i);

      mg_exhibit_study (exhibit, TRUE, TRUE,
                        &(MgStop){ .deadline = g_get_monotonic_time () + ANSWER_MICROSECONDS });
      job->n_unsolved += exhibit->solution == NULL;
    }
}

static void
studied_cb (GObject *source, GAsyncResult *result, gpointer navigator)
{
  Job *job = mg_search_task_finish (result);

  if (job == NULL)
    return;

  if (job->n_unsolved == job->exhibits->len)
    mg_navigator_show_toast (navigator,
                             _ ("No solution was found, so there will be no answer page"));
  else if (job->n_unsolved > 0)
    mg_navigator_show_toast (navigator, _ ("Some levels will have no answer, as none was found"));
  run_dialog (mg_navigator_get_window (navigator), job);
}

void
mg_share_print_pack (MgNavigator *navigator, MgPack *pack)
{
  g_return_if_fail (pack->n_levels > 0);

  Job *job = g_new (Job, 1);

  *job = (Job){ mg_pack_ref (pack), mg_exhibits_new () };
  for (guint i = 0; i < pack->n_levels; i++)
    mg_exhibits_add (job->exhibits, pack->levels[i]);

  if (pack->n_levels >= MANY_LEVELS)
    mg_navigator_show_toast (navigator, _ ("Preparing the booklet…"));
  mg_search_task_run (study, job, job_free, 0, mg_navigator_get_lifetime (navigator), studied_cb,
                      navigator);
}

void
mg_share_print (MgNavigator *navigator, MgLevel *level)
{
  g_autoptr (MgPack) pack = mg_pack_new (&(MgPackSpec){ .n_levels = 1, .levels = &level }, NULL);

  mg_share_print_pack (navigator, pack);
}
