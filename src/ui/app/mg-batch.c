/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-batch.h"

#include <glib/gi18n.h>

#include "mg-editor-actions.h"
#include "mg-home-page.h"
#include "mg-level-loader.h"
#include "mg-line.h"
#include "mg-pack-actions.h"
#include "mg-play-open.h"
#include "mg-widget-util.h"

typedef struct
{
  MgNavigator *navigator;
  GCancellable *lifetime;
  GFile *first;
  guint n_files;
  guint n_added;
  gboolean first_opened;
  GPtrArray *failures;
} Batch;

typedef struct
{
  char *name;
  char *cause;
} Failure;

static void
failure_free (gpointer data)
{
  Failure *failure = data;

  g_free (failure->name);
  g_free (failure->cause);
  g_free (failure);
}

static int
compare_failures (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_utf8_collate_key_for_filename ((*(Failure *const *) a)->name, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename ((*(Failure *const *) b)->name, -1);

  return g_strcmp0 (first, second);
}

/* A warning, such as a misspelt member, often explains the error. */
static void
add_failure (Batch *batch, GFile *file, const GError *error, GPtrArray *warnings)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  Failure *failure = g_new (Failure, 1);

  failure->name = mg_line_flatten (name);
  failure->cause = g_strjoin ("\n", mg_file_describe_failure (error),
                              warnings->len > 0 ? warnings->pdata[0] : NULL, NULL);
  g_ptr_array_add (batch->failures, failure);
}

static void
report_one_failure (MgNavigator *navigator, const Failure *failure)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), failure->name);

  mg_navigator_report_failure (navigator, heading, failure->cause);
}

static char *
list_failures (GPtrArray *failures)
{
  GString *list = g_string_new (NULL);

  g_ptr_array_sort (failures, compare_failures);
  for (guint i = 0; i < failures->len; i++)
    {
      const Failure *failure = failures->pdata[i];

      g_string_append_printf (list, "%s%s\n%s", i > 0 ? "\n\n" : "", failure->name, failure->cause);
    }

  return g_string_free (list, FALSE);
}

static void
report_failures (MgNavigator *navigator, GPtrArray *failures, guint n_opened)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/mg-failures.ui");
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Could Not Open %u File", "Could Not Open %u Files", failures->len), failures->len);
  const char *body =
      ngettext ("The other file was opened.", "The other files were opened.", n_opened);

  mg_label_take_text (GTK_LABEL (gtk_builder_get_object (builder, "text")),
                      list_failures (failures));
  if (mg_navigator_get_visible (navigator) == NULL)
    mg_navigator_show (navigator, MG_TYPE_HOME_PAGE);
  mg_compat_show_report (mg_navigator_get_window (navigator), heading, n_opened > 0 ? body : "",
                         GTK_WIDGET (gtk_builder_get_object (builder, "failures")));
}

static void
report_batch (Batch *batch)
{
  if (batch->failures->len == 1)
    report_one_failure (batch->navigator, batch->failures->pdata[0]);
  else if (batch->failures->len > 1)
    report_failures (batch->navigator, batch->failures, batch->n_added + batch->first_opened);

  if (batch->n_added > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("Adding %u more level to My Levels",
                                     "Adding %u more levels to My Levels", batch->n_added),
                           batch->n_added);

      mg_navigator_show_toast (batch->navigator, text);
    }
}

static void
end_batch (gpointer data)
{
  Batch *batch = data;

  if (!g_cancellable_is_cancelled (batch->lifetime))
    report_batch (batch);
  g_object_unref (batch->lifetime);
  g_object_unref (batch->first);
  g_ptr_array_unref (batch->failures);
}

static void
loaded_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  Batch *batch = data;
  MgNavigator *navigator = batch->navigator;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_auto (MgMosaic) mosaic = { 0 };
  gboolean loaded = mg_mosaic_load_finish (result, &mosaic, &warnings, &error);
  MgLevel *level = mosaic.level;

  if (mosaic.pack != NULL)
    mg_pack_open (navigator, mosaic.pack, G_FILE (file) == batch->first);

  if (loaded && G_FILE (file) == batch->first)
    {
      batch->first_opened = TRUE;
      if (level != NULL)
        mg_play_open_level (navigator, level);
      for (guint i = 0; i < warnings->len; i++)
        mg_navigator_show_toast (navigator, warnings->pdata[i]);
    }
  else if (mosaic.pack != NULL)
    {
      batch->n_added += mosaic.pack->n_levels;
    }
  else if (level != NULL)
    {
      batch->n_added++;
      mg_store_open_level_async (mg_navigator_get_profile (navigator)->store, level, 0,
                                 batch->lifetime, NULL, NULL);
    }
  else if (batch->n_files == 1 && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    {
      mg_editor_edit_file (navigator, G_FILE (file));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      add_failure (batch, G_FILE (file), error, warnings);
    }

  g_rc_box_release_full (batch, end_batch);
}

void
mg_batch_open (MgNavigator *navigator, GPtrArray *files)
{
  if (files->len == 0)
    return;

  Batch *batch = g_rc_box_new (Batch);

  *batch = (Batch){ navigator, g_object_ref (mg_navigator_get_lifetime (navigator)),
                    g_object_ref (files->pdata[0]), files->len,
                    .failures = g_ptr_array_new_with_free_func (failure_free) };
  for (guint i = 0; i < files->len; i++)
    mg_mosaic_load_async (files->pdata[i],
                          i == 0 ? mg_navigator_begin_opening (navigator) : batch->lifetime,
                          loaded_cb, g_rc_box_acquire (batch));

  g_rc_box_release_full (batch, end_batch);
}
