/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-editor-page.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-editor-save.h"
#include "mg-editor-tools.h"
#include "mg-editor-verdict.h"
#include "mg-line.h"
#include "mg-split.h"
#include "mg-widget-util.h"

struct _MgEditorPage
{
  MgPage parent_instance;

  MgDraft *draft;
  GListModel *draft_list;

  AdwHeaderBar *header;
  GtkLabel *title;
  GtkWidget *drafts;
  MgEditorCanvas *canvas;
  MgEditorTools *tools;
  MgEditorVerdict *verdict;
  GtkDropDown *grade;
  GtkButton *make;
  GtkWidget *finish;
};

G_DEFINE_FINAL_TYPE (MgEditorPage, mg_editor_page, MG_TYPE_PAGE)

static void
update (MgEditorPage *self)
{
  const char *title = mg_draft_get_design (self->draft)->spec->title;
  gboolean making = mg_draft_is_making (self->draft);
  gboolean playable = mg_draft_get_level (self->draft) != NULL;
  g_autofree char *line =
      mg_line_flatten (title != NULL && *title != '\0' ? title : _ ("New Level"));

  gtk_label_set_text (self->title, line);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo", mg_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.redo", mg_draft_can_redo (self->draft));

  /* The next thing to do is the one that stands out. */
  gtk_button_set_label (self->make, making ? _ ("Stop") : _ ("Make Puzzle"));
  mg_widget_set_css_class (GTK_WIDGET (self->make), "suggested-action", !playable && !making);
  gtk_widget_set_visible (self->finish, playable);
}

static void
alert (MgEditorPage *self, const char *heading, const char *body)
{
  mg_compat_show_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), heading, body);
}

static void
refused_cb (MgEditorPage *self, const char *message)
{
  alert (self, _ ("Could Not Make a Fair Puzzle"), message);
}

static void
uncut_cb (MgEditorPage *self)
{
  alert (self, _ ("There Is No Piece Here Yet"),
         _ ("This rule tells the player about the pieces. Cut them first, with Make Puzzle or "
            "under Pieces."));
}

static void
misaligned_cb (MgEditorPage *self)
{
  alert (self, _ ("This Piece Cannot Be Aligned"),
         _ ("The top of an aligned piece must be in row 1, 3, 5 and so on, and its left side in "
            "column 1, 3, 5 and so on."));
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mg_draft_undo (MG_EDITOR_PAGE (widget)->draft);
}

static void
redo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  mg_draft_redo (MG_EDITOR_PAGE (widget)->draft);
}

static void
make_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgEditorPage *self = MG_EDITOR_PAGE (widget);

  if (mg_draft_is_making (self->draft))
    mg_draft_stop_making (self->draft);
  else
    mg_draft_make_puzzle (self->draft, MG_GRADE_EASY + gtk_drop_down_get_selected (self->grade),
                          mg_editor_tools_get_rules (self->tools), g_random_int ());
}

static gboolean
mg_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_EDITOR_PAGE (widget)->canvas));
}

static void
mg_editor_page_unmap (GtkWidget *widget)
{
  mg_draft_stop_making (MG_EDITOR_PAGE (widget)->draft);

  GTK_WIDGET_CLASS (mg_editor_page_parent_class)->unmap (widget);
}

static void
mg_editor_page_dispose (GObject *object)
{
  mg_observe (&MG_EDITOR_PAGE (object)->draft, NULL, object, NULL);

  G_OBJECT_CLASS (mg_editor_page_parent_class)->dispose (object);
}

/* A narrow header bar leaves its room to the title. The drafts are in the menu too. */
static void
fit_header (MgEditorPage *self)
{
  gboolean narrow = mg_widget_is_in_narrow_window (self);

  adw_header_bar_set_decoration_layout (self->header, narrow ? ":close" : NULL);
  gtk_widget_set_visible (self->drafts, !narrow && self->draft_list != NULL &&
                                            g_list_model_get_n_items (self->draft_list) > 0);
}

static void
mg_editor_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_editor_page_parent_class)->root (widget);

  mg_follow_window_width (widget, G_CALLBACK (fit_header));
  fit_header (MG_EDITOR_PAGE (widget));
}

static void
mg_editor_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgEditorPage *self = MG_EDITOR_PAGE (page);
  MgDraftList *drafts = mg_navigator_get_profile (navigator)->drafts;
  MgDraft *draft = mg_draft_list_get_draft (drafts);

  self->draft_list = G_LIST_MODEL (drafts);
  mg_listen (self, drafts, "items-changed", fit_header);
  fit_header (self);
  mg_observe (&self->draft, draft, self, G_CALLBACK (update));
  mg_listen (navigator, draft, "changed", mg_navigator_update_actions);
  mg_listen (self, draft, "refused", refused_cb);
  mg_editor_canvas_set_draft (self->canvas, draft);
  mg_editor_tools_attach (self->tools, draft, self->canvas);
  mg_editor_verdict_set_draft (self->verdict, draft);
  mg_listen (draft, self, "map", mg_draft_wake);
  mg_listen (draft, self, "unmap", mg_draft_rest);
  update (self);
}

static MgLevel *
mg_editor_page_get_level (MgPage *page)
{
  return mg_draft_get_level (MG_EDITOR_PAGE (page)->draft);
}

static void
mg_editor_page_save_as (MgPage *page)
{
  mg_editor_save_as (mg_navigator_from_widget (page), TRUE);
}

static void
mg_editor_page_leave (MgPage *page)
{
  mg_editor_tools_discard_typing (MG_EDITOR_PAGE (page)->tools);
}

static void
mg_editor_page_class_init (MgEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->title = N_ ("Create");
  page_class->set_up = mg_editor_page_set_up;
  page_class->get_level = mg_editor_page_get_level;
  page_class->leave = mg_editor_page_leave;
  page_class->save_as = mg_editor_page_save_as;

  G_OBJECT_CLASS (klass)->dispose = mg_editor_page_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_editor_page_grab_focus;
  widget_class->root = mg_editor_page_root;
  widget_class->unmap = mg_editor_page_unmap;

  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, redo_action);
  gtk_widget_class_install_action (widget_class, "editor.make", NULL, make_action);

  g_type_ensure (MG_TYPE_EDITOR_CANVAS);
  g_type_ensure (MG_TYPE_EDITOR_TOOLS);
  g_type_ensure (MG_TYPE_EDITOR_VERDICT);
  g_type_ensure (MG_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, header);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, drafts);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, tools);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, grade);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, make);
  gtk_widget_class_bind_template_child (widget_class, MgEditorPage, finish);
}

static void
mg_editor_page_init (MgEditorPage *self)
{
  g_autoptr (GtkStringList) grades = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    gtk_string_list_append (grades, mg_grade_get_label (grade));
  gtk_drop_down_set_model (self->grade, G_LIST_MODEL (grades));
  gtk_drop_down_set_selected (self->grade, MG_GRADE_MEDIUM - MG_GRADE_EASY);
  mg_listen (self, self->canvas, "misaligned", misaligned_cb);
  mg_listen (self, self->canvas, "uncut", uncut_cb);
}
