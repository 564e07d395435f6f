/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-editor-tools.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-draw-design.h"
#include "mg-editor-rules.h"
#include "mg-glaze.h"
#include "mg-level-file.h"
#include "mg-number-row.h"
#include "mg-sprites.h"
#include "mg-swatches.h"
#include "mg-widget-util.h"

struct _MgEditorTools
{
  AdwBin parent_instance;

  MgDraft *draft;
  MgEditorCanvas *canvas;
  GSimpleAction *tool_action;
  MgTool tool;
  gboolean updating; /* the controls are following the draft, and must not change it */
  guint resizing;

  GtkStack *pages;
  MgSwatches *swatches;
  MgNumberRow *columns;
  MgNumberRow *rows;
  GtkLabel *help;
  GtkWidget *loose;
  GtkSwitch *flip;
  GtkWidget *clear_cut;
  MgEditorRules *rules;
  GtkEditable *title;
  GtkEditable *author;
  GtkEditable *description;
};

G_DEFINE_FINAL_TYPE (MgEditorTools, mg_editor_tools, ADW_TYPE_BIN)

/* clang-format off */
static const struct
{
  const char *id;
  const char *page;
  const char *label;
  const char *help;
} tools[MG_N_TOOLS] = {
  [MG_TOOL_BRUSH] = { "brush", "paint", N_ ("Brush") },
  [MG_TOOL_FILL] = { "fill", "paint", N_ ("Fill") },
  [MG_TOOL_ERASE] = { "erase", "paint", N_ ("Remove Cells") },
  [MG_TOOL_JOIN] = { "join", "pieces", N_ ("Join"),
    N_ ("Drag across cells or pieces to join them into one piece.") },
  [MG_TOOL_SPLIT] = { "split", "pieces", N_ ("Split"),
    N_ ("Drag across tiles to cut them out as a piece of their own.") },
  [MG_TOOL_CLUE] = { "clue", "pieces", N_ ("Clues"),
    N_ ("Choose a cell to show or hide its clue. The player sees only the glazes with a ring.") },
  [MG_TOOL_ALIGN] = { "align", "pieces", N_ ("Align"),
    N_ ("Choose a piece to give it a stud. It then fits only in the slots.") },
  [MG_TOOL_EDGE] = { "edge", "rules", N_ ("Edges"),
    N_ ("Choose an edge, or cross it with Shift and an arrow, to show or hide its seam or join.") },
  [MG_TOOL_SIZE] = { "size", "rules", N_ ("Sizes"),
    N_ ("Choose a cell to show or hide the size of its piece.") },
  [MG_TOOL_FIX] = { "fix", "rules", N_ ("Fix"),
    N_ ("Choose a piece to lay it from the start, or to free it.") },
  [MG_TOOL_SPARE] = { "spare", "rules", N_ ("Spare"),
    N_ ("Drag across tiles to copy them as a spare piece. Choose one below to remove it.") },
  [MG_TOOL_ROW_TALLY] = { "row-tally", "rules", N_ ("Row Tally"),
    N_ ("Choose a tile to count its glaze in its row, or drag it to another row.") },
  [MG_TOOL_COLUMN_TALLY] = { "column-tally", "rules", N_ ("Column Tally"),
    N_ ("Choose a tile to count its glaze in its column, or drag it to another column.") },
};
/* clang-format on */

static void
choose_tool (MgEditorTools *self, MgTool tool)
{
  self->tool = tool;
  g_simple_action_set_state (self->tool_action, g_variant_new_string (tools[tool].id));
  gtk_stack_set_visible_child_name (self->pages, tools[tool].page);
  if (tool >= MG_TOOL_EDGE)
    mg_editor_rules_set_help (self->rules, _ (tools[tool].help));
  else if (tools[tool].help != NULL)
    gtk_label_set_text (self->help, _ (tools[tool].help));
  mg_editor_canvas_set_tool (self->canvas, tool, mg_swatches_get_glaze (self->swatches));
}

static void
tool_activated_cb (MgEditorTools *self, GVariant *id)
{
  for (MgTool tool = 0; tool < MG_N_TOOLS; tool++)
    if (g_str_equal (tools[tool].id, g_variant_get_string (id, NULL)))
      choose_tool (self, tool);
}

static void
glaze_changed_cb (MgEditorTools *self)
{
  choose_tool (self, self->tool == MG_TOOL_FILL ? MG_TOOL_FILL : MG_TOOL_BRUSH);
}

/* The tool in use is always one that is on show, unless the page has none. */
static void
page_changed_cb (MgEditorTools *self)
{
  const char *page = gtk_stack_get_visible_child_name (self->pages);

  if (self->draft == NULL || g_strcmp0 (page, tools[self->tool].page) == 0)
    return;

  MgTool first = 0;

  while (first < MG_N_TOOLS && g_strcmp0 (page, tools[first].page) != 0)
    first++;
  if (first < MG_N_TOOLS)
    choose_tool (self, first);
}

/* The tools for rules share the last digit, which goes from each to the next. */
static MgTool
find_tool (MgEditorTools *self, guint digit)
{
  gboolean goes_on =
      digit == MG_TOOL_EDGE && self->tool >= MG_TOOL_EDGE && self->tool + 1 < MG_N_TOOLS;

  return goes_on ? self->tool + 1 : digit;
}

/* Digits choose tools, and letters choose the glazes that they stand for in a file. */
static gboolean
key_pressed_cb (MgEditorTools *self, guint key, guint code, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (gdk_keyval_to_lower (key));

  if (state & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK)
    return GDK_EVENT_PROPAGATE;

  if (typed >= '1' && typed <= '1' + MG_TOOL_EDGE)
    {
      choose_tool (self, find_tool (self, typed - '1'));
      mg_compat_announce (GTK_WIDGET (self), _ (tools[self->tool].label));
      return GDK_EVENT_STOP;
    }
  if (typed < 'a' || typed > 'z')
    return GDK_EVENT_PROPAGATE;

  MgGlaze glaze = typed == 'x' ? MG_GLAZE_PLAIN : (MgGlaze) typed;
  g_autofree char *name =
      mg_glaze_describe_among (&mg_draft_get_design (self->draft)->spec->palette, "", glaze);

  mg_swatches_choose (self->swatches, glaze);
  mg_compat_announce (GTK_WIDGET (self), name);

  return GDK_EVENT_STOP;
}

/* A copy of the design to change, or NULL if it was not the author who changed a control. */
static MgDesign *
begin_change (MgEditorTools *self)
{
  if (self->updating || self->draft == NULL)
    return NULL;
  return mg_design_copy (mg_draft_get_design (self->draft));
}

static gboolean
resize_cb (gpointer data)
{
  MgEditorTools *self = data;
  MgDesign *design = begin_change (self);

  self->resizing = 0;
  mg_design_resize (design, mg_number_row_get_value (self->columns),
                    mg_number_row_get_value (self->rows));
  mg_draft_change (self->draft, design, NULL);

  return G_SOURCE_REMOVE;
}

/* A field takes its text as the focus leaves it, perhaps for a cell that resizing would destroy
 * under GTK's feet. So that waits, though not for the next event. */
static void
size_changed_cb (MgEditorTools *self)
{
  if (!self->updating && self->draft != NULL && self->resizing == 0)
    self->resizing = g_idle_add_full (G_PRIORITY_HIGH, resize_cb, self, NULL);
}

gboolean
mg_editor_tools_discard_typing (MgEditorTools *self)
{
  return mg_number_row_discard_typing (self->columns) || mg_number_row_discard_typing (self->rows);
}

static gboolean
undo_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MgEditorTools *self = MG_EDITOR_TOOLS (widget);

  if (!mg_editor_tools_discard_typing (self))
    mg_draft_undo (self->draft);

  return GDK_EVENT_STOP;
}

static gboolean
redo_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  mg_draft_redo (MG_EDITOR_TOOLS (widget)->draft);

  return GDK_EVENT_STOP;
}

static void
flip_changed_cb (MgEditorTools *self)
{
  MgDesign *design = begin_change (self);

  if (design == NULL)
    return;

  design->spec->flip = gtk_switch_get_active (self->flip);
  mg_draft_change (self->draft, design, NULL);
}

static void
clear_cut_clicked_cb (MgEditorTools *self)
{
  MgDesign *design = begin_change (self);

  mg_design_clear_cut (design);
  mg_draft_change (self->draft, design, NULL);
}

static void
text_changed_cb (MgEditorTools *self, GtkEditable *entry)
{
  MgDesign *design = begin_change (self);

  if (design == NULL)
    return;

  MgLevelSpec *spec = design->spec;
  char **text = entry == self->title    ? &spec->title
                : entry == self->author ? &spec->author
                                        : &spec->description;

  g_free (*text);
  *text = g_strdup (gtk_editable_get_text (entry));

  /* The entry is in the middle of its own change, and already shows the text. */
  self->updating = TRUE;
  mg_draft_change (self->draft, design, gtk_buildable_get_buildable_id (GTK_BUILDABLE (entry)));
  self->updating = FALSE;
}

/* The cursor stays before the text that followed it. */
static void
show_text (GtkEditable *entry, const char *text)
{
  if (g_str_equal (gtk_editable_get_text (entry), text != NULL ? text : ""))
    return;

  glong n_after =
      g_utf8_strlen (gtk_editable_get_text (entry), -1) - gtk_editable_get_position (entry);

  gtk_editable_set_text (entry, text != NULL ? text : "");
  gtk_editable_set_position (
      entry, (int) MAX (0, g_utf8_strlen (gtk_editable_get_text (entry), -1) - n_after));
}

static void
draft_changed_cb (MgEditorTools *self)
{
  const MgDesign *design = mg_draft_get_design (self->draft);

  if (self->updating)
    return;

  self->updating = TRUE;
  mg_number_row_set_value (self->columns, design->width);
  mg_number_row_set_value (self->rows, design->height);
  gtk_switch_set_active (self->flip, design->spec->flip);
  show_text (self->title, design->spec->title);
  show_text (self->author, design->spec->author);
  show_text (self->description, design->spec->description);
  self->updating = FALSE;

  gtk_widget_set_sensitive (self->clear_cut, design->loose || design->n_pieces > 0);
  gtk_widget_set_visible (self->loose, design->loose);
  gtk_widget_queue_draw (self->loose);
}

static void
draw_loose (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgEditorTools *self = user_data;

  mg_draw_loose_pieces (cr, mg_draft_get_design (self->draft)->spec, width, height,
                        mg_canvas_for_widget (GTK_WIDGET (area), 1).theme);
}

static void
mg_editor_tools_dispose (GObject *object)
{
  MgEditorTools *self = MG_EDITOR_TOOLS (object);

  mg_observe (&self->draft, NULL, self, NULL);
  g_clear_handle_id (&self->resizing, g_source_remove);
  g_clear_object (&self->tool_action);

  G_OBJECT_CLASS (mg_editor_tools_parent_class)->dispose (object);
}

static void
mg_editor_tools_class_init (MgEditorToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_editor_tools_dispose;

  g_type_ensure (MG_TYPE_EDITOR_RULES);
  g_type_ensure (MG_TYPE_NUMBER_ROW);
  g_type_ensure (MG_TYPE_SWATCHES);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-editor-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, pages);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, swatches);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, columns);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, rows);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, help);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, loose);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, flip);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, clear_cut);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, rules);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, title);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, author);
  gtk_widget_class_bind_template_child (widget_class, MgEditorTools, description);
  gtk_widget_class_bind_template_callback (widget_class, clear_cut_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, flip_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, glaze_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
}

static void
limit_length (GtkEditable *entry)
{
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (entry)), MG_LEVEL_FILE_MAX_TEXT);
}

/* The fields show the draft, so its history stands in for theirs. */
static void
capture_undo (MgEditorTools *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>z"),
                        gtk_callback_action_new (undo_cb, NULL, NULL)));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control><Shift>z|<Control>y"),
                        gtk_callback_action_new (redo_cb, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
mg_editor_tools_init (MgEditorTools *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  capture_undo (self);
  limit_length (self->title);
  limit_length (self->author);
  limit_length (self->description);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->loose), draw_loose, self, NULL);
  mg_canvas_watch (self->loose);

  self->tool_action =
      g_simple_action_new_stateful ("tool", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  mg_listen (self, self->tool_action, "activate", tool_activated_cb);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->tool_action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "tools", G_ACTION_GROUP (actions));
}

void
mg_editor_tools_attach (MgEditorTools *self, MgDraft *draft, MgEditorCanvas *canvas)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->canvas = canvas;
  mg_listen (self, keys, "key-pressed", key_pressed_cb);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);

  mg_observe (&self->draft, draft, self, G_CALLBACK (draft_changed_cb));
  mg_swatches_set_draft (self->swatches, draft);
  mg_editor_rules_set_draft (self->rules, draft);
  draft_changed_cb (self);
  choose_tool (self, MG_TOOL_BRUSH);
}

MgRuleChoice
mg_editor_tools_get_rules (MgEditorTools *self)
{
  return mg_editor_rules_get_choice (self->rules);
}
