/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-photo-dialog.h"

#include <glib/gi18n.h>

#include "mg-mural-dialog.h"
#include "mg-number-row.h"
#include "mg-photo-advice.h"
#include "mg-photo-view.h"
#include "mg-split.h"
#include "mg-widget-util.h"

#define WIDTH 900

struct _MgPhotoDialog
{
  AdwBin parent_instance;

  MgNavigator *navigator;
  MgPictureFunc accepted;
  char *title;

  GtkWidget *accept;
  MgPhotoView *view;
  GtkLabel *advice;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  GtkAdjustment *glazes;
};

G_DEFINE_FINAL_TYPE (MgPhotoDialog, mg_photo_dialog, ADW_TYPE_BIN)

static void
update (MgPhotoDialog *self)
{
  MgPhotoRecipe recipe = mg_photo_view_get_recipe (self->view);

  recipe.columns = (int) gtk_adjustment_get_value (self->columns);
  recipe.rows = (int) gtk_adjustment_get_value (self->rows);
  recipe.n_glazes = (guint) gtk_adjustment_get_value (self->glazes);
  mg_photo_view_set_recipe (self->view, recipe);
}

static void
accept_cb (MgPhotoDialog *self)
{
  if (!mg_number_row_take_typing (self))
    return;

  g_autoptr (MgPhotoDialog) held = g_object_ref (self);
  MgPhotoRecipe recipe = mg_photo_view_get_recipe (self->view);
  MgPhoto photo = mg_photo_for_pixbuf (mg_photo_view_get_image (self->view));
  g_autoptr (MgLevelSpec) spec = mg_photo_reduce (&photo, &recipe);
  g_autoptr (MgDesign) picture = mg_design_new_from_spec (spec);

  /* First, so that the editor can take the focus. */
  mg_compat_close_dialog (GTK_WIDGET (held));
  held->accepted (held->navigator, picture);
}

static void
mural_cb (MgPhotoDialog *self)
{
  if (!mg_number_row_take_typing (self))
    return;

  g_autoptr (MgPhotoDialog) held = g_object_ref (self);
  g_autoptr (GdkPixbuf) image = g_object_ref (mg_photo_view_get_image (self->view));
  MgPhotoRecipe crop = mg_photo_view_get_recipe (self->view);

  mg_compat_close_dialog (GTK_WIDGET (held));
  mg_mural_dialog_show_cropped (held->navigator, image, held->title, crop);
}

static void
advised_cb (MgPhotoDialog *self)
{
  mg_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->advice));
}

static void
map_cb (MgPhotoDialog *self)
{
  gtk_widget_grab_focus (self->accept);
}

static void
mg_photo_dialog_finalize (GObject *object)
{
  g_free (MG_PHOTO_DIALOG (object)->title);

  G_OBJECT_CLASS (mg_photo_dialog_parent_class)->finalize (object);
}

static void
mg_photo_dialog_class_init (MgPhotoDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_photo_dialog_finalize;

  g_type_ensure (MG_TYPE_NUMBER_ROW);
  g_type_ensure (MG_TYPE_PHOTO_VIEW);
  g_type_ensure (MG_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-photo-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, view);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, MgPhotoDialog, glazes);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, advised_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, mg_compat_close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, mural_cb);
}

static void
mg_photo_dialog_init (MgPhotoDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (MgPhotoDialog *self, GtkAdjustment *field, double first_value)
{
  gtk_adjustment_set_value (field, first_value);
  mg_listen (self, field, "value-changed", update);
}

void
mg_photo_dialog_show (MgNavigator *navigator,
                      GdkPixbuf *image,
                      const char *title,
                      MgPictureFunc accepted)
{
  MgPhotoDialog *self = g_object_new (MG_TYPE_PHOTO_DIALOG, NULL);
  MgPhoto photo = mg_photo_for_pixbuf (image);
  MgPhotoRecipe recipe = mg_photo_suggest_recipe (&photo);

  self->navigator = navigator;
  self->accepted = accepted;
  self->title = g_strdup (title);
  mg_photo_view_set_up (self->view, image, recipe);
  follow (self, self->columns, recipe.columns);
  follow (self, self->rows, recipe.rows);
  follow (self, self->glazes, recipe.n_glazes);
  mg_compat_show_dialog (mg_navigator_get_window (navigator), _ ("Import Image"), GTK_WIDGET (self),
                         WIDTH);
}
