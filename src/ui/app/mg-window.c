/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-daily-page.h"
#include "mg-home-page.h"
#include "mg-play-page.h"
#include "mg-settings.h"
#include "mg-stats-page.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

G_DEFINE_FINAL_TYPE (MgWindow, mg_window, ADW_TYPE_APPLICATION_WINDOW)

gpointer
mg_window_get_page (MgWindow *self, GType type)
{
  gpointer page = gtk_stack_get_child_by_name (self->pages, g_type_name (type));
  MgProfile *profile = self->profile;

  if (page != NULL)
    return page;

  page = g_object_new (type, NULL);
  if (type == MG_TYPE_HOME_PAGE)
    mg_home_page_set_profile (page, profile);
  else if (type == MG_TYPE_PLAY_PAGE)
    mg_play_page_set_profile (page, profile);
  else if (type == MG_TYPE_DAILY_PAGE)
    mg_daily_page_set_daily (page, profile->daily);
  else if (type == MG_TYPE_STATS_PAGE)
    mg_stats_page_set_sources (page, profile->store, profile->daily);

  return page;
}

static void
update_title (MgWindow *self, gpointer page)
{
  g_autofree char *level = MG_IS_PLAY_PAGE (page) ? mg_session_dup_title (self->session) : NULL;
  g_autofree char *title = NULL;

  if (level != NULL)
    /* Translators: the title of the window, around the title of a level. */
    title = g_strdup_printf (_ ("%s – Mosaic Grid"), level);
  gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : _ ("Mosaic Grid"));
}

void
mg_window_show_page (MgWindow *self, gpointer page)
{
  guint depth = 0;
  gboolean back = MG_IS_HOME_PAGE (page) || g_ptr_array_find (self->trail, page, &depth);

  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_named (self->pages, page, G_OBJECT_TYPE_NAME (page));
  if (!mg_window_leave_race_for (self, page))
    return;
  if (back)
    g_ptr_array_set_size (self->trail, (int) depth);
  if (!MG_IS_HOME_PAGE (page))
    g_ptr_array_add (self->trail, page);

  gtk_stack_set_transition_type (self->pages, back ? GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT
                                                   : GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT);
  gtk_stack_set_visible_child (self->pages, page);
  update_title (self, page);
}

void
mg_window_go_back (MgWindow *self)
{
  guint depth = self->trail->len;

  g_cancellable_cancel (self->opening);
  mg_window_show_page (self, depth >= 2 ? self->trail->pdata[depth - 2]
                                        : mg_window_get_page (self, MG_TYPE_HOME_PAGE));
}

static void
unsolvable_cb (MgWindow *self)
{
  mg_window_show_toast (self, _ ("This level has no solution"));
}

void
mg_window_play (MgWindow *self, MgSession *session)
{
  MgPlayPage *page = mg_window_get_page (self, MG_TYPE_PLAY_PAGE);
  MgGame *game = mg_session_get_game (session);

  g_signal_handlers_disconnect_by_data (game, self);
  mg_listen (self, game, "notify::unsolvable", unsolvable_cb);
  g_set_object (&self->session, session);
  mg_play_page_set_session (page, session);
  mg_window_show_page (self, page);
}

void
mg_window_welcome (MgWindow *self)
{
  if (self->profile->first_run)
    mg_window_open_entry (self, mg_campaign_find_next (self->profile->campaign, NULL));
  else
    mg_window_go_back (self);
}

static gboolean
file_dropped_cb (MgWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      mg_window_open_text (self, g_value_get_string (value) ? g_value_get_string (value) : "");
      return TRUE;
    }

  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  if (files->len != 1 || !mg_window_edit_file (self, files->pdata[0]))
    mg_window_open_files (self, (GFile **) files->pdata, files->len);

  return files->len > 0;
}

static void
mg_window_dispose (GObject *object)
{
  MgWindow *self = MG_WINDOW (object);

  mg_clear_cancellable (&self->opening);
  mg_clear_cancellable (&self->lifetime);
  g_clear_weak_pointer (&self->new_game);
  g_clear_object (&self->session);
  g_clear_handle_id (&self->next_message, g_source_remove);
  g_clear_pointer (&self->messages, g_ptr_array_unref);
  g_clear_pointer (&self->trail, g_ptr_array_unref);

  G_OBJECT_CLASS (mg_window_parent_class)->dispose (object);
}

static void
mg_window_class_init (MgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, file_target);
  gtk_widget_class_bind_template_callback (widget_class, file_dropped_cb);
  gtk_widget_class_bind_template_callback (widget_class, mg_window_go_back);
}

static void
mg_window_init (MgWindow *self)
{
  self->trail = g_ptr_array_new ();
  self->messages = g_ptr_array_new_with_free_func (g_free);
  self->lifetime = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_compat_mend_toasts (self->toasts);
  gtk_drop_target_set_gtypes (self->file_target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  mg_window_add_actions (self);
  mg_window_add_share_actions (self);
  mg_window_add_editor_actions (self);
  mg_window_guard_unsaved (self);
  mg_window_add_race_actions (self);
}

MgWindow *
mg_window_new (GtkApplication *application, MgProfile *profile)
{
  MgWindow *self = g_object_new (MG_TYPE_WINDOW, "application", application, NULL);

  self->profile = profile;
  mg_listen (self, profile->drafts, "problem", mg_window_show_toast);
  mg_settings_keep_size (GTK_WINDOW (self));
  mg_window_watch_store (self);

  return self;
}
