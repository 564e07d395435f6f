/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-gallery-page.h"

#include <glib/gi18n.h>

#include "mg-gallery.h"
#include "mg-line.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

struct _MgGalleryPage
{
  MgPage parent_instance;

  AdwWindowTitle *title;
  GtkStack *content;
  GListStore *works;

  MgNavigator *navigator;
};

G_DEFINE_FINAL_TYPE (MgGalleryPage, mg_gallery_page, MG_TYPE_PAGE)

static gboolean
shows (MgGalleryPage *self, const GPtrArray *works)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->works)) != works->len)
    return FALSE;

  for (guint i = 0; i < works->len; i++)
    {
      g_autoptr (GObject) shown = g_list_model_get_item (G_LIST_MODEL (self->works), i);

      if (shown != works->pdata[i])
        return FALSE;
    }

  return TRUE;
}

static void
refresh (MgGalleryPage *self)
{
  MgProfile *profile = mg_navigator_get_profile (self->navigator);
  g_autoptr (GPtrArray) works = mg_gallery_list (profile->store, profile->library);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u mosaic", "%u mosaics", works->len), works->len);

  /* A new list would lose the player's place. */
  if (!shows (self, works))
    g_list_store_splice (self->works, 0, g_list_model_get_n_items (G_LIST_MODEL (self->works)),
                         works->pdata, works->len);
  adw_window_title_set_subtitle (self->title, works->len > 0 ? count : "");
  gtk_stack_set_visible_child_name (self->content, works->len > 0 ? "grid" : "empty");
}

static void
setup_cb (MgGalleryPage *self, GtkListItem *item)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *name =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (name, "heading");
  gtk_box_append (card, g_object_new (MG_TYPE_THUMBNAIL, NULL));
  gtk_box_append (card, name);
  gtk_list_item_set_child (item, GTK_WIDGET (card));
}

static MgThumbnail *
get_thumbnail (GtkListItem *item)
{
  return MG_THUMBNAIL (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
}

static void
bind_cb (MgGalleryPage *self, GtkListItem *item)
{
  GtkWidget *card = gtk_list_item_get_child (item);
  gpointer work = gtk_list_item_get_item (item);
  gboolean is_mural = MG_IS_SHELF (work);
  char *name =
      mg_line_flatten (is_mural ? mg_shelf_get_title (work) : mg_entry_get_info (work)->title);

  if (is_mural)
    mg_thumbnail_set_mural (get_thumbnail (item), work);
  else
    mg_thumbnail_set_entry (get_thumbnail (item), work);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (card)), name);

  /* The focus goes to the grid's own cell around the card. */
  mg_widget_take_name (gtk_widget_get_parent (card), name);
}

static void
unbind_cb (MgGalleryPage *self, GtkListItem *item)
{
  mg_thumbnail_set_entry (get_thumbnail (item), NULL);
  mg_thumbnail_set_mural (get_thumbnail (item), NULL);
}

static void
activate_cb (MgGalleryPage *self, guint position)
{
  g_autoptr (GObject) work = g_list_model_get_item (G_LIST_MODEL (self->works), position);

  if (MG_IS_SHELF (work))
    mg_navigator_show_shelf (self->navigator, MG_SHELF (work));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s",
                                mg_entry_get_key (MG_ENTRY (work)));
}

static void
mg_gallery_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MG_GALLERY_PAGE (page)->navigator = navigator;
  mg_follow_while_mapped (page, mg_navigator_get_profile (navigator)->store, G_CALLBACK (refresh));
}

static void
mg_gallery_page_class_init (MgGalleryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MG_PAGE_CLASS (klass)->title = N_ ("Gallery");
  MG_PAGE_CLASS (klass)->set_up = mg_gallery_page_set_up;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-gallery-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgGalleryPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgGalleryPage, content);
  gtk_widget_class_bind_template_child (widget_class, MgGalleryPage, works);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
mg_gallery_page_init (MgGalleryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_action (MgNavigator *navigator, GVariant *parameter)
{
  MgGalleryPage *self = mg_navigator_show (navigator, MG_TYPE_GALLERY_PAGE);

  gtk_widget_child_focus (GTK_WIDGET (self->content), GTK_DIR_TAB_FORWARD);
}

void
mg_gallery_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "show-gallery", show_action },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
