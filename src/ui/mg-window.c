/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-window.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-level-loader.h"
#include "mg-new-game.h"
#include "mg-play-page.h"
#include "mg-preferences.h"
#include "mg-settings.h"
#include "mg-widget-util.h"

struct _MgWindow
{
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  GCancellable *loading;

  AdwToastOverlay *toasts;
  MgPlayPage *play_page;
  GtkDropTarget *file_target;
};

G_DEFINE_FINAL_TYPE (MgWindow, mg_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_toast (MgWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
unsolvable_cb (MgWindow *self)
{
  show_toast (self, _("This level has no solution"));
}

static gboolean
map_feedback (GValue *guided, GVariant *setting, gpointer user_data)
{
  g_value_set_boolean (guided, g_str_equal (g_variant_get_string (setting, NULL), "guided"));
  return TRUE;
}

static void
play (MgWindow *self, MgLevel *level)
{
  g_autoptr (MgGame) game = mg_game_new (level);
  /* Translators: the title of the window, around the title of a level. */
  g_autofree char *title = g_strdup_printf (_("%s – Mosaic Grid"), mg_describe_title (level));

  g_settings_bind_with_mapping (self->settings, "feedback", game, "guided", G_SETTINGS_BIND_GET,
                                map_feedback, NULL, NULL, NULL);
  mg_listen (self, game, "notify::unsolvable", unsolvable_cb);
  mg_play_page_set_game (self->play_page, game);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
loaded_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgLevel) level = mg_level_load_finish (result, &warnings, &error);
  MgWindow *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (level == NULL)
    {
      g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
      g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), name);

      mg_compat_show_alert (GTK_WINDOW (self), heading, error->message);
      return;
    }

  play (self, level);
  for (guint i = 0; i < warnings->len; i++)
    show_toast (self, warnings->pdata[i]);
}

static void
chosen_cb (GtkWindow *window, GFile *file)
{
  mg_window_open (MG_WINDOW (window), file);
}

static void
open_action (GtkWidget *window, const char *name, GVariant *parameter)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Mosaic Levels"));
  gtk_file_filter_add_suffix (filter, "mosaic");
  mg_compat_choose_file (GTK_WINDOW (window), _("Open Level"), filter, chosen_cb);
}

static void
new_game_action (GtkWidget *window, const char *name, GVariant *parameter)
{
  GtkWidget *content = mg_new_game_new (MG_WINDOW (window)->settings);

  mg_listen (window, content, "generated", play);
  mg_compat_show_dialog (GTK_WINDOW (window), _("New Game"), content, 400);
}

static void
preferences_action (GtkWidget *window, const char *name, GVariant *parameter)
{
  mg_compat_show_preferences (GTK_WINDOW (window),
                              mg_preferences_new (MG_WINDOW (window)->settings));
}

static gboolean
file_dropped_cb (MgWindow *self, const GValue *value)
{
  GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    mg_window_open (self, files->data);

  return files != NULL;
}

static void
mg_window_dispose (GObject *object)
{
  MgWindow *self = MG_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mg_window_parent_class)->dispose (object);
}

static void
mg_window_class_init (MgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_window_dispose;

  g_type_ensure (MG_TYPE_PLAY_PAGE);

  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, new_game_action);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "win.preferences", NULL, preferences_action);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, file_target);
  gtk_widget_class_bind_template_callback (widget_class, file_dropped_cb);
}

static void
mg_window_init (MgWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_target_set_gtypes (self->file_target, (GType[]){ GDK_TYPE_FILE_LIST }, 1);
  self->settings = mg_settings_new ();
}

MgWindow *
mg_window_new (GtkApplication *application)
{
  MgWindow *self = g_object_new (MG_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri ("resource://" APP_PATH "/levels/tulip.mosaic");
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = mg_level_load (file, NULL, NULL, &error);

  g_assert_no_error (error);
  play (self, level);

  return self;
}

void
mg_window_open (MgWindow *self, GFile *file)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  mg_level_load_async (file, self->loading, loaded_cb, self);
}
