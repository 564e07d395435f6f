/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-my-levels-page.h"

#include <glib/gi18n.h>

#include "mg-chapter-card.h"
#include "mg-draft-grid.h"
#include "mg-home-page.h"
#include "mg-level-browser.h"
#include "mg-widget-util.h"

struct _MgMyLevelsPage
{
  MgPage parent_instance;

  MgProfile *profile;
  GSimpleAction *section;
  MgEntry *latest; /* weak */

  GtkWidget *select;
  GtkStack *content;
  MgLevelBrowser *browser;
  GtkFlowBox *packs;
  MgDraftGrid *drafts;
  MgUndoBar *undo;
};

G_DEFINE_FINAL_TYPE (MgMyLevelsPage, mg_my_levels_page, MG_TYPE_PAGE)

static const char *const level_sections[] = {
  [MG_ORIGIN_GENERATED] = "generated",
  [MG_ORIGIN_OPENED] = "opened",
  [MG_ORIGIN_MADE] = "made",
};

static gboolean
is_at (MgMyLevelsPage *self, const char *section)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->section));

  return g_str_equal (g_variant_get_string (state, NULL), section);
}

static gboolean
has_packs (MgMyLevelsPage *self)
{
  return g_list_model_get_n_items (mg_library_get_shelves (self->profile->library)) > 0;
}

static void
update_packs (MgMyLevelsPage *self)
{
  GtkFlowBoxChild *child;

  if (!is_at (self, "packs"))
    return;

  gtk_stack_set_visible_child_name (self->content, has_packs (self) ? "packs" : "no-packs");
  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->packs, i)) != NULL; i++)
    {
      gtk_widget_set_focusable (GTK_WIDGET (child), FALSE);
      mg_chapter_card_update (MG_CHAPTER_CARD (gtk_flow_box_child_get_child (child)));
    }
}

static void
section_changed_cb (MgMyLevelsPage *self)
{
  for (MgOrigin origin = MG_ORIGIN_GENERATED; origin <= MG_ORIGIN_MADE; origin++)
    if (is_at (self, level_sections[origin]))
      mg_level_browser_show_own (self->browser, origin);

  gtk_widget_set_visible (self->select, !is_at (self, "packs") && !is_at (self, "drafts"));
  gtk_stack_set_visible_child_name (self->content, is_at (self, "drafts") ? "drafts" : "levels");
  update_packs (self);
}

static void
go_to (MgMyLevelsPage *self, const char *section)
{
  if (is_at (self, section))
    section_changed_cb (self);
  else
    g_simple_action_set_state (self->section, g_variant_new_string (section));
}

static GtkWidget *
make_card (gpointer shelf, gpointer unused)
{
  return mg_chapter_card_new (shelf);
}

static void
mg_my_levels_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgMyLevelsPage *self = MG_MY_LEVELS_PAGE (page);
  MgProfile *profile = mg_navigator_get_profile (navigator);

  self->profile = profile;
  mg_level_browser_set_up (self->browser, navigator, self->undo);
  mg_draft_grid_set_drafts (self->drafts, profile->drafts);
  gtk_flow_box_bind_model (self->packs, mg_library_get_shelves (profile->library), make_card, NULL,
                           NULL);
  mg_follow_while_mapped (self, profile->store, G_CALLBACK (update_packs));
  mg_listen (self, profile->library, "changed", update_packs);
  mg_listen (self, self->section, "notify::state", section_changed_cb);
}

static void
mg_my_levels_page_finalize (GObject *object)
{
  g_clear_weak_pointer (&MG_MY_LEVELS_PAGE (object)->latest);
  g_object_unref (MG_MY_LEVELS_PAGE (object)->section);

  G_OBJECT_CLASS (mg_my_levels_page_parent_class)->finalize (object);
}

static void
mg_my_levels_page_class_init (MgMyLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MG_PAGE_CLASS (klass)->title = N_ ("My Levels");
  MG_PAGE_CLASS (klass)->set_up = mg_my_levels_page_set_up;
  G_OBJECT_CLASS (klass)->finalize = mg_my_levels_page_finalize;

  g_type_ensure (MG_TYPE_DRAFT_GRID);
  g_type_ensure (MG_TYPE_LEVEL_BROWSER);
  g_type_ensure (MG_TYPE_UNDO_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-my-levels-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, select);
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, content);
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, browser);
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, packs);
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, drafts);
  gtk_widget_class_bind_template_child (widget_class, MgMyLevelsPage, undo);
}

static void
mg_my_levels_page_init (MgMyLevelsPage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->section = g_simple_action_new_stateful ("section", G_VARIANT_TYPE_STRING,
                                                g_variant_new_string ("packs"));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->section));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "library", G_ACTION_GROUP (actions));
}

void
mg_my_levels_page_show (MgNavigator *navigator)
{
  gboolean first_time = mg_navigator_find_page (navigator, MG_TYPE_MY_LEVELS_PAGE) == NULL;
  MgMyLevelsPage *self = mg_navigator_show (navigator, MG_TYPE_MY_LEVELS_PAGE);
  g_autoptr (MgEntry) latest =
      g_list_model_get_item (mg_store_get_own_entries (self->profile->store), 0);

  if (latest == NULL || latest == self->latest || (first_time && has_packs (self)))
    section_changed_cb (self);
  else
    go_to (self, level_sections[mg_entry_get_origin (latest)]);
  g_set_weak_pointer (&self->latest, latest);

  if (gtk_widget_get_visible (self->select))
    mg_level_browser_focus_levels (self->browser);
  else
    gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
}

typedef struct
{
  MgLibrary *library;
  MgShelf *shelf;
} Removal;

static void
settle_removal (gpointer data, gboolean undone)
{
  g_autofree Removal *removal = data;

  if (undone)
    mg_library_restore (removal->library, removal->shelf);
  g_object_unref (removal->shelf);
}

void
mg_my_levels_page_remove_shelf (MgNavigator *navigator, MgShelf *shelf)
{
  Removal *removal = g_new (Removal, 1);

  /* By way of home, so that Back cannot lead to the pack. */
  mg_navigator_show (navigator, MG_TYPE_HOME_PAGE);

  MgMyLevelsPage *self = mg_navigator_show (navigator, MG_TYPE_MY_LEVELS_PAGE);

  *removal = (Removal){ self->profile->library, g_object_ref (shelf) };
  mg_library_remove (removal->library, shelf);
  go_to (self, "packs");
  mg_undo_bar_push (self->undo, g_strdup_printf (_ ("“%s” removed"), mg_shelf_get_title (shelf)),
                    settle_removal, removal);
}

gboolean
mg_my_levels_page_start_search (MgMyLevelsPage *self)
{
  if (gtk_widget_get_visible (self->select))
    mg_level_browser_focus_search (self->browser);
  return gtk_widget_get_visible (self->select);
}
