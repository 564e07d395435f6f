/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-levels-page.h"

#include <glib/gi18n.h>

#include "mg-chapter-card.h"
#include "mg-level-browser.h"
#include "mg-line.h"
#include "mg-my-levels-page.h"
#include "mg-widget-util.h"

struct _MgLevelsPage
{
  MgPage parent_instance;

  MgShelf *shelf; /* NULL for a search */

  AdwWindowTitle *title;
  GtkWidget *menu;
  GtkLabel *summary;
  MgLevelBrowser *browser;
  AdwClamp *finale;
  MgUndoBar *undo;
};

G_DEFINE_FINAL_TYPE (MgLevelsPage, mg_levels_page, MG_TYPE_PAGE)

static char *
describe_progress (MgShelf *shelf)
{
  const MgPack *pack = mg_shelf_get_pack (shelf);
  g_autofree char *solved =
      g_strdup_printf (_ ("%u of %u solved"), mg_shelf_count_solved (shelf),
                       g_list_model_get_n_items (mg_shelf_get_entries (shelf)));
  g_autofree char *text = g_strjoin (" · ", solved, pack != NULL ? pack->author : NULL, NULL);

  return mg_line_flatten (text);
}

static char *
mg_levels_page_dup_title (MgPage *page)
{
  MgShelf *shelf = MG_LEVELS_PAGE (page)->shelf;

  return mg_line_flatten (shelf != NULL ? mg_shelf_get_title (shelf) : _ ("All Levels"));
}

static void
update (MgLevelsPage *self)
{
  MgShelf *shelf = self->shelf;
  g_autofree char *title = mg_levels_page_dup_title (MG_PAGE (self));
  g_autofree char *progress = shelf != NULL ? describe_progress (shelf) : g_strdup ("");
  gboolean kept = shelf != NULL && mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN;
  const char *summary = kept ? mg_shelf_get_summary (shelf) : NULL;

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, progress);
  mg_label_take_text (self->summary, mg_line_flatten (summary != NULL ? summary : ""));
  gtk_widget_set_visible (GTK_WIDGET (self->summary), summary != NULL);
  if (adw_clamp_get_child (self->finale) != NULL)
    mg_chapter_card_update (MG_CHAPTER_CARD (adw_clamp_get_child (self->finale)));
  gtk_widget_set_visible (self->menu, shelf != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.print", shelf != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.rename", kept);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.remove", kept);
}

static void
pack_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mg_navigator_use_shelf (mg_navigator_from_widget (widget), strchr (name, '.') + 1,
                          MG_LEVELS_PAGE (widget)->shelf);
}

static void
mg_levels_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgLevelsPage *self = MG_LEVELS_PAGE (page);

  mg_level_browser_set_up (self->browser, navigator, self->undo);
  mg_follow_while_mapped (self, mg_navigator_get_profile (navigator)->store, G_CALLBACK (update));
}

static gboolean
mg_levels_page_grab_focus (GtkWidget *widget)
{
  return mg_level_browser_focus_levels (MG_LEVELS_PAGE (widget)->browser);
}

static void
mg_levels_page_dispose (GObject *object)
{
  g_clear_object (&MG_LEVELS_PAGE (object)->shelf);

  G_OBJECT_CLASS (mg_levels_page_parent_class)->dispose (object);
}

static void
mg_levels_page_class_init (MgLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MG_PAGE_CLASS (klass)->set_up = mg_levels_page_set_up;
  MG_PAGE_CLASS (klass)->dup_title = mg_levels_page_dup_title;
  widget_class->grab_focus = mg_levels_page_grab_focus;
  widget_class->focus = mg_focus_last_child;
  G_OBJECT_CLASS (klass)->dispose = mg_levels_page_dispose;

  g_type_ensure (MG_TYPE_LEVEL_BROWSER);
  g_type_ensure (MG_TYPE_UNDO_BAR);

  gtk_widget_class_install_action (widget_class, "pack.export", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.print", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.remove", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.rename", NULL, pack_action);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-levels-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, menu);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, browser);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, finale);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, undo);
}

static void
mg_levels_page_init (MgLevelsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MgUndoBar *
mg_levels_page_get_undo (MgLevelsPage *self)
{
  return self->undo;
}

void
mg_levels_page_show_shelf (MgNavigator *navigator, MgShelf *shelf)
{
  MgLevelsPage *self = mg_navigator_get_page (navigator, MG_TYPE_LEVELS_PAGE);
  MgShelf *mural = shelf != NULL ? mg_shelf_get_finale (shelf) : NULL;

  mg_undo_bar_settle (self->undo);
  g_set_object (&self->shelf, shelf);
  mg_level_browser_show_shelf (self->browser, shelf);
  adw_clamp_set_child (self->finale, mural != NULL ? mg_chapter_card_new (mural) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->finale), mural != NULL);
  update (self);

  mg_navigator_show_page (navigator, self);
  if (shelf == NULL)
    mg_level_browser_focus_search (self->browser);
}

static void
show_chapter_action (MgNavigator *navigator, GVariant *parameter)
{
  MgCampaign *campaign = mg_navigator_get_profile (navigator)->campaign;
  guint nth = g_variant_get_uint32 (parameter);

  if (nth < mg_campaign_get_n_chapters (campaign))
    mg_navigator_show_shelf (navigator, mg_campaign_get_chapter (campaign, nth));
}

static void
show_my_levels_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_my_levels_page_show (navigator);
}

static void
search_action (MgNavigator *navigator, GVariant *parameter)
{
  gpointer page = mg_navigator_get_visible (navigator);

  if (MG_IS_LEVELS_PAGE (page))
    mg_level_browser_focus_search (MG_LEVELS_PAGE (page)->browser);
  else if (!MG_IS_MY_LEVELS_PAGE (page) || !mg_my_levels_page_start_search (page))
    mg_levels_page_show_shelf (navigator, NULL);
}

static void
remove_confirmed_cb (GtkWindow *window, gpointer entry)
{
  MgNavigator *navigator = mg_navigator_from_widget (window);

  mg_store_remove (mg_navigator_get_profile (navigator)->store, entry);
}

static const char *
describe_removal (MgStore *store, MgEntry *entry)
{
  if (mg_entry_is_played (entry) && !mg_store_would_lose_progress (store, entry))
    return _ ("The level will be deleted from My Levels. Your progress is kept, as another level "
              "has the same puzzle.");
  return _ ("The level and your progress in it will be deleted from My Levels.");
}

static void
remove_level_action (MgNavigator *navigator, GVariant *id)
{
  MgEntry *entry =
      mg_store_find (mg_navigator_get_profile (navigator)->store, g_variant_get_string (id, NULL));

  if (entry == NULL)
    return;

  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), mg_entry_get_info (entry)->title);

  mg_compat_confirm (mg_navigator_get_window (navigator), heading,
                     describe_removal (mg_navigator_get_profile (navigator)->store, entry),
                     _ ("_Remove"), remove_confirmed_cb, entry);
}

void
mg_levels_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "remove-level", remove_level_action, "s" },
    { "search", search_action },
    { "show-chapter", show_chapter_action, "u" },
    { "show-my-levels", show_my_levels_action },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
