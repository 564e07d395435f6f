/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-window.h"

#include <glib/gi18n.h>

#include "mg-daily-page.h"
#include "mg-editor-actions.h"
#include "mg-gallery-page.h"
#include "mg-help.h"
#include "mg-home-page.h"
#include "mg-levels-page.h"
#include "mg-mural-dialog.h"
#include "mg-opener.h"
#include "mg-pack-actions.h"
#include "mg-play-open.h"
#include "mg-play-page-actions.h"
#include "mg-play-page.h"
#include "mg-practice-page.h"
#include "mg-preferences.h"
#include "mg-race-actions.h"
#include "mg-settings.h"
#include "mg-share.h"
#include "mg-stats-page.h"
#include "mg-wall-page.h"
#include "mg-widget-util.h"

struct _MgWindow
{
  AdwApplicationWindow parent_instance;

  MgProfile *profile;
  MgNavigator *navigator;
  MgOpener *opener;

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *banner;
  GtkLabel *failure;
};

G_DEFINE_FINAL_TYPE (MgWindow, mg_window, ADW_TYPE_APPLICATION_WINDOW)

static void
back_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_navigator_go_back (navigator);
}

static void
preferences_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_compat_show_preferences (mg_navigator_get_window (navigator),
                              mg_preferences_new (mg_navigator_get_profile (navigator)->settings));
}

static void
how_to_play_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_help_show_how_to_play (mg_navigator_get_window (navigator));
}

static void
shortcuts_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_help_show_shortcuts (mg_navigator_get_window (navigator));
}

static void
show_shelf_action (MgNavigator *navigator, GVariant *id)
{
  MgShelf *shelf = mg_library_lookup (mg_navigator_get_profile (navigator)->library,
                                      g_variant_get_string (id, NULL));

  if (shelf == NULL)
    return;

  if (mg_shelf_is_mural (shelf))
    mg_wall_page_show (navigator, shelf);
  else
    mg_levels_page_show_shelf (navigator, shelf);

  /* Back from a level of the shelf is to lead here, even if it was opened during a game. */
  mg_navigator_forget (navigator, MG_TYPE_PLAY_PAGE);
}

static gboolean
can_save_elsewhere (MgNavigator *navigator)
{
  MgPage *page = mg_navigator_get_visible (navigator);

  return page != NULL && MG_PAGE_GET_CLASS (page)->save_as != NULL;
}

static void
save_elsewhere_action (MgNavigator *navigator, GVariant *parameter)
{
  MgPage *page = mg_navigator_get_visible (navigator);

  MG_PAGE_GET_CLASS (page)->save_as (page);
}

static void
add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "back", back_action },
    { "how-to-play", how_to_play_action },
    { "preferences", preferences_action },
    { "save-elsewhere", save_elsewhere_action, NULL, can_save_elsewhere },
    { "shortcuts", shortcuts_action },
    { "show-shelf", show_shelf_action, "s" },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
  mg_daily_page_add_actions (navigator);
  mg_editor_add_actions (navigator);
  mg_gallery_page_add_actions (navigator);
  mg_levels_page_add_actions (navigator);
  mg_mural_dialog_add_actions (navigator);
  mg_pack_add_actions (navigator);
  mg_play_page_add_actions (navigator);
  mg_practice_page_add_actions (navigator);
  mg_race_add_actions (navigator);
  mg_share_add_actions (navigator);
  mg_stats_page_add_actions (navigator);
}

static void
update_banner (MgWindow *self)
{
  g_autofree char *failure = mg_store_dup_failure (self->profile->store);

  gtk_widget_set_visible (self->banner, failure != NULL);
  if (failure == NULL)
    return;

  gtk_label_set_text (self->failure, failure);
  mg_compat_announce (self->banner, failure);
}

static void
back_released_cb (MgWindow *self)
{
  mg_navigator_go_back (self->navigator);
}

static gboolean
destroy_cb (gpointer window)
{
  gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

/* A window cannot be closed while its dialog is still answering. */
static void
leave_confirmed_cb (GtkWindow *window, gpointer navigator)
{
  mg_navigator_leave (navigator);
  g_idle_add_full (G_PRIORITY_DEFAULT, destroy_cb, g_object_ref (window), g_object_unref);
}

static gboolean
try_to_leave (MgWindow *self)
{
  return mg_navigator_try_to_leave (self->navigator, leave_confirmed_cb, self->navigator);
}

static gboolean
close_cb (gpointer window)
{
  if (try_to_leave (window))
    gtk_window_destroy (window);
  return G_SOURCE_REMOVE;
}

static void
quit_confirmed_cb (GtkWindow *window, gpointer object)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_cb, g_object_ref (window), g_object_unref);
}

static void
rescue_cb (GtkWindow *window, gpointer object)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "save-elsewhere", NULL);
}

/* What is unsaved is asked about first, and then the page on show has its say. */
static gboolean
close_request_cb (MgWindow *self)
{
  mg_store_flush (self->profile->store);

  g_autofree char *failure = mg_store_dup_failure (self->profile->store);

  if (failure == NULL)
    return try_to_leave (self) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;

  g_autofree char *body = g_strjoin ("\n\n", failure,
                                     _ ("The moves, records, drafts and levels that you have made "
                                        "since saving began to fail will be lost."),
                                     NULL);

  mg_compat_confirm_or (GTK_WINDOW (self), _ ("Quit and Lose Unsaved Changes?"), body,
                        _ ("_Quit Anyway"), quit_confirmed_cb,
                        can_save_elsewhere (self->navigator) ? _ ("Save _As…") : NULL, rescue_cb,
                        self);
  return GDK_EVENT_STOP;
}

static void
mg_window_dispose (GObject *object)
{
  g_object_run_dispose (G_OBJECT (MG_WINDOW (object)->navigator));

  G_OBJECT_CLASS (mg_window_parent_class)->dispose (object);
}

static void
mg_window_finalize (GObject *object)
{
  MgWindow *self = MG_WINDOW (object);

  g_object_unref (self->opener);
  g_object_unref (self->navigator);

  G_OBJECT_CLASS (mg_window_parent_class)->finalize (object);
}

static void
mg_window_class_init (MgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = mg_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, failure);
  gtk_widget_class_bind_template_callback (widget_class, back_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_request_cb);
}

static void
mg_window_init (MgWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MgWindow *
mg_window_new (GtkApplication *application, MgProfile *profile)
{
  MgWindow *self = g_object_new (MG_TYPE_WINDOW, NULL);

  self->profile = profile;
  self->navigator = mg_navigator_new (profile, self->toasts, self->pages, MG_TYPE_HOME_PAGE);
  self->opener = mg_opener_new (self->navigator);
  add_actions (self->navigator);
  gtk_window_set_application (GTK_WINDOW (self), application);
  mg_settings_keep_size (GTK_WINDOW (self));

  mg_listen (self->navigator, profile->drafts, "problem", mg_navigator_show_toast);
  mg_listen (self->navigator, profile->store, "problem", mg_navigator_show_toast);
  mg_listen (self, profile->store, "failure-changed", update_banner);
  update_banner (self);

  return self;
}

void
mg_window_welcome (MgWindow *self)
{
  if (self->profile->first_run)
    mg_play_open_entry (self->navigator, mg_campaign_find_next (self->profile->campaign, NULL));
  else
    mg_navigator_go_back (self->navigator);
}

void
mg_window_open_files (MgWindow *self, GFile **files, guint n_files)
{
  mg_opener_open_files (self->opener, files, n_files);
}
