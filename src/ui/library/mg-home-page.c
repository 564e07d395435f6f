/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-home-page.h"

#include <glib/gi18n.h>

#include "mg-chapter-card.h"
#include "mg-daily-card.h"
#include "mg-day-text.h"
#include "mg-describe.h"
#include "mg-line.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

struct _MgHomePage
{
  MgPage parent_instance;

  MgProfile *profile;
  MgEntry *featured;
  guint adding_chapters;
  gboolean extras_begun;
  gboolean visited;

  AdwHeaderBar *header;
  MgThumbnail *thumbnail;
  GtkLabel *heading;
  GtkLabel *title;
  GtkLabel *kind;
  GtkButton *play;
  MgDailyCard *daily_card;
  GtkFlowBox *chapters;
  GtkExpander *more;
  GtkFlowBox *extras;
};

G_DEFINE_FINAL_TYPE (MgHomePage, mg_home_page, MG_TYPE_PAGE)

/* The game in progress, or else the next of the campaign, or else its first again. */
static void
update_featured (MgHomePage *self)
{
  MgCampaign *campaign = self->profile->campaign;
  MgEntry *latest = mg_store_get_latest (self->profile->store);
  MgEntry *next = latest != NULL ? latest : mg_campaign_find_resumption (campaign);
  g_autoptr (MgEntry) entry = next != NULL
                                  ? g_object_ref (next)
                                  : g_list_model_get_item (mg_campaign_get_entries (campaign), 0);
  const MgEntryInfo *info = mg_entry_get_info (entry);
  MgShelf *shelf = mg_library_find_shelf (self->profile->library, entry);

  g_set_object (&self->featured, entry);
  mg_thumbnail_set_entry (self->thumbnail, entry);
  gtk_label_set_text (self->heading, shelf != NULL          ? mg_shelf_get_title (shelf)
                                     : info->daily_day != 0 ? _ ("Daily Challenge")
                                                            : _ ("My Levels"));
  mg_label_take_text (self->title, info->daily_day != 0 && !info->twist
                                       ? mg_describe_short_day (info->daily_day)
                                       : mg_line_flatten (info->title));
  mg_label_take_text (self->kind,
                      mg_describe_kind_of_level (info->grade, info->width, info->height));
  gtk_button_set_label (self->play, latest != NULL ? _ ("_Continue") : _ ("_Play"));
}

static void
update_cards (GtkFlowBox *cards)
{
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (cards, i)) != NULL; i++)
    mg_chapter_card_update (MG_CHAPTER_CARD (gtk_flow_box_child_get_child (child)));
}

/* Whoever has stars off the main path finds them without looking for them. */
static void
open_extras_if_begun (MgHomePage *self)
{
  MgCampaign *campaign = self->profile->campaign;

  for (guint i = 0; !self->extras_begun && i < mg_campaign_get_n_chapters (campaign); i++)
    if (!mg_campaign_is_main_chapter (campaign, i) &&
        mg_shelf_count_solved (mg_campaign_get_chapter (campaign, i)) > 0)
      {
        self->extras_begun = TRUE;
        gtk_expander_set_expanded (self->more, TRUE);
      }
}

static void
update (MgHomePage *self)
{
  update_featured (self);
  update_cards (self->chapters);
  update_cards (self->extras);
  open_extras_if_begun (self);
}

/* Left until after the first frame, so that the window appears that much sooner. */
static void
add_chapters_cb (gpointer page)
{
  MgHomePage *self = page;
  MgCampaign *campaign = self->profile->campaign;

  for (guint i = 0; i < mg_campaign_get_n_chapters (campaign); i++)
    {
      GtkWidget *card = mg_chapter_card_new (mg_campaign_get_chapter (campaign, i));
      gboolean is_main = mg_campaign_is_main_chapter (campaign, i);

      gtk_flow_box_append (is_main ? self->chapters : self->extras, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }

  self->adding_chapters = 0;
  update (self);
}

static void
play_clicked_cb (MgHomePage *self)
{
  MgEntry *entry = self->featured;
  MgShelf *shelf = mg_library_find_shelf (self->profile->library, entry);

  /* The player chooses a mural's next panel. */
  if (shelf != NULL && mg_shelf_is_mural (shelf) && !mg_entry_get_info (entry)->in_progress)
    mg_navigator_show_shelf (mg_navigator_from_widget (self), shelf);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", mg_entry_get_key (entry));
}

static gboolean
first_frame_cb (GtkWidget *page, GdkFrameClock *clock, gpointer user_data)
{
  MG_HOME_PAGE (page)->adding_chapters = g_idle_add_once (add_chapters_cb, page);
  return G_SOURCE_REMOVE;
}

/* After the first visit the stack puts the focus back where it was. */
static gboolean
mg_home_page_grab_focus (GtkWidget *widget)
{
  MgHomePage *self = MG_HOME_PAGE (widget);

  if (self->visited && gtk_widget_get_focus_child (widget) != NULL)
    return TRUE;

  self->visited = TRUE;
  return gtk_widget_grab_focus (GTK_WIDGET (self->play));
}

/* A narrow header bar leaves its room to the title. */
static void
fit_header (MgHomePage *self)
{
  adw_header_bar_set_decoration_layout (self->header,
                                        mg_widget_is_in_narrow_window (self) ? ":close" : NULL);
}

static void
mg_home_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_home_page_parent_class)->root (widget);

  mg_follow_window_width (widget, G_CALLBACK (fit_header));
  fit_header (MG_HOME_PAGE (widget));
}

static void
mg_home_page_dispose (GObject *object)
{
  MgHomePage *self = MG_HOME_PAGE (object);

  g_clear_handle_id (&self->adding_chapters, g_source_remove);
  g_clear_object (&self->featured);

  G_OBJECT_CLASS (mg_home_page_parent_class)->dispose (object);
}

static void
mg_home_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgHomePage *self = MG_HOME_PAGE (page);
  MgProfile *profile = mg_navigator_get_profile (navigator);

  self->profile = profile;
  mg_daily_card_set_daily (self->daily_card, profile->daily);
  mg_follow_while_mapped (self, profile->store, G_CALLBACK (update));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame_cb, NULL, NULL);
}

static void
mg_home_page_class_init (MgHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->set_up = mg_home_page_set_up;
  widget_class->root = mg_home_page_root;

  G_OBJECT_CLASS (klass)->dispose = mg_home_page_dispose;
  widget_class->grab_focus = mg_home_page_grab_focus;
  widget_class->focus = mg_focus_last_child;

  g_type_ensure (MG_TYPE_DAILY_CARD);
  g_type_ensure (MG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, header);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, heading);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, title);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, kind);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, play);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, daily_card);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, chapters);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, more);
  gtk_widget_class_bind_template_child (widget_class, MgHomePage, extras);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked_cb);
}

static void
mg_home_page_init (MgHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
