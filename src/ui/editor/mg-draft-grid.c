/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-draft-grid.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-draft-card.h"
#include "mg-widget-util.h"

typedef struct
{
  MgDraftEntry *entry;
  guint position;
} Removal;

struct _MgDraftGrid
{
  GtkBox parent_instance;

  MgDraftList *drafts;
  GArray *removed; /* Removal, the latest last */

  GtkWidget *empty;
  GtkNoSelection *selection;
  GtkActionBar *undo_bar;
  GtkLabel *undo_label;
};

G_DEFINE_FINAL_TYPE (MgDraftGrid, mg_draft_grid, GTK_TYPE_BOX)

static void
removal_clear (gpointer data)
{
  g_object_unref (((Removal *) data)->entry);
}

static void
update_content (MgDraftGrid *self)
{
  gtk_widget_set_visible (self->empty, g_list_model_get_n_items (G_LIST_MODEL (self->drafts)) == 0);
}

static void
update_undo (MgDraftGrid *self)
{
  guint count = self->removed->len;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "drafts.undo", count > 0);
  gtk_action_bar_set_revealed (self->undo_bar, count > 0);
  if (count == 0)
    return;

  const char *title =
      mg_draft_entry_get_title (g_array_index (self->removed, Removal, count - 1).entry);

  /* Translators: %s is the title of a draft. */
  mg_label_take_text (self->undo_label, g_strdup_printf (_ ("“%s” removed"), title));
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *id)
{
  MgDraftGrid *self = MG_DRAFT_GRID (widget);
  MgDraftEntry *entry = mg_draft_list_find (self->drafts, g_variant_get_string (id, NULL));

  if (entry == NULL)
    return;

  Removal removal = { g_object_ref (entry) };

  removal.position = mg_draft_list_remove (self->drafts, entry);
  g_array_append_val (self->removed, removal);
  update_undo (self);
  mg_compat_announce (widget, gtk_label_get_text (self->undo_label));
}

/* Remove buttons take no focus: a grid would give it to them instead of their cards. */
static gboolean
delete_pressed_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  GtkWidget *card = gtk_widget_get_first_child (gtk_root_get_focus (gtk_widget_get_root (widget)));

  if (!MG_IS_DRAFT_CARD (card))
    return GDK_EVENT_PROPAGATE;

  mg_draft_card_remove (MG_DRAFT_CARD (card));
  return GDK_EVENT_STOP;
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgDraftGrid *self = MG_DRAFT_GRID (widget);
  guint last = self->removed->len - 1;
  Removal removal = g_array_index (self->removed, Removal, last);

  mg_draft_list_restore (self->drafts, removal.entry, removal.position);
  g_array_remove_index (self->removed, last);
  update_undo (self);
}

static void
setup_cb (MgDraftGrid *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MG_TYPE_DRAFT_CARD, NULL));
}

static void
bind_cb (MgDraftGrid *self, GtkListItem *item)
{
  mg_draft_card_set_entry (MG_DRAFT_CARD (gtk_list_item_get_child (item)),
                           gtk_list_item_get_item (item));
}

static void
unbind_cb (MgDraftGrid *self, GtkListItem *item)
{
  mg_draft_card_set_entry (MG_DRAFT_CARD (gtk_list_item_get_child (item)), NULL);
}

static void
activate_cb (MgDraftGrid *self, guint position)
{
  g_autoptr (MgDraftEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->drafts), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-draft", "s",
                              mg_draft_entry_get_id (entry));
}

/* There are cards only while the grid is on screen, so that they cost the editor nothing. */
static void
mg_draft_grid_map (GtkWidget *widget)
{
  MgDraftGrid *self = MG_DRAFT_GRID (widget);

  gtk_no_selection_set_model (self->selection, G_LIST_MODEL (self->drafts));

  GTK_WIDGET_CLASS (mg_draft_grid_parent_class)->map (widget);
}

static void
mg_draft_grid_unmap (GtkWidget *widget)
{
  MgDraftGrid *self = MG_DRAFT_GRID (widget);

  GTK_WIDGET_CLASS (mg_draft_grid_parent_class)->unmap (widget);

  gtk_no_selection_set_model (self->selection, NULL);
  g_array_set_size (self->removed, 0);
  update_undo (self);
}

static void
mg_draft_grid_finalize (GObject *object)
{
  MgDraftGrid *self = MG_DRAFT_GRID (object);

  g_clear_object (&self->drafts);
  g_array_unref (self->removed);

  G_OBJECT_CLASS (mg_draft_grid_parent_class)->finalize (object);
}

static void
mg_draft_grid_class_init (MgDraftGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_draft_grid_finalize;
  widget_class->map = mg_draft_grid_map;
  widget_class->unmap = mg_draft_grid_unmap;

  gtk_widget_class_install_action (widget_class, "drafts.remove", "s", remove_action);
  gtk_widget_class_install_action (widget_class, "drafts.undo", NULL, undo_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_pressed_cb, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-draft-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDraftGrid, empty);
  gtk_widget_class_bind_template_child (widget_class, MgDraftGrid, selection);
  gtk_widget_class_bind_template_child (widget_class, MgDraftGrid, undo_bar);
  gtk_widget_class_bind_template_child (widget_class, MgDraftGrid, undo_label);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mg_draft_grid_init (MgDraftGrid *self)
{
  self->removed = g_array_new (FALSE, FALSE, sizeof (Removal));
  g_array_set_clear_func (self->removed, removal_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
  update_undo (self);
}

void
mg_draft_grid_set_drafts (MgDraftGrid *self, MgDraftList *drafts)
{
  self->drafts = g_object_ref (drafts);
  mg_listen (self, drafts, "items-changed", update_content);
  update_content (self);
}
