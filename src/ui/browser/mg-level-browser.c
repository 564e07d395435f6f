/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-level-browser.h"

#include <glib/gi18n.h>

#include "mg-card-drag.h"
#include "mg-choice.h"
#include "mg-edition.h"
#include "mg-level-actions.h"
#include "mg-level-card.h"
#include "mg-widget-util.h"

/* A GtkGridView makes about MOST_CARDS cards at once however few it shows, so it is given a
 * window's worth first and the rest between frames. */
#define FIRST_CARDS 36
#define MORE_CARDS 6
#define MOST_CARDS 200

/* A pack of so few levels shows its filters only once they are asked for. */
#define FEW_LEVELS 12

struct _MgLevelBrowser
{
  GtkBox parent_instance;

  MgNavigator *navigator;
  MgUndoBar *undo;
  MgShelf *shelf; /* nullable */
  gboolean own;   /* whether it shows the player's own levels, of this: */
  MgOrigin origin;
  GHashTable *selected;
  GHashTable *removed; /* own entries that are deleted once that can no longer be undone */
  guint growing;

  GtkWidget *filters;
  GtkSearchEntry *search;
  GtkDropDown *grade;
  GtkDropDown *state;
  GtkStack *content;
  GtkGridView *grid;
  GtkFilterListModel *matches;
  GtkCustomFilter *filter;
  GtkSliceListModel *shown;
  AdwStatusPage *empty;
  GtkWidget *bar;
  GtkLabel *count;
  GtkMenuButton *add;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (MgLevelBrowser, mg_level_browser, GTK_TYPE_BOX)

/* The drop-downs list "any" and then these. */
static const MgGrade grades[] = { MG_GRADE_EASY, MG_GRADE_MEDIUM, MG_GRADE_HARD, MG_GRADE_EXPERT,
                                  MG_GRADE_NONE };
static const MgEntryState states[] = { MG_ENTRY_NEW, MG_ENTRY_STARTED, MG_ENTRY_SOLVED };

static gboolean
belongs (MgLevelBrowser *self, MgEntry *entry)
{
  if (self->own)
    return mg_entry_get_origin (entry) == self->origin &&
           !g_hash_table_contains (self->removed, entry);
  return !mg_entry_is_panel (entry);
}

static gboolean
is_match (gpointer entry, gpointer browser)
{
  MgLevelBrowser *self = browser;
  const MgEntryInfo *info = mg_entry_get_info (entry);
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  guint grade = gtk_drop_down_get_selected (self->grade);
  guint state = gtk_drop_down_get_selected (self->state);

  if (!belongs (self, entry))
    return FALSE;

  return (grade == 0 || info->grade == grades[grade - 1]) &&
         (state == 0 || info->state == states[state - 1]) &&
         (*words == '\0' || g_str_match_string (words, info->title, TRUE));
}

static gboolean
has_levels (MgLevelBrowser *self)
{
  GListModel *all = gtk_filter_list_model_get_model (self->matches);

  for (guint i = 0; all != NULL && i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (all, i);

      if (belongs (self, entry))
        return TRUE;
    }

  return FALSE;
}

static void
update_content (MgLevelBrowser *self)
{
  const char *name = "grid";

  if (g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0)
    name = has_levels (self) ? "no-match" : "empty";
  gtk_stack_set_visible_child_name (self->content, name);
}

/* Goes to the top, and leaves no room to scroll until the grid has been laid out again: a scroll
 * that is still running would otherwise ask it for rows that it no longer has. */
static void
rewind_grid (MgLevelBrowser *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->grid));

  gtk_adjustment_set_value (adjustment, 0);
  gtk_adjustment_set_upper (adjustment, gtk_adjustment_get_page_size (adjustment));
  gtk_widget_queue_allocate (GTK_WIDGET (self->grid));
}

static void
refilter (MgLevelBrowser *self)
{
  rewind_grid (self);
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

static void
search_typed_cb (MgLevelBrowser *self)
{
  gtk_widget_set_visible (self->filters, TRUE);
}

/* A level may have been started or solved since the page was last on show. */
static void
map_cb (MgLevelBrowser *self)
{
  if (gtk_drop_down_get_selected (self->state) != 0)
    gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

static gboolean
can_change_pack (gpointer browser)
{
  MgLevelBrowser *self = browser;

  return self->shelf != NULL && mg_edition_is_possible (self->shelf);
}

static gboolean
is_selecting (MgLevelBrowser *self)
{
  return gtk_widget_get_visible (self->bar);
}

static void
dress_card (MgLevelBrowser *self, MgLevelCard *card, MgEntry *entry)
{
  mg_level_card_set_entry (card, entry, self->own && !is_selecting (self));
  mg_level_card_set_check (card, is_selecting (self),
                           g_hash_table_contains (self->selected, entry));
}

static void
bind_cb (MgLevelBrowser *self, GtkListItem *item)
{
  dress_card (self, MG_LEVEL_CARD (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

static void
unbind_cb (MgLevelBrowser *self, GtkListItem *item)
{
  mg_level_card_set_entry (MG_LEVEL_CARD (gtk_list_item_get_child (item)), NULL, FALSE);
}

/* The card in a nullable @cell of the grid, or NULL. */
static MgLevelCard *
get_card (GtkWidget *cell)
{
  GtkWidget *card = cell != NULL ? gtk_widget_get_first_child (cell) : NULL;

  return MG_IS_LEVEL_CARD (card) ? MG_LEVEL_CARD (card) : NULL;
}

static void
update_actions (MgLevelBrowser *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_selected = g_hash_table_size (self->selected);
  guint n_chosen = is_selecting (self) ? n_selected : 1;
  gboolean in_pack = can_change_pack (self);

  gtk_widget_action_set_enabled (widget, "levels.stop-selecting", is_selecting (self));
  gtk_widget_action_set_enabled (widget, "levels.export", n_selected > 0);
  gtk_widget_action_set_enabled (widget, "levels.print", n_selected > 0);
  gtk_widget_action_set_enabled (widget, "levels.edit", n_chosen == 1);
  gtk_widget_action_set_enabled (widget, "levels.rename", n_chosen == 1 && (self->own || in_pack));
  gtk_widget_action_set_enabled (widget, "levels.remove", n_chosen > 0 && (self->own || in_pack));
  gtk_widget_action_set_enabled (widget, "levels.move-earlier", n_chosen > 0 && in_pack);
  gtk_widget_action_set_enabled (widget, "levels.move-later", n_chosen > 0 && in_pack);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), n_selected > 0);
  gtk_widget_set_visible (self->remove, self->own || in_pack);
}

static void
update_selection (MgLevelBrowser *self)
{
  guint n_selected = g_hash_table_size (self->selected);

  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self->grid)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    if (get_card (cell) != NULL)
      dress_card (self, get_card (cell), mg_level_card_get_entry (get_card (cell)));

  mg_label_take_text (
      self->count,
      g_strdup_printf (ngettext ("%u selected", "%u selected", n_selected), n_selected));
  update_actions (self);
}

static void
set_selecting (MgLevelBrowser *self, gboolean selecting)
{
  if (selecting == is_selecting (self))
    return;

  gtk_widget_set_visible (self->bar, selecting);
  g_hash_table_remove_all (self->selected);
  update_selection (self);
  g_object_notify (G_OBJECT (self), "selecting");
}

static void
unmap_cb (MgLevelBrowser *self)
{
  set_selecting (self, FALSE);
}

static void
activate_cb (MgLevelBrowser *self, guint position)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (!is_selecting (self))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", mg_entry_get_key (entry));
      return;
    }

  if (!g_hash_table_remove (self->selected, entry))
    g_hash_table_add (self->selected, g_object_ref (entry));
  update_selection (self);
  mg_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->count));
}

/* The levels that an action is to work on. A selection that has left the list is not among them. */
static MgChoice
make_choice (MgLevelBrowser *self)
{
  MgChoice choice = { self->navigator, self->undo, self->shelf, g_list_store_new (MG_TYPE_ENTRY) };
  GListModel *all = gtk_filter_list_model_get_model (self->matches);
  MgLevelCard *focused = get_card (gtk_widget_get_focus_child (GTK_WIDGET (self->grid)));

  if (!is_selecting (self) && focused != NULL)
    g_list_store_append (choice.entries, mg_level_card_get_entry (focused));

  for (guint i = 0; is_selecting (self) && i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (all, i);

      if (g_hash_table_contains (self->selected, entry))
        g_list_store_append (choice.entries, entry);
    }

  return choice;
}

static void
remove_choice (MgLevelBrowser *self, const MgChoice *choice)
{
  set_selecting (self, FALSE);
  if (self->own)
    mg_choice_remove_own (choice, self->removed, GTK_FILTER (self->filter));
  else
    mg_choice_remove_from_pack (choice);
}

static void
choice_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgLevelBrowser *self = MG_LEVEL_BROWSER (widget);
  MgChoice choice = make_choice (self);
  g_autoptr (GListModel) entries = G_LIST_MODEL (choice.entries);

  if (g_list_model_get_n_items (entries) == 0)
    return;

  if (g_str_equal (name, "levels.remove"))
    remove_choice (self, &choice);
  else
    mg_choice_use (&choice, name, parameter);

  if (g_str_equal (name, "levels.rename") || g_str_equal (name, "levels.add"))
    set_selecting (self, FALSE);
}

static void
remove_one_action (GtkWidget *widget, const char *name, GVariant *key)
{
  MgLevelBrowser *self = MG_LEVEL_BROWSER (widget);
  MgStore *store = mg_navigator_get_profile (self->navigator)->store;
  g_autoptr (GListStore) entries = g_list_store_new (MG_TYPE_ENTRY);

  g_list_store_append (entries, mg_store_find (store, g_variant_get_string (key, NULL)));
  remove_choice (self, &(MgChoice){ self->navigator, self->undo, NULL, entries });
}

/* A card that is selected takes the other selected ones with it. */
static void
move_dropped (gpointer browser, MgEntry *entry, MgEntry *target)
{
  MgLevelBrowser *self = browser;
  MgChoice choice = make_choice (self);
  g_autoptr (GListStore) entries = choice.entries;

  if (!g_list_store_find (entries, entry, NULL))
    g_list_store_splice (entries, 0, g_list_model_get_n_items (G_LIST_MODEL (entries)),
                         (gpointer *) &entry, 1);
  mg_choice_move_to (&choice, target);
}

static void
setup_cb (MgLevelBrowser *self, GtkListItem *item)
{
  MgLevelCard *card = g_object_new (MG_TYPE_LEVEL_CARD, NULL);

  mg_card_drag_attach (card, can_change_pack, move_dropped, self);
  gtk_list_item_set_child (item, GTK_WIDGET (card));
}

static void
select_all_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgLevelBrowser *self = MG_LEVEL_BROWSER (widget);

  set_selecting (self, TRUE);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->matches)); i++)
    g_hash_table_add (self->selected, g_list_model_get_item (G_LIST_MODEL (self->matches), i));
  update_selection (self);
}

static void
stop_selecting_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_selecting (MG_LEVEL_BROWSER (widget), FALSE);
}

static void
list_packs_cb (GtkMenuButton *button, gpointer browser)
{
  MgLevelBrowser *self = browser;
  g_autoptr (GMenuModel) menu = mg_levels_list_packs (self->navigator, self->shelf);

  gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
grow_cb (gpointer browser)
{
  MgLevelBrowser *self = browser;
  guint size = gtk_slice_list_model_get_size (self->shown) + MORE_CARDS;

  gtk_slice_list_model_set_size (self->shown, size < MOST_CARDS ? size : G_MAXINT);
  if (size < MOST_CARDS)
    return G_SOURCE_CONTINUE;

  self->growing = 0;
  return G_SOURCE_REMOVE;
}

static void
mg_level_browser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, is_selecting (MG_LEVEL_BROWSER (object)));
}

static void
mg_level_browser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_selecting (MG_LEVEL_BROWSER (object), g_value_get_boolean (value));
}

static void
mg_level_browser_dispose (GObject *object)
{
  MgLevelBrowser *self = MG_LEVEL_BROWSER (object);

  g_clear_handle_id (&self->growing, g_source_remove);
  g_clear_object (&self->shelf);

  G_OBJECT_CLASS (mg_level_browser_parent_class)->dispose (object);
}

static void
mg_level_browser_finalize (GObject *object)
{
  g_hash_table_unref (MG_LEVEL_BROWSER (object)->selected);
  g_hash_table_unref (MG_LEVEL_BROWSER (object)->removed);

  G_OBJECT_CLASS (mg_level_browser_parent_class)->finalize (object);
}

static void
mg_level_browser_class_init (MgLevelBrowserClass *klass)
{
  static const char *const choice_actions[] = { "levels.edit",         "levels.export",
                                                "levels.move-earlier", "levels.move-later",
                                                "levels.print",        "levels.remove",
                                                "levels.rename" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mg_level_browser_get_property;
  object_class->set_property = mg_level_browser_set_property;
  object_class->dispose = mg_level_browser_dispose;
  object_class->finalize = mg_level_browser_finalize;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("selecting", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  for (guint i = 0; i < G_N_ELEMENTS (choice_actions); i++)
    gtk_widget_class_install_action (widget_class, choice_actions[i], NULL, choice_action);
  gtk_widget_class_install_action (widget_class, "levels.add", "s", choice_action);
  gtk_widget_class_install_action (widget_class, "levels.remove-one", "s", remove_one_action);
  gtk_widget_class_install_action (widget_class, "levels.select-all", NULL, select_all_action);
  gtk_widget_class_install_action (widget_class, "levels.stop-selecting", NULL,
                                   stop_selecting_action);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-level-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, filters);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, search);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, grade);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, state);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, content);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, grid);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, matches);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, filter);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, shown);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, empty);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, bar);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, count);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, add);
  gtk_widget_class_bind_template_child (widget_class, MgLevelBrowser, remove);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, search_typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, unmap_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mg_level_browser_init (MgLevelBrowser *self)
{
  self->selected = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->removed = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_custom_filter_set_filter_func (self->filter, is_match, self, NULL);
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self->grid));
  gtk_menu_button_set_create_popup_func (self->add, list_packs_cb, self, NULL);
  mg_listen (self, self->matches, "items-changed", update_content);
}

void
mg_level_browser_set_up (MgLevelBrowser *self, MgNavigator *navigator, MgUndoBar *undo)
{
  self->navigator = navigator;
  self->undo = undo;
}

static void
show_entries (MgLevelBrowser *self, GListModel *entries, const char *if_empty)
{
  rewind_grid (self);
  gtk_filter_list_model_set_model (self->matches, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_drop_down_set_selected (self->grade, 0);
  gtk_drop_down_set_selected (self->state, 0);
  gtk_widget_set_visible (self->filters,
                          self->shelf == NULL || g_list_model_get_n_items (entries) > FEW_LEVELS);
  set_selecting (self, FALSE);
  update_actions (self);

  gtk_slice_list_model_set_size (self->shown, FIRST_CARDS);
  if (self->growing == 0)
    self->growing = g_idle_add (grow_cb, self);

  adw_status_page_set_description (self->empty, if_empty);
  gtk_filter_list_model_set_model (self->matches, entries);
  update_content (self);
}

void
mg_level_browser_show_shelf (MgLevelBrowser *self, MgShelf *shelf)
{
  MgStore *store = mg_navigator_get_profile (self->navigator)->store;

  g_set_object (&self->shelf, shelf);
  show_entries (self, shelf != NULL ? mg_shelf_get_entries (shelf) : mg_store_get_entries (store),
                _ ("Select levels in any list, and choose Add to Pack"));
}

void
mg_level_browser_show_own (MgLevelBrowser *self, MgOrigin origin)
{
  static const char *const if_empty[] = {
    [MG_ORIGIN_GENERATED] = N_ ("New games are kept here once you have played them"),
    [MG_ORIGIN_OPENED] = N_ ("The files and codes that you open are kept here"),
    [MG_ORIGIN_MADE] = N_ ("The levels that you create are kept here"),
  };

  self->own = TRUE;
  self->origin = origin;
  show_entries (self, mg_store_get_own_entries (mg_navigator_get_profile (self->navigator)->store),
                _ (if_empty[origin]));
}

void
mg_level_browser_focus_search (MgLevelBrowser *self)
{
  gtk_widget_set_visible (self->filters, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

gboolean
mg_level_browser_focus_levels (MgLevelBrowser *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self->content)) & GTK_STATE_FLAG_FOCUS_WITHIN) ||
         gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
}
