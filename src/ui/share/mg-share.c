/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-export.h"
#include "mg-level-loader.h"
#include "mg-output-file.h"
#include "mg-share-code.h"
#include "mg-window-private.h"

#define IMAGE_SIZE 1600
#define PICTURE_KEY "mg-picture-to-save"

void
mg_share_copy_code (GtkWidget *widget, MgLevel *level)
{
  g_autofree char *code = mg_share_code_write (level, NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), code);
  mg_window_show_toast (MG_WINDOW (gtk_widget_get_root (widget)), _ ("Share code copied"));
}

typedef struct
{
  MgLevel *level;
  MgSolution solution;
} Picture;

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  mg_level_unref (picture->level);
  g_free (picture);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  Picture *picture = task_data;
  g_autofree char *name = mg_level_dup_file_name (file);
  MgExportFormat format = mg_export_format_from_file_name (name);
  MgExportOptions options = { format != MG_EXPORT_NONE ? format : MG_EXPORT_PNG, TRUE, IMAGE_SIZE };
  GError *error = NULL;
  g_autoptr (GBytes) contents =
      mg_export (&(MgExhibit){ picture->level, &picture->solution }, 1, options, &error);

  if (contents != NULL && mg_output_file_write_export (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    mg_window_show_toast (MG_WINDOW (window), text);
  else
    mg_compat_show_alert (window, _ ("Could Not Save the Image"), error->message);
}

static void
chosen_cb (GtkWindow *window, GFile *file)
{
  Picture *picture = g_object_steal_data (G_OBJECT (window), PICTURE_KEY);

  if (picture == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (file, NULL, saved_cb, g_object_ref (window));

  g_application_hold (g_application_get_default ());
  g_task_set_source_tag (task, mg_share_save_image);
  g_task_set_task_data (task, picture, picture_free);
  g_task_run_in_thread (task, save_in_thread);
}

void
mg_share_save_image (GtkWindow *parent, MgGame *solved)
{
  Picture *picture = g_new (Picture, 1);

  /* It is copied now, since a link may replace the game while the dialog is open. */
  picture->level = mg_level_ref (mg_game_get_level (solved));
  mg_position_get_solution (mg_game_get_position (solved), &picture->solution);
  g_object_set_data_full (G_OBJECT (parent), PICTURE_KEY, picture, picture_free);

  const char *title = picture->level->spec->title ? picture->level->spec->title : _ ("Mosaic");

  mg_compat_save_file (parent, _ ("Save Image"), title, ".png", chosen_cb);
}
