/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-levels-page.h"

#include <glib/gi18n.h>

#include "mg-level-card.h"
#include "mg-widget-util.h"

/* A GtkGridView makes about MOST_CARDS cards at once however few it shows, so it is given a
 * window's worth first and the rest between frames. */
#define FIRST_CARDS 36
#define MORE_CARDS 6
#define MOST_CARDS 200

struct _MgLevelsPage
{
  MgPage parent_instance;

  MgLevelsRole role;
  guint growing;

  AdwWindowTitle *title;
  GtkSearchEntry *search;
  GtkDropDown *grade;
  GtkDropDown *state;
  GtkStack *content;
  GtkGridView *grid;
  GtkFilterListModel *matches;
  GtkCustomFilter *filter;
  GtkSliceListModel *shown;
};

G_DEFINE_FINAL_TYPE (MgLevelsPage, mg_levels_page, MG_TYPE_PAGE)

/* The drop-downs list "any" and then these. */
static const MgGrade grades[] = { MG_GRADE_EASY, MG_GRADE_MEDIUM, MG_GRADE_HARD, MG_GRADE_EXPERT,
                                  MG_GRADE_NONE };
static const MgEntryState states[] = { MG_ENTRY_NEW, MG_ENTRY_STARTED, MG_ENTRY_SOLVED };

static gboolean
is_match (gpointer entry, gpointer page)
{
  MgLevelsPage *self = page;
  const MgEntryInfo *info = mg_entry_get_info (entry);
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  guint grade = gtk_drop_down_get_selected (self->grade);
  guint state = gtk_drop_down_get_selected (self->state);

  if (self->role == MG_LEVELS_SEARCH && mg_entry_is_panel (entry))
    return FALSE;

  return (grade == 0 || info->grade == grades[grade - 1]) &&
         (state == 0 || info->state == states[state - 1]) &&
         (*words == '\0' || g_str_match_string (words, info->title, TRUE));
}

static void
update_content (MgLevelsPage *self)
{
  GListModel *all = gtk_filter_list_model_get_model (self->matches);
  const char *name = "grid";

  if (g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0)
    name = all != NULL && g_list_model_get_n_items (all) > 0 ? "no-match" : "empty";
  gtk_stack_set_visible_child_name (self->content, name);
}

/* Goes to the top, and leaves no room to scroll until the grid has been laid out again: a scroll
 * that is still running would otherwise ask it for rows that it no longer has. */
static void
rewind_grid (MgLevelsPage *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->grid));

  gtk_adjustment_set_value (adjustment, 0);
  gtk_adjustment_set_upper (adjustment, gtk_adjustment_get_page_size (adjustment));
  gtk_widget_queue_allocate (GTK_WIDGET (self->grid));
}

static void
refilter (MgLevelsPage *self)
{
  rewind_grid (self);
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

/* A level may have been started or solved since the page was last on show. */
static void
map_cb (MgLevelsPage *self)
{
  if (gtk_drop_down_get_selected (self->state) != 0)
    gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

static void
setup_cb (MgLevelsPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MG_TYPE_LEVEL_CARD, NULL));
}

static void
bind_cb (MgLevelsPage *self, GtkListItem *item)
{
  mg_level_card_set_entry (MG_LEVEL_CARD (gtk_list_item_get_child (item)),
                           gtk_list_item_get_item (item), self->role == MG_LEVELS_OWN);
}

static void
unbind_cb (MgLevelsPage *self, GtkListItem *item)
{
  mg_level_card_set_entry (MG_LEVEL_CARD (gtk_list_item_get_child (item)), NULL, FALSE);
}

static void
activate_cb (MgLevelsPage *self, guint position)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", mg_entry_get_key (entry));
}

/* Remove buttons take no focus: a grid would give it to them instead of their cards. */
static gboolean
delete_pressed_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *card = gtk_widget_get_first_child (gtk_root_get_focus (gtk_widget_get_root (widget)));

  if (!MG_IS_LEVEL_CARD (card))
    return GDK_EVENT_PROPAGATE;

  mg_level_card_remove (MG_LEVEL_CARD (card));
  return GDK_EVENT_STOP;
}

/* In the capture phase, or the search entry would take it as typing. */
static void
add_delete_key (MgLevelsPage *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Delete, 0),
                        gtk_callback_action_new (delete_pressed_cb, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->grid), shortcuts);
}

static gboolean
grow_cb (gpointer page)
{
  MgLevelsPage *self = page;
  guint size = gtk_slice_list_model_get_size (self->shown) + MORE_CARDS;

  gtk_slice_list_model_set_size (self->shown, size < MOST_CARDS ? size : G_MAXINT);
  if (size < MOST_CARDS)
    return G_SOURCE_CONTINUE;

  self->growing = 0;
  return G_SOURCE_REMOVE;
}

static void
mg_levels_page_dispose (GObject *object)
{
  g_clear_handle_id (&MG_LEVELS_PAGE (object)->growing, g_source_remove);

  G_OBJECT_CLASS (mg_levels_page_parent_class)->dispose (object);
}

static void
mg_levels_page_class_init (MgLevelsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_levels_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-levels-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, search);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, grade);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, state);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, content);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, grid);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, matches);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, filter);
  gtk_widget_class_bind_template_child (widget_class, MgLevelsPage, shown);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mg_levels_page_init (MgLevelsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_delete_key (self);
  gtk_custom_filter_set_filter_func (self->filter, is_match, self, NULL);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self->grid));
  mg_listen (self, self->matches, "items-changed", update_content);
}

void
mg_levels_page_show (MgNavigator *navigator,
                     const char *title,
                     GListModel *entries,
                     MgLevelsRole role)
{
  MgLevelsPage *self = mg_navigator_show (navigator, MG_TYPE_LEVELS_PAGE);

  rewind_grid (self);
  gtk_filter_list_model_set_model (self->matches, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_drop_down_set_selected (self->grade, 0);
  gtk_drop_down_set_selected (self->state, 0);

  gtk_slice_list_model_set_size (self->shown, FIRST_CARDS);
  if (self->growing == 0)
    self->growing = g_idle_add (grow_cb, self);

  self->role = role;
  adw_window_title_set_title (self->title, title);
  gtk_filter_list_model_set_model (self->matches, entries);
  update_content (self);

  if (role == MG_LEVELS_SEARCH)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  else
    gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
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
  mg_levels_page_show (navigator, _ ("My Levels"),
                       mg_store_get_own_entries (mg_navigator_get_profile (navigator)->store),
                       MG_LEVELS_OWN);
}

static void
search_action (MgNavigator *navigator, GVariant *parameter)
{
  GtkWidget *page = mg_navigator_get_visible (navigator);

  if (MG_IS_LEVELS_PAGE (page))
    gtk_widget_grab_focus (GTK_WIDGET (MG_LEVELS_PAGE (page)->search));
  else
    mg_levels_page_show (navigator, _ ("All Levels"),
                         mg_store_get_entries (mg_navigator_get_profile (navigator)->store),
                         MG_LEVELS_SEARCH);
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
