/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-save-as.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-export.h"
#include "mg-level-loader.h"
#include "mg-mural-view.h"
#include "mg-output-file.h"

#define IMAGE_SIZE 1600
#define PICTURE_KEY "mg-picture-to-save"
#define LEVEL_KEY "mg-level-to-save"
#define TOAST_KEY "mg-toast-once-saved"

gpointer
mg_save_begin (MgNavigator *navigator)
{
  g_application_hold (g_application_get_default ());
  return g_object_ref (mg_navigator_get_window (navigator));
}

MgNavigator *
mg_save_end (gpointer data)
{
  g_autoptr (GtkWidget) window = data;

  g_application_release (g_application_get_default ());
  return gtk_widget_get_visible (window) ? mg_navigator_from_widget (window) : NULL;
}

typedef struct
{
  GArray *exhibits;
  MgPack *mural; /* nullable */
} Picture;

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  g_array_unref (picture->exhibits);
  g_clear_pointer (&picture->mural, mg_pack_unref);
  g_free (picture);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  Picture *picture = task_data;
  g_autofree char *name = mg_level_dup_file_name (file);
  MgExportFormat format = mg_export_format_from_file_name (name);
  MgExportOptions options = {
    .format = format != MG_EXPORT_NONE ? format : MG_EXPORT_PNG,
    .solved = TRUE,
    .size = picture->mural != NULL ? MG_EXPORT_WALLPAPER_SIDE : IMAGE_SIZE,
    .booklet.mural = picture->mural,
  };
  GError *error = NULL;
  g_autoptr (GBytes) contents = mg_export (&g_array_index (picture->exhibits, MgExhibit, 0),
                                           picture->exhibits->len, options, &error);

  if (contents != NULL && mg_output_file_write_export (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
image_saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  MgNavigator *navigator = mg_save_end (user_data);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  if (navigator == NULL)
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    mg_navigator_show_toast (navigator, text);
  else
    mg_navigator_report_failure (navigator, _ ("Could Not Save the Image"), error->message);
}

static void
image_chosen_cb (gpointer navigator, GFile *file)
{
  Picture *picture = g_object_steal_data (navigator, PICTURE_KEY);

  if (picture == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (file, NULL, image_saved_cb, mg_save_begin (navigator));

  g_task_set_source_tag (task, mg_save_image_as);
  g_task_set_task_data (task, picture, picture_free);
  g_task_run_in_thread (task, save_in_thread);
}

static void
add_exhibit (GArray *exhibits, MgLevel *level, const MgSolution *solution)
{
  mg_exhibits_add (exhibits, level);
  g_array_index (exhibits, MgExhibit, exhibits->len - 1).solution =
      g_memdup2 (solution, sizeof *solution);
}

/* Takes what @picture holds. @title is nullable. */
static void
ask_where (MgNavigator *navigator, Picture picture, const char *title)
{
  g_object_set_data_full (G_OBJECT (navigator), PICTURE_KEY, g_memdup2 (&picture, sizeof picture),
                          picture_free);
  mg_compat_save_file (mg_navigator_get_window (navigator), _ ("Save Image"),
                       title != NULL ? title : _ ("Mosaic"), ".png", image_chosen_cb, navigator);
}

void
mg_save_image_as (MgNavigator *navigator, MgGame *solved)
{
  MgLevel *level = mg_game_get_level (solved);
  Picture picture = { mg_exhibits_new () };
  MgSolution solution;

  mg_position_get_solution (mg_game_get_position (solved), &solution);
  add_exhibit (picture.exhibits, level, &solution);
  ask_where (navigator, picture, level->spec->title);
}

static void
mural_read_cb (GObject *source, GAsyncResult *result, gpointer navigator)
{
  g_autoptr (MgMuralView) view = mg_mural_view_load_finish (result, NULL);

  if (view == NULL)
    return;

  if (g_ptr_array_find (view->solutions, NULL, NULL))
    {
      mg_navigator_report_failure (navigator, _ ("Could Not Save the Image"),
                                   _ ("The saved game of a panel could not be read"));
      return;
    }

  Picture picture = { mg_exhibits_new (), mg_pack_ref (view->pack) };

  for (guint i = 0; i < view->pack->n_levels; i++)
    add_exhibit (picture.exhibits, view->pack->levels[i], view->solutions->pdata[i]);
  ask_where (navigator, picture, view->pack->title);
}

void
mg_save_mural_as (MgNavigator *navigator, MgShelf *mural)
{
  mg_mural_view_load_async (mural, mg_navigator_get_lifetime (navigator), mural_read_cb, navigator);
}

static void
level_saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  MgNavigator *navigator = mg_save_end (user_data);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  if (navigator == NULL)
    return;

  if (mg_output_file_write_finish (result, &error))
    mg_navigator_show_toast (navigator, g_object_get_data (file, TOAST_KEY));
  else
    mg_navigator_report_failure (navigator, heading, error->message);
}

static void
level_chosen_cb (gpointer navigator, GFile *file)
{
  g_object_set_data (G_OBJECT (file), TOAST_KEY, g_object_get_data (navigator, TOAST_KEY));
  mg_output_file_write_async (file, g_object_get_data (navigator, LEVEL_KEY), level_saved_cb,
                              mg_save_begin (navigator));
}

void
mg_save_level_as (MgNavigator *navigator, char *text, const char *stem, const char *toast)
{
  g_object_set_data_full (G_OBJECT (navigator), LEVEL_KEY, g_bytes_new_take (text, strlen (text)),
                          (GDestroyNotify) g_bytes_unref);
  g_object_set_data (G_OBJECT (navigator), TOAST_KEY, (gpointer) toast);
  mg_compat_save_file (mg_navigator_get_window (navigator), _ ("Save Level"), stem, ".mosaic",
                       level_chosen_cb, navigator);
}
