/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-play-page.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-day-text.h"
#include "mg-duration.h"
#include "mg-level-file.h"
#include "mg-line.h"
#include "mg-play-actions.h"
#include "mg-save-as.h"
#include "mg-settings.h"
#include "mg-table.h"
#include "mg-think-text.h"
#include "mg-wall-page.h"
#include "mg-widget-util.h"
#include "mg-win-panel.h"

/* After a drag, Wayland takes a moment to make the window active again. */
#define COVER_DELAY_MILLISECONDS 400

struct _MgPlayPage
{
  MgPage parent_instance;

  MgNavigator *navigator;
  MgProfile *profile;
  MgWallPage *wall; /* NULL unless the level is a panel */
  MgSession *session;
  MgGame *game;
  MgHinter *hinter;
  GActionGroup *actions;
  guint cover_id;

  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkWidget *pause_icon;
  GtkLabel *timer;
  GtkButton *hint_button;
  GtkLabel *caption;
  GtkStack *cover;
  MgWallZoom *zoom;
  MgSurround *surround;
  MgTable *table;
  GtkWidget *away;
  GtkWidget *resume;
};

G_DEFINE_FINAL_TYPE (MgPlayPage, mg_play_page, MG_TYPE_PAGE)

static gboolean
is_paused (MgPlayPage *self)
{
  g_autoptr (GVariant) paused = g_action_group_get_action_state (self->actions, "pause");

  return g_variant_get_boolean (paused);
}

static void
apply_feedback (MgPlayPage *self)
{
  g_autofree char *feedback = g_settings_get_string (self->profile->settings, "feedback");

  g_object_set (self->game, "guided", g_str_equal (feedback, "guided"), NULL);
}

/* Guided feedback can cost slips, so a game takes it up only while its board can be seen. */
static void
update_feedback (MgPlayPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !is_paused (self) &&
      !gtk_widget_get_visible (self->away))
    apply_feedback (self);
}

static void
set_covered (MgPlayPage *self, gboolean covered)
{
  g_clear_handle_id (&self->cover_id, g_source_remove);
  if (covered == gtk_widget_get_visible (self->away))
    return;

  gtk_widget_set_visible (self->away, covered);
  gtk_widget_set_opacity (GTK_WIDGET (self->surround), covered ? 0 : 1);
  update_feedback (self);
}

static gboolean
cover_cb (gpointer data)
{
  MgPlayPage *self = data;

  self->cover_id = 0;
  set_covered (self, TRUE);
  return G_SOURCE_REMOVE;
}

static void
update_running (MgPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);

  if (self->session == NULL)
    return;

  /* On Wayland the window is inactive for as long as a drag lasts. */
  gboolean away = gtk_widget_get_mapped (page) &&
                  !mg_compat_is_in_front (GTK_WINDOW (gtk_widget_get_root (page))) &&
                  !mg_hand_is_holding (mg_game_get_hand (self->game));

  mg_session_set_running (self->session,
                          gtk_widget_get_mapped (page) && !away && !is_paused (self));

  if (!away || !gtk_widget_get_visible (GTK_WIDGET (self->timer)) ||
      mg_session_is_finished (self->session))
    set_covered (self, FALSE);
  else if (self->cover_id == 0)
    self->cover_id = g_timeout_add (COVER_DELAY_MILLISECONDS, cover_cb, self);
}

/* While hidden it leaves the focus alone, so that the page on show remembers where that was. */
static gboolean
mg_play_page_grab_focus (GtkWidget *widget)
{
  MgPlayPage *self = MG_PLAY_PAGE (widget);

  return gtk_widget_get_child_visible (widget) &&
         gtk_widget_grab_focus (is_paused (self) ? self->resume : GTK_WIDGET (self->table));
}

static void
pause_changed_cb (MgPlayPage *self)
{
  update_feedback (self);
  gtk_stack_set_visible_child_name (self->cover, is_paused (self) ? "paused" : "table");
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update_running (self);
}

static void
update_timer (MgPlayPage *self)
{
  mg_label_take_text (self->timer,
                      mg_duration_format (mg_session_get_tally (self->session).milliseconds));
}

static void
update_hint_button (MgPlayPage *self)
{
  gtk_button_set_label (self->hint_button, mg_hinter_get_label (self->hinter));
}

static MgShelf *
get_shelf (MgPlayPage *self)
{
  return mg_library_find_shelf (self->profile->library, mg_session_get_entry (self->session));
}

static gboolean
is_built_in (MgPlayPage *self)
{
  MgShelf *shelf = get_shelf (self);

  return shelf != NULL && mg_shelf_get_origin (shelf) == MG_ORIGIN_BUILT_IN;
}

static gboolean
is_last_lesson (MgPlayPage *self)
{
  GListModel *lessons = mg_shelf_get_entries (mg_campaign_get_chapter (self->profile->campaign, 0));
  g_autoptr (MgEntry) last =
      g_list_model_get_item (lessons, g_list_model_get_n_items (lessons) - 1);

  return last == mg_session_get_entry (self->session);
}

static MgThinkTools
get_introduced (MgPlayPage *self)
{
  return mg_campaign_get_introduced (self->profile->campaign, mg_session_get_entry (self->session));
}

static void
update_panel (MgPlayPage *self)
{
  GtkWidget *panel = NULL;

  if (mg_game_get_solved (self->game))
    panel = mg_win_panel_new (self->session, get_shelf (self) != NULL);
  if (panel != NULL && is_last_lesson (self))
    mg_win_panel_offer_feedback (MG_WIN_PANEL (panel));
  if (panel != NULL)
    mg_win_panel_follow_daily (MG_WIN_PANEL (panel), self->profile->daily);
  mg_table_show_panel (self->table, panel);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* 0 unless it is a daily level. */
static guint32
get_daily_day (MgPlayPage *self)
{
  MgEntry *entry = mg_session_get_entry (self->session);

  return entry != NULL ? mg_entry_get_info (entry)->daily_day : 0;
}

static gboolean
is_twist (MgPlayPage *self)
{
  return get_daily_day (self) != 0 &&
         mg_entry_get_info (mg_session_get_entry (self->session))->twist;
}

/* A narrow window cuts it short, so there the grade comes first. */
static char *
make_subtitle (MgPlayPage *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const MgLevel *level = mg_game_get_level (self->game);
  guint32 day = get_daily_day (self);
  gboolean narrow = mg_widget_is_in_narrow_window (self);
  /* Translators: a date with no year, such as “Dec 25”, in the format of g_date_time_format(). */
  g_autofree char *date = day == 0 ? NULL
                          : narrow ? mg_describe_day_as (day, _ ("%b %-d"))
                                   : mg_describe_short_day (day);
  MgShelf *shelf = get_shelf (self);
  const char *source = shelf != NULL  ? mg_shelf_get_title (shelf)
                       : date != NULL ? date
                                      : level->spec->author;
  MgGrade grade = mg_session_get_grade (self->session);

  if (grade != MG_GRADE_NONE && narrow)
    g_strv_builder_add (builder, mg_grade_get_label (grade));
  if (is_twist (self))
    g_strv_builder_add (builder, mg_daily_get_label (MG_DAILY_TWIST));
  if (source != NULL)
    g_strv_builder_add (builder, source);
  if (grade != MG_GRADE_NONE && !narrow)
    g_strv_builder_add (builder, mg_grade_get_label (grade));
  if (level->flip)
    g_strv_builder_add (builder, _ ("Pieces can be flipped"));

  g_auto (GStrv) parts = g_strv_builder_end (builder);
  g_autofree char *joined = g_strjoinv (" · ", parts);

  return mg_line_flatten (joined);
}

static void
update_texts (MgPlayPage *self)
{
  const char *description = mg_game_get_level (self->game)->spec->description;
  gboolean described = description != NULL && *description != '\0';
  const char *tip = mg_think_text_introduce (get_introduced (self));
  const char *daily = mg_widget_is_in_narrow_window (self)
                          ? C_ ("title in a narrow window", "Daily")
                          : _ ("Daily Challenge");
  g_autofree char *title = mg_session_dup_title (self->session);
  g_autofree char *subtitle = make_subtitle (self);

  adw_window_title_set_title (self->title,
                              get_daily_day (self) != 0 && !is_twist (self) ? daily : title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), described || tip != NULL);
  if (described)
    mg_label_take_text (self->caption,
                        mg_line_flatten (is_built_in (self) ? _ (description) : description));
  else if (tip != NULL)
    gtk_label_set_text (self->caption, tip);
}

/* A narrow header bar keeps only what it must, to leave room for the title. */
static void
fit_header (MgPlayPage *self)
{
  gboolean narrow = mg_widget_is_in_narrow_window (self);

  if (self->session != NULL)
    update_texts (self);
  mg_widget_set_css_class (GTK_WIDGET (self->header), "narrow", narrow);
  adw_header_bar_set_decoration_layout (self->header, narrow ? ":close" : NULL);
  gtk_widget_set_visible (self->pause_icon,
                          !narrow || !gtk_widget_get_visible (GTK_WIDGET (self->timer)));
}

static void
mg_play_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_play_page_parent_class)->map (widget);

  update_feedback (MG_PLAY_PAGE (widget));
  update_running (MG_PLAY_PAGE (widget));
}

static void
mg_play_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_play_page_parent_class)->unmap (widget);

  mg_game_cancel (MG_PLAY_PAGE (widget)->game);
  update_running (MG_PLAY_PAGE (widget));
}

static void
mg_play_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_play_page_parent_class)->root (widget);

  mg_listen (widget, gtk_widget_get_root (widget), "notify::is-active", update_running);
  mg_listen (widget, gtk_widget_get_root (widget), "notify::visible-dialog", update_running);
  mg_follow_window_width (widget, G_CALLBACK (fit_header));
  fit_header (MG_PLAY_PAGE (widget));
}

static void
mg_play_page_dispose (GObject *object)
{
  MgPlayPage *self = MG_PLAY_PAGE (object);

  g_clear_handle_id (&self->cover_id, g_source_remove);
  mg_observe (&self->actions, NULL, self, NULL);
  mg_observe (&self->hinter, NULL, self, NULL);
  mg_observe (&self->game, NULL, self, NULL);
  mg_observe (&self->session, NULL, self, NULL);

  G_OBJECT_CLASS (mg_play_page_parent_class)->dispose (object);
}

static void
mg_play_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgPlayPage *self = MG_PLAY_PAGE (page);
  MgProfile *profile = mg_navigator_get_profile (navigator);

  self->navigator = navigator;
  self->profile = profile;
  g_settings_bind (profile->settings, "show-timer", self->timer, "visible", G_SETTINGS_BIND_GET);
  mg_listen (self, self->timer, "notify::visible", fit_header);
  mg_listen (self, self->timer, "notify::visible", update_running);
  mg_settings_offer (profile->settings, "feedback", GTK_WIDGET (self));
  mg_listen (self, profile->settings, "changed::feedback", update_feedback);
}

static char *
mg_play_page_dup_title (MgPage *page)
{
  return mg_session_dup_title (MG_PLAY_PAGE (page)->session);
}

static MgLevel *
mg_play_page_get_level (MgPage *page)
{
  return mg_game_get_level (MG_PLAY_PAGE (page)->game);
}

static void
mg_play_page_save_as (MgPage *page)
{
  g_autofree char *title = mg_play_page_dup_title (page);

  mg_save_level_as (mg_navigator_from_widget (page),
                    mg_level_file_write (mg_play_page_get_level (page)->spec), title,
                    _ ("Saved the level, but not your progress in it"));
}

static MgPage *
mg_play_page_get_parent (MgPage *page)
{
  return MG_PAGE (MG_PLAY_PAGE (page)->wall);
}

static gboolean
mg_play_page_enter (MgPage *page)
{
  MgPlayPage *self = MG_PLAY_PAGE (page);

  return self->wall != NULL && mg_wall_page_zoom_in (self->wall, self->zoom);
}

static void
mg_play_page_class_init (MgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->set_up = mg_play_page_set_up;
  page_class->dup_title = mg_play_page_dup_title;
  page_class->get_level = mg_play_page_get_level;
  page_class->save_as = mg_play_page_save_as;
  page_class->get_parent = mg_play_page_get_parent;
  page_class->enter = mg_play_page_enter;

  G_OBJECT_CLASS (klass)->dispose = mg_play_page_dispose;

  widget_class->grab_focus = mg_play_page_grab_focus;
  widget_class->focus = mg_focus_last_child;
  widget_class->map = mg_play_page_map;
  widget_class->unmap = mg_play_page_unmap;
  widget_class->root = mg_play_page_root;

  g_type_ensure (MG_TYPE_SURROUND);
  g_type_ensure (MG_TYPE_TABLE);
  g_type_ensure (MG_TYPE_WALL_ZOOM);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, pause_icon);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, timer);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, caption);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, cover);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, surround);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, away);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, resume);
}

static void
mg_play_page_init (MgPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_play_actions_add_shortcuts (GTK_WIDGET (self));
}

void
mg_play_page_set_session (MgPlayPage *self, MgSession *session)
{
  g_autoptr (GSimpleActionGroup) actions = mg_play_actions_new (session);

  if (self->session != NULL)
    mg_session_set_running (self->session, FALSE);

  mg_observe (&self->actions, actions, self, NULL);
  mg_observe (&self->hinter, mg_session_get_hinter (session), self,
              G_CALLBACK (update_hint_button));
  mg_observe (&self->game, mg_session_get_game (session), self, G_CALLBACK (update_running));
  mg_observe (&self->session, session, self, NULL);
  apply_feedback (self);
  mg_listen (self, actions, "action-state-changed::pause", pause_changed_cb);
  mg_listen (self, self->game, "notify::solved", update_panel);
  mg_listen (self, session, "notify::seconds", update_timer);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", self->actions);
  mg_table_set_game (self->table, self->game, self->hinter);
  self->wall = mg_wall_page_follow (self->navigator, session, self->surround);
  mg_table_offer_tools (self->table, mg_think_tools_for_grade (mg_session_get_grade (session)),
                        get_introduced (self));
  update_texts (self);
  mg_label_read_out (self->caption);
  update_timer (self);
  update_hint_button (self);
  update_panel (self);
  pause_changed_cb (self);
}

MgSession *
mg_play_page_get_session (MgPlayPage *self)
{
  return self->session;
}
