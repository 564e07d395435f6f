/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-editor-rules.h"

#include <glib/gi18n.h>

#include "mg-design-rules.h"
#include "mg-draw-design.h"
#include "mg-rule-chooser.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define SPARE_SIDE 48
#define NO_MIRROR 0 /* the choices after it are the axes */

struct _MgEditorRules
{
  AdwBin parent_instance;

  MgDraft *draft;
  gboolean updating;   /* the controls are following the draft, and must not change it */
  guint n_spares;      /* the children of @spares */
  MgRuleChoice in_use; /* by the design */

  GtkLabel *help;
  GtkFlowBox *spares;
  AdwComboRow *mirror;
  MgRuleChooser *chooser;
  GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE (MgEditorRules, mg_editor_rules, ADW_TYPE_BIN)

static MgDesign *
copy_design (MgEditorRules *self)
{
  return mg_design_copy (mg_draft_get_design (self->draft));
}

static void
mirror_changed_cb (MgEditorRules *self)
{
  if (self->updating || self->draft == NULL)
    return;

  MgDesign *design = copy_design (self);
  guint choice = adw_combo_row_get_selected (self->mirror);

  if (choice == NO_MIRROR)
    mg_design_remove_rules (design, &mg_rule_mirror);
  else
    mg_design_set_mirror (design, choice - 1);
  mg_draft_change (self->draft, design, NULL);
}

static void
clear_clicked_cb (MgEditorRules *self)
{
  MgDesign *design = copy_design (self);

  mg_design_clear_rules (design);
  mg_draft_change (self->draft, design, NULL);
}

/* The last child goes, and the others show the pieces after the removed one. */
static void
spare_activated_cb (MgEditorRules *self, GtkFlowBoxChild *child)
{
  MgDesign *design = copy_design (self);

  mg_design_remove_spare (design, gtk_flow_box_child_get_index (child));
  mg_draft_change (self->draft, design, NULL);
}

static void
draw_spare (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgEditorRules *self = user_data;
  GtkWidget *child = gtk_widget_get_parent (GTK_WIDGET (area));

  mg_draw_spare_piece (cr, mg_draft_get_design (self->draft),
                       gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (child)), width, height,
                       mg_canvas_for_widget (GTK_WIDGET (area), 1).theme);
}

static void
append_spare (MgEditorRules *self)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SPARE_SIDE,
                                  "content-height", SPARE_SIDE, NULL);
  char *name = g_strdup_printf (_ ("Remove Spare Piece %u"), ++self->n_spares);
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", area, "tooltip-text", name, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_spare, self, NULL);
  mg_canvas_watch (area);
  mg_widget_take_name (child, name);
  gtk_flow_box_append (self->spares, child);
}

static void
show_spares (MgEditorRules *self, guint n_spares)
{
  while (self->n_spares > n_spares)
    gtk_flow_box_remove (self->spares, GTK_WIDGET (gtk_flow_box_get_child_at_index (
                                           self->spares, (int) --self->n_spares)));
  for (int i = 0; i < (int) self->n_spares; i++)
    gtk_widget_queue_draw (
        gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->spares, i)));
  while (self->n_spares < n_spares)
    append_spare (self);

  gtk_widget_set_visible (GTK_WIDGET (self->spares), n_spares > 0);
}

/* A new cut keeps to the rules that the design has, unless the author chooses otherwise. A surprise
 * stays one. */
static void
follow_rules (MgEditorRules *self, const MgDesign *design)
{
  MgRuleChoice before = self->in_use;
  MgRuleChoice choice = mg_rule_chooser_get_rules (self->chooser);

  self->in_use = 0;
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_design_uses (design, mg_rule_classes[i]))
      self->in_use |= mg_rule_class_get_bit (mg_rule_classes[i]);

  MgRuleChoice changed = before ^ self->in_use;

  if (choice != MG_RULE_CHOICE_SURPRISE)
    mg_rule_chooser_set_rules (self->chooser, (choice & ~changed) | (self->in_use & changed));
}

static void
draft_changed_cb (MgEditorRules *self)
{
  const MgDesign *design = mg_draft_get_design (self->draft);
  const MgRule *mirror = mg_design_get_rule (design, &mg_rule_mirror);

  self->updating = TRUE;
  adw_combo_row_set_selected (self->mirror, mirror != NULL ? 1 + mirror->axis : NO_MIRROR);
  self->updating = FALSE;

  follow_rules (self, design);
  show_spares (self, design->spares->pieces->len);
  gtk_widget_set_sensitive (self->clear, mg_design_has_rules (design));
}

static void
mg_editor_rules_dispose (GObject *object)
{
  mg_observe (&MG_EDITOR_RULES (object)->draft, NULL, object, NULL);

  G_OBJECT_CLASS (mg_editor_rules_parent_class)->dispose (object);
}

static void
mg_editor_rules_class_init (MgEditorRulesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_editor_rules_dispose;

  g_type_ensure (MG_TYPE_RULE_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-editor-rules.ui");
  gtk_widget_class_bind_template_child (widget_class, MgEditorRules, help);
  gtk_widget_class_bind_template_child (widget_class, MgEditorRules, spares);
  gtk_widget_class_bind_template_child (widget_class, MgEditorRules, mirror);
  gtk_widget_class_bind_template_child (widget_class, MgEditorRules, chooser);
  gtk_widget_class_bind_template_child (widget_class, MgEditorRules, clear);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, mirror_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, spare_activated_cb);
}

static void
mg_editor_rules_init (MgEditorRules *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_editor_rules_set_draft (MgEditorRules *self, MgDraft *draft)
{
  mg_observe (&self->draft, draft, self, G_CALLBACK (draft_changed_cb));
  draft_changed_cb (self);
}

MgRuleChoice
mg_editor_rules_get_choice (MgEditorRules *self)
{
  return mg_rule_chooser_get_rules (self->chooser);
}

void
mg_editor_rules_set_help (MgEditorRules *self, const char *help)
{
  gtk_label_set_text (self->help, help);
}
