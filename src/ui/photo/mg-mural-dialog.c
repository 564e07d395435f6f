/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-mural-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-mural-maker.h"
#include "mg-photo-advice.h"
#include "mg-photo-open.h"
#include "mg-photo-view.h"
#include "mg-rule-chooser.h"
#include "mg-split.h"
#include "mg-widget-util.h"

#define WIDTH 900

struct _MgMuralDialog
{
  AdwBin parent_instance;

  MgNavigator *navigator;
  GCancellable *lifetime; /* of the navigator */
  GCancellable *making;
  double first_aspect;
  MgGridSize sprite;

  GtkWidget *cancel;
  GtkWidget *accept;
  GtkProgressBar *progress;
  GtkLabel *problem;
  MgPhotoView *view;
  GtkWidget *form;
  GtkEditable *title;
  AdwActionRow *size_row;
  GtkRange *size;
  AdwComboRow *shape;
  AdwComboRow *grade;
  MgRuleChooser *chooser;
};

G_DEFINE_FINAL_TYPE (MgMuralDialog, mg_mural_dialog, ADW_TYPE_BIN)

static guint
count_panels (MgPhotoRecipe recipe)
{
  return mg_mural_plan_count_panels (recipe.columns, recipe.rows);
}

static MgPhotoRecipe
resize (MgMuralDialog *self, MgPhotoRecipe recipe)
{
  const double aspects[] = { self->first_aspect, 1, 3.0 / 2, 2.0 / 3 };
  MgGridSize size = mg_photo_fit_panels (aspects[adw_combo_row_get_selected (self->shape)],
                                         (int) lround (gtk_range_get_value (self->size)),
                                         MG_PANEL_SIDE, self->sprite);

  recipe.columns = size.columns;
  recipe.rows = size.rows;
  return recipe;
}

static void
update (MgMuralDialog *self)
{
  MgPhotoRecipe recipe = resize (self, mg_photo_view_get_recipe (self->view));
  guint n_panels = count_panels (recipe);
  g_autofree char *text = g_strdup_printf (ngettext ("%u panel", "%u panels", n_panels), n_panels);

  mg_photo_view_set_recipe (self->view, recipe);
  adw_action_row_set_subtitle (self->size_row, text);
  mg_compat_describe (self->size, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->size), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text, -1);
}

static void
show_making (MgMuralDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->making != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->view), self->making == NULL);
  gtk_widget_set_sensitive (self->form, self->making == NULL);
  gtk_widget_set_sensitive (self->accept, self->making == NULL);
}

static void
stop_making (MgMuralDialog *self)
{
  mg_clear_cancellable (&self->making);
  show_making (self);
}

static void
progress_cb (gpointer dialog, guint n_done, guint n_panels)
{
  MgMuralDialog *self = dialog;
  char *text = g_strdup_printf (_ ("Cutting panels: %u of %u"), n_done, n_panels);

  gtk_progress_bar_set_fraction (self->progress, (double) n_done / n_panels);
  gtk_progress_bar_set_text (self->progress, text);
  mg_widget_take_name (self->progress, text);
}

/* If the disk refuses it, the window says so, as of all that is kept. */
static void
keep (MgNavigator *navigator, MgPack *mural, guint n_easier)
{
  MgLibrary *library = mg_navigator_get_profile (navigator)->library;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u panel is easier than the grade you chose",
                                 "%u panels are easier than the grade you chose", n_easier),
                       n_easier);

  mg_navigator_show_shelf (navigator, mg_library_add (library, mural, MG_ORIGIN_MADE));
  if (n_easier > 0)
    mg_navigator_show_toast (navigator, text);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer dialog)
{
  g_autoptr (GError) error = NULL;
  guint n_easier;
  g_autoptr (MgPack) mural = mg_make_mural_finish (result, &n_easier, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  MgNavigator *navigator = MG_MURAL_DIALOG (dialog)->navigator;

  stop_making (dialog);
  if (mural == NULL)
    {
      mg_label_show_problem (MG_MURAL_DIALOG (dialog)->problem, error->message);
      return;
    }

  mg_compat_close_dialog (dialog);
  keep (navigator, mural, n_easier);
}

static void
accept_cb (MgMuralDialog *self)
{
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));
  MgMuralOrder order = {
    .image = mg_photo_view_get_image (self->view),
    .crop = mg_photo_view_get_recipe (self->view),
    .title = title,
    .grade = MG_GRADE_EASY + adw_combo_row_get_selected (self->grade),
    .rules = mg_rule_chooser_get_rules (self->chooser),
    .seed = g_random_int (),
  };

  if (*title == '\0')
    {
      mg_label_show_problem (self->problem, _ ("Give it a title first"));
      gtk_widget_grab_focus (GTK_WIDGET (self->title));
      return;
    }

  mg_label_hide_problem (self->problem);
  gtk_widget_grab_focus (self->cancel);
  mg_make_mural_async (&order, mg_renew_cancellable (&self->making), progress_cb, made_cb, self);
  progress_cb (self, 0, count_panels (order.crop));
  show_making (self);
}

static void
cancel_cb (MgMuralDialog *self)
{
  if (self->making != NULL)
    stop_making (self);
  else
    mg_compat_close_dialog (GTK_WIDGET (self));
}

static void
map_cb (MgMuralDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  gtk_editable_select_region (self->title, 0, -1);
}

/* Nobody should wait for a mural that is not coming. */
static void
unmap_cb (MgMuralDialog *self)
{
  if (self->making != NULL && !g_cancellable_is_cancelled (self->lifetime))
    mg_navigator_show_toast (self->navigator, _ ("The mural was not made"));
  stop_making (self);
}

static void
mg_mural_dialog_finalize (GObject *object)
{
  g_clear_object (&MG_MURAL_DIALOG (object)->lifetime);

  G_OBJECT_CLASS (mg_mural_dialog_parent_class)->finalize (object);
}

static void
mg_mural_dialog_class_init (MgMuralDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_mural_dialog_finalize;

  g_type_ensure (MG_TYPE_PHOTO_VIEW);
  g_type_ensure (MG_TYPE_RULE_CHOOSER);
  g_type_ensure (MG_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-mural-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, view);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, size);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, shape);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, grade);
  gtk_widget_class_bind_template_child (widget_class, MgMuralDialog, chooser);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, mg_label_hide_problem);
  gtk_widget_class_bind_template_callback (widget_class, unmap_cb);
}

static void
mg_mural_dialog_init (MgMuralDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_mural_dialog_show_cropped (MgNavigator *navigator,
                              GdkPixbuf *image,
                              const char *title,
                              MgPhotoRecipe crop)
{
  MgMuralDialog *self = g_object_new (MG_TYPE_MURAL_DIALOG, NULL);
  MgPhoto photo = mg_photo_for_pixbuf (image);

  self->navigator = navigator;
  self->lifetime = g_object_ref (mg_navigator_get_lifetime (navigator));
  self->first_aspect = (double) crop.columns / crop.rows;
  self->sprite = mg_photo_find_sprite (&photo);

  int sprite_side = MAX (self->sprite.columns, self->sprite.rows);

  /* A sprite starts at its own size, or twice that if it would be a single panel. */
  if (sprite_side > 0)
    gtk_range_set_value (self->size,
                         round ((sprite_side < 9 ? 2.0 : 1.0) * sprite_side / MG_PANEL_SIDE));

  gtk_editable_set_text (self->title, title != NULL ? title : _ ("Mural"));
  mg_photo_view_set_up (self->view, image, resize (self, crop));
  mg_listen (self, self->size, "value-changed", update);
  mg_listen (self, self->shape, "notify::selected", update);
  update (self);
  mg_compat_show_dialog (mg_navigator_get_window (navigator), _ ("New Mural"), GTK_WIDGET (self),
                         WIDTH);
}

void
mg_mural_dialog_show (MgNavigator *navigator, GdkPixbuf *image, const char *title)
{
  MgPhotoRecipe whole = { gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image), .zoom = 1,
                          .place = { 0.5, 0.5 } };

  mg_mural_dialog_show_cropped (navigator, image, title, whole);
}

static void
chosen_cb (gpointer navigator, GFile *file)
{
  mg_photo_open_file (navigator, file, mg_mural_dialog_show);
}

static void
new_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_photo_choose_file (navigator, _ ("Choose an Image for the Mural"), chosen_cb);
}

void
mg_mural_dialog_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = { { "new-mural", new_action } };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
