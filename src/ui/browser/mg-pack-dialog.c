/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-pack-dialog.h"

#include <glib/gi18n.h>

#include "mg-number-row.h"
#include "mg-rule-chooser.h"
#include "mg-set-maker.h"
#include "mg-widget-util.h"

#define WIDTH 400

struct _MgPackDialog
{
  AdwBin parent_instance;

  MgNavigator *navigator;
  GCancellable *making;

  /* What is being named. With none of these, the pack fills itself. */
  MgPack *levels;
  MgShelf *shelf;
  MgEntry *entry;
  MgRenameFunc rename;
  MgUndoBar *undo; /* nullable */

  GtkWidget *cancel;
  GtkWidget *accept;
  GtkProgressBar *progress;
  GtkLabel *problem;
  GtkWidget *form;
  GtkEditable *title;
  GtkEditable *author;
  GtkEditable *description;
  GtkWidget *plan;
  GtkAdjustment *count;
  GtkAdjustment *first_side;
  GtkAdjustment *last_side;
  AdwComboRow *first_grade;
  AdwComboRow *last_grade;
  MgRuleChooser *chooser;
};

G_DEFINE_FINAL_TYPE (MgPackDialog, mg_pack_dialog, ADW_TYPE_BIN)

/* NULL if it is blank. */
static char *
dup_text (GtkEditable *field)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

/* Gives the levels of @spec the texts of the form, and keeps them. */
static void
keep (MgPackDialog *self, MgPackSpec spec)
{
  g_autofree char *title = dup_text (self->title);
  g_autofree char *author = dup_text (self->author);
  g_autofree char *description = dup_text (self->description);
  g_autoptr (GError) error = NULL;
  MgLibrary *library = mg_navigator_get_profile (self->navigator)->library;

  spec.title = title;
  spec.author = author;
  spec.description = description;

  g_autoptr (MgPack) pack = mg_pack_new (&spec, &error);

  if (pack == NULL)
    {
      mg_label_show_problem (self->problem, error->message);
      return;
    }

  if (self->undo != NULL)
    mg_undo_bar_push_edition (self->undo, g_strdup_printf (_ ("Renamed to “%s”"), title),
                              self->shelf, mg_shelf_get_pack (self->shelf));
  if (self->shelf != NULL)
    mg_shelf_set_pack (self->shelf, pack);
  else
    mg_navigator_show_shelf (self->navigator, mg_library_add (library, pack, MG_ORIGIN_MADE));
  mg_compat_close_dialog (GTK_WIDGET (self));
}

static void
show_making (MgPackDialog *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->making != NULL);
  gtk_widget_set_sensitive (self->form, self->making == NULL);
  gtk_widget_set_sensitive (self->accept, self->making == NULL);
}

static void
stop_making (MgPackDialog *self)
{
  mg_clear_cancellable (&self->making);
  show_making (self);
}

static void
progress_cb (gpointer dialog, guint n_made)
{
  MgPackDialog *self = dialog;
  guint count = (guint) gtk_adjustment_get_value (self->count);
  g_autofree char *text = g_strdup_printf (_ ("Cutting pieces: %u of %u"), n_made, count);

  gtk_progress_bar_set_fraction (self->progress, (double) n_made / MAX (count, 1));
  gtk_progress_bar_set_text (self->progress, text);
  mg_widget_take_name (self->progress, g_steal_pointer (&text));
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer dialog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) levels = mg_make_set_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_making (dialog);
  if (levels != NULL)
    keep (dialog, (MgPackSpec){ .n_levels = levels->len, .levels = (MgLevel **) levels->pdata });
  else
    mg_label_show_problem (MG_PACK_DIALOG (dialog)->problem, error->message);
}

static void
start_making (MgPackDialog *self)
{
  gtk_widget_grab_focus (self->cancel);

  MgSetPlan plan = {
    .count = (guint) gtk_adjustment_get_value (self->count),
    .first_side = (int) gtk_adjustment_get_value (self->first_side),
    .last_side = (int) gtk_adjustment_get_value (self->last_side),
    .first_grade = MG_GRADE_EASY + adw_combo_row_get_selected (self->first_grade),
    .last_grade = MG_GRADE_EASY + adw_combo_row_get_selected (self->last_grade),
    .rules = mg_rule_chooser_get_rules (self->chooser),
    .seed = g_random_int (),
  };

  mg_make_set_async (&plan, mg_renew_cancellable (&self->making), progress_cb, made_cb, self);
  progress_cb (self, 0);
  show_making (self);
}

static void
accept_cb (MgPackDialog *self)
{
  g_autofree char *title = dup_text (self->title);
  const MgPack *pack = self->shelf != NULL ? mg_shelf_get_pack (self->shelf) : self->levels;

  mg_label_hide_problem (self->problem);
  if (title == NULL)
    {
      mg_label_show_problem (self->problem, _ ("Give it a title first"));
      gtk_widget_grab_focus (GTK_WIDGET (self->title));
    }
  else if (self->entry != NULL)
    {
      self->rename (self->navigator, self->undo, self->entry, title);
      mg_compat_close_dialog (GTK_WIDGET (self));
    }
  else if (pack != NULL)
    keep (self, mg_pack_get_spec (pack));
  else if (mg_number_row_take_typing (self))
    start_making (self);
}

static void
cancel_cb (MgPackDialog *self)
{
  if (self->making != NULL)
    stop_making (self);
  else
    mg_compat_close_dialog (GTK_WIDGET (self));
}

/* The other end of a range gives way to the one that was @changed. */
static void
order_sides_cb (MgPackDialog *self, GtkAdjustment *changed)
{
  if (gtk_adjustment_get_value (self->first_side) > gtk_adjustment_get_value (self->last_side))
    gtk_adjustment_set_value (changed == self->first_side ? self->last_side : self->first_side,
                              gtk_adjustment_get_value (changed));
}

static void
order_grades_cb (MgPackDialog *self, GParamSpec *pspec, AdwComboRow *changed)
{
  if (self->last_grade != NULL && adw_combo_row_get_selected (self->first_grade) >
                                      adw_combo_row_get_selected (self->last_grade))
    adw_combo_row_set_selected (changed == self->first_grade ? self->last_grade : self->first_grade,
                                adw_combo_row_get_selected (changed));
}

static void
map_cb (MgPackDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  gtk_editable_select_region (self->title, 0, -1);
}

static void
mg_pack_dialog_dispose (GObject *object)
{
  MgPackDialog *self = MG_PACK_DIALOG (object);

  g_clear_pointer (&self->levels, mg_pack_unref);
  g_clear_object (&self->shelf);
  g_clear_object (&self->entry);

  G_OBJECT_CLASS (mg_pack_dialog_parent_class)->dispose (object);
}

static void
mg_pack_dialog_class_init (MgPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_pack_dialog_dispose;

  g_type_ensure (MG_TYPE_NUMBER_ROW);
  g_type_ensure (MG_TYPE_RULE_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-pack-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, author);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, description);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, plan);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, count);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, first_side);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, last_side);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, first_grade);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, last_grade);
  gtk_widget_class_bind_template_child (widget_class, MgPackDialog, chooser);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, mg_label_hide_problem);
  gtk_widget_class_bind_template_callback (widget_class, order_grades_cb);
  gtk_widget_class_bind_template_callback (widget_class, order_sides_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_making);
}

static void
mg_pack_dialog_init (MgPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_selected (self->last_grade, MG_GRADE_MEDIUM - MG_GRADE_EASY);
}

static void
present (MgPackDialog *self, MgNavigator *navigator, const char *heading)
{
  gboolean is_new = self->shelf == NULL && self->entry == NULL;

  self->navigator = navigator;
  gtk_button_set_label (GTK_BUTTON (self->accept), is_new ? _ ("C_reate") : _ ("_Rename"));
  gtk_widget_set_visible (self->plan, is_new && self->levels == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->author), self->entry == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->description), self->entry == NULL);
  mg_compat_show_dialog (mg_navigator_get_window (navigator), heading, GTK_WIDGET (self), WIDTH);
}

void
mg_pack_dialog_create (MgNavigator *navigator, MgPack *levels)
{
  MgPackDialog *self = g_object_new (MG_TYPE_PACK_DIALOG, NULL);

  self->levels = levels != NULL ? mg_pack_ref (levels) : NULL;
  present (self, navigator, _ ("New Pack"));
}

void
mg_pack_dialog_rename (MgNavigator *navigator, MgUndoBar *undo, MgShelf *shelf)
{
  MgPackDialog *self = g_object_new (MG_TYPE_PACK_DIALOG, NULL);
  const MgPack *pack = mg_shelf_get_pack (shelf);

  self->undo = undo;
  self->shelf = g_object_ref (shelf);
  gtk_editable_set_text (self->title, mg_shelf_get_title (shelf));
  gtk_editable_set_text (self->author, pack->author != NULL ? pack->author : "");
  gtk_editable_set_text (self->description, pack->description != NULL ? pack->description : "");
  present (self, navigator, _ ("Rename Pack"));
}

void
mg_pack_dialog_rename_level (MgNavigator *navigator,
                             MgUndoBar *undo,
                             MgEntry *entry,
                             MgRenameFunc func)
{
  MgPackDialog *self = g_object_new (MG_TYPE_PACK_DIALOG, NULL);

  self->undo = undo;
  self->entry = g_object_ref (entry);
  self->rename = func;
  gtk_editable_set_text (self->title, mg_entry_get_info (entry)->title);
  present (self, navigator, _ ("Rename Level"));
}
