/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-application.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "mg-compat.h"
#include "mg-keys.h"
#include "mg-window.h"

struct _MgApplication
{
  AdwApplication parent_instance;

  MgProfile *profile;
};

G_DEFINE_FINAL_TYPE (MgApplication, mg_application, ADW_TYPE_APPLICATION)

/* A new window starts with @files, or else with its welcome. */
static MgWindow *
present_window_with (MgApplication *self, GFile **files, guint n_files)
{
  GtkWindow *existing = gtk_application_get_active_window (GTK_APPLICATION (self));
  MgWindow *window = existing != NULL ? MG_WINDOW (existing)
                                      : mg_window_new (GTK_APPLICATION (self), self->profile);

  if (existing == NULL && n_files == 0)
    mg_window_welcome (window);
  mg_window_open_files (window, files, n_files);
  gtk_window_present (GTK_WINDOW (window));

  return window;
}

static MgWindow *
present_window (MgApplication *self)
{
  return present_window_with (self, NULL, 0);
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  /* clang-format off */
  mg_compat_show_about (GTK_WINDOW (present_window (application)),
                        "application-name", _ ("Mosaic Grid"),
                        "application-icon", APP_ID,
                        "version", PACKAGE_VERSION,
                        "comments", _ ("Restore mosaics, piece by piece"),
                        "license-type", GTK_LICENSE_GPL_3_0,
                        "translator-credits", _ ("translator-credits"),
                        NULL);
  /* clang-format on */
}

static void
daily_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  MgDaily *daily = MG_APPLICATION (application)->profile->daily;

  /* The request may be the first thing to happen after a night in suspend. */
  mg_daily_check_clock (daily);
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "win.play-daily", "(uu)",
                              mg_daily_get_today (daily), (guint32) MG_GRADE_MEDIUM);
}

static void
new_game_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "win.new-game", NULL);
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window != NULL)
    mg_compat_close_window (window);
}

static void
read_icons_in_thread (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* The first lookup reads the whole icon theme, and may be made on any thread. On a worker that
 * overlaps with building the window. */
static void
read_icons_ahead (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icons_in_thread);
}

static void
mg_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", about_action },
    { "daily", daily_action },
    { "new-game", new_game_action },
    { "quit", quit_action },
  };
  static const char *const accels[][3] = {
    { "app.quit", "<Control>q" },
    { "win.back", "<Alt>Left" },
    { "win.create", "<Control>e" },
    { "win.how-to-play", "F1" },
    { "win.new-game", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.preferences", "<Control>comma" },
    { "win.search", "<Control>f" },
    { "win.shortcuts", "<Control>question" },
    { "win.print", "<Control>p" },
    { "window.close", "<Control>w" },
  };

  G_APPLICATION_CLASS (mg_application_parent_class)->startup (application);

  read_icons_ahead ();
  mg_keys_install (GTK_APPLICATION (application));
  mg_compat_mend_accessibility ();
  mg_compat_prepare_speech (g_application_get_dbus_connection (application));
  mg_compat_follow_reduced_motion ();
  MG_APPLICATION (application)->profile = mg_profile_new ();
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (accels); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accels[i][0],
                                           &accels[i][1]);
}

static void
mg_application_shutdown (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_destroy (window);
  g_clear_pointer (&MG_APPLICATION (application)->profile, mg_profile_free);

  G_APPLICATION_CLASS (mg_application_parent_class)->shutdown (application);
}

static void
mg_application_activate (GApplication *application)
{
  present_window (MG_APPLICATION (application));
}

static void
mg_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  present_window_with (MG_APPLICATION (application), files, n_files);
}

static int
mg_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  static const char *const actions[] = { "daily", "new-game" };

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("mosaic-grid %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  /* Once registered, an action reaches the running game if there is one. GApplication tries a
   * failed registration again, and reports it. */
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_variant_dict_contains (options, actions[i]) &&
        g_application_register (application, NULL, NULL))
      g_action_group_activate_action (G_ACTION_GROUP (application), actions[i], NULL);

  return -1;
}

static void
mg_application_class_init (MgApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mg_application_startup;
  application_class->shutdown = mg_application_shutdown;
  application_class->activate = mg_application_activate;
  application_class->open = mg_application_open;
  application_class->handle_local_options = mg_application_handle_local_options;
}

static void
mg_application_init (MgApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application, _ ("Restore mosaics, piece by piece"));
  g_application_add_main_option (application, "daily", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Play today’s daily challenge"), NULL);
  g_application_add_main_option (application, "new-game", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Choose the size and grade of a new game"), NULL);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
}

MgApplication *
mg_application_new (void)
{
  return g_object_new (MG_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
