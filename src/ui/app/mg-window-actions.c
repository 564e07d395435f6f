/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-daily-page.h"
#include "mg-help.h"
#include "mg-levels-page.h"
#include "mg-new-game.h"
#include "mg-preferences.h"
#include "mg-stats-page.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_window_go_back (window);
}

static void
chosen_cb (GtkWindow *window, GFile *file)
{
  if (!mg_window_edit_file (MG_WINDOW (window), file))
    mg_window_open_files (MG_WINDOW (window), &file, 1);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Levels and Images"));
  gtk_file_filter_add_suffix (filter, "mosaic");
  gtk_file_filter_add_mime_type (filter, "image/*");
  mg_compat_choose_file (window, _ ("Open Level"), filter, chosen_cb);
}

static void
new_game_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  /* A modal dialog does not stop the launcher from asking again. */
  if (self->new_game != NULL && gtk_widget_get_mapped (self->new_game))
    return;

  g_set_weak_pointer (&self->new_game, mg_new_game_new (self->profile->settings));
  mg_listen (self, self->new_game, "generated", mg_window_open_level);
  mg_compat_show_dialog (window, _ ("New Game"), self->new_game, 400);
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_compat_show_preferences (window, mg_preferences_new (MG_WINDOW (window)->profile->settings));
}

static void
how_to_play_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_help_show_how_to_play (window);
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_help_show_shortcuts (window);
}

static void
play_action (GSimpleAction *action, GVariant *id, gpointer window)
{
  MgEntry *entry =
      mg_store_find (MG_WINDOW (window)->profile->store, g_variant_get_string (id, NULL));

  if (entry != NULL)
    mg_window_open_entry (window, entry);
}

static void
play_daily_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  guint32 day, grade;

  g_variant_get (parameter, "(uu)", &day, &grade);
  if (grade >= MG_GRADE_EASY && grade < MG_N_GRADES)
    mg_window_open_daily (window, day, grade);
}

static void
next_level_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  MgEntry *current = self->session != NULL ? mg_session_get_entry (self->session) : NULL;
  MgEntry *next = mg_campaign_find_next (self->profile->campaign, current);

  if (next != NULL)
    mg_window_open_entry (self, next);
  else
    new_game_action (action, NULL, self);
}

static void
copy_result_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  if (self->session == NULL || !mg_session_is_finished (self->session))
    return;

  g_autofree char *text = mg_daily_describe_result (self->profile->daily, self->session);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  mg_window_show_toast (self, _ ("Result copied"));
}

static void
remove_confirmed_cb (GtkWindow *window, gpointer entry)
{
  mg_store_remove (MG_WINDOW (window)->profile->store, entry);
}

static void
remove_level_action (GSimpleAction *action, GVariant *id, gpointer window)
{
  MgEntry *entry =
      mg_store_find (MG_WINDOW (window)->profile->store, g_variant_get_string (id, NULL));

  if (entry == NULL)
    return;

  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), mg_entry_get_info (entry)->title);

  mg_compat_confirm (window, heading,
                     _ ("The level and your progress in it will be deleted from My Levels."),
                     _ ("_Remove"), remove_confirmed_cb, entry);
}

static void
show_levels (MgWindow *self, const char *title, GListModel *entries, MgLevelsRole role)
{
  MgLevelsPage *page = mg_window_get_page (self, MG_TYPE_LEVELS_PAGE);

  mg_window_show_page (self, page);
  mg_levels_page_show (page, title, entries, role);
}

static void
show_chapter_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgCampaign *campaign = MG_WINDOW (window)->profile->campaign;
  guint nth = g_variant_get_uint32 (parameter);

  if (nth >= mg_campaign_get_n_chapters (campaign))
    return;

  const MgChapter *chapter = mg_campaign_get_chapter (campaign, nth);

  show_levels (window, chapter->title, chapter->entries, MG_LEVELS_CHAPTER);
}

static void
show_my_levels_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_levels (window, _ ("My Levels"),
               mg_store_get_own_entries (MG_WINDOW (window)->profile->store), MG_LEVELS_OWN);
}

static void
search_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  if (MG_IS_LEVELS_PAGE (page))
    mg_levels_page_focus_search (MG_LEVELS_PAGE (page));
  else
    show_levels (self, _ ("All Levels"), mg_store_get_entries (self->profile->store),
                 MG_LEVELS_SEARCH);
}

static void
show_calendar_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_window_show_page (window, mg_window_get_page (window, MG_TYPE_DAILY_PAGE));
}

static void
show_statistics_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_window_show_page (window, mg_window_get_page (window, MG_TYPE_STATS_PAGE));
}

void
mg_window_enable_action (MgWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
mg_window_add_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", back_action },
    { "copy-result", copy_result_action },
    { "how-to-play", how_to_play_action },
    { "new-game", new_game_action },
    { "next-level", next_level_action },
    { "open", open_action },
    { "play", play_action, "s" },
    { "play-daily", play_daily_action, "(uu)" },
    { "preferences", preferences_action },
    { "remove-level", remove_level_action, "s" },
    { "search", search_action },
    { "shortcuts", shortcuts_action },
    { "show-calendar", show_calendar_action },
    { "show-chapter", show_chapter_action, "u" },
    { "show-my-levels", show_my_levels_action },
    { "show-statistics", show_statistics_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
