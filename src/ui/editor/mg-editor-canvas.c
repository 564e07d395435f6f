/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-editor-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-cell-grid.h"
#include "mg-design-rules.h"
#include "mg-draw-design.h"
#include "mg-draw-marks.h"
#include "mg-glaze.h"
#include "mg-rule-text.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define PADDING 6
#define MAX_CELL_SIDE 96

struct _MgEditorCanvas
{
  GtkWidget parent_instance;

  MgDraft *draft;
  MgCellGrid *cells;
  MgCell size;                /* of @cells */
  char *names[G_MAXINT8 + 1]; /* of the glazes, each found when first needed */
  MgShape *rivals;            /* nullable; where a second solution differs, as in the level */

  MgStroke tool;
  MgStroke stroke;
  MgPoint press;  /* in cells */
  int press_cell; /* the side of a cell then; a new tally may shrink the board under the pointer */
  gboolean dragging; /* and the cells are still where they were at the press */

  MgCanvas canvas;
  MgBox bounds;            /* of all that is drawn, in cells */
  graphene_point_t corner; /* of the first cell */
  GdkTexture *image;
};

G_DEFINE_FINAL_TYPE (MgEditorCanvas, mg_editor_canvas, GTK_TYPE_WIDGET)

static guint misaligned_signal;
static guint uncut_signal;

static void
forget_names (MgEditorCanvas *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->names); i++)
    g_clear_pointer (&self->names[i], g_free);
}

static const char *
name_glaze (MgEditorCanvas *self, MgGlaze glaze)
{
  const MgDesign *design = mg_draft_get_design (self->draft);
  char **name = &self->names[(guint8) glaze];

  if (*name == NULL)
    {
      g_autoptr (MgShape) picture = mg_design_get_picture (design);

      *name = mg_glaze_describe_among (&design->spec->palette, picture->grid, glaze);
    }

  return *name;
}

static gboolean
is_ambiguous (MgEditorCanvas *self, MgCell at)
{
  const MgLevel *level = mg_draft_get_level (self->draft);

  return self->rivals != NULL && mg_shape_at (self->rivals, at.x - level->origin.x,
                                              at.y - level->origin.y) != MG_GLAZE_NONE;
}

/* Whether the mark of @rule is told at @cell. One that has no cell is told along its line. */
static gboolean
is_told_at (const MgRule *rule, MgCell cell)
{
  MgRuleFields fields = rule->klass->fields;

  if (fields & MG_RULE_LINE)
    return rule->line == (rule->axis == MG_AXIS_ROW ? cell.y : cell.x);
  return ((fields & MG_RULE_CELL) && mg_cell_equal (rule->cell, cell)) ||
         ((fields & MG_RULE_OTHER) && mg_cell_equal (rule->other, cell));
}

static char *
describe_rules (MgEditorCanvas *self, MgCell at)
{
  const GArray *rules = mg_draft_get_design (self->draft)->spec->rules;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rules->len; i++)
    {
      const MgRule *rule = &g_array_index (rules, MgRule, i);

      if (!is_told_at (rule, at))
        continue;

      g_autofree char *meaning = mg_rule_text_explain_with (
          rule, rule->glaze != 0 ? name_glaze (self, rule->glaze) : NULL, &at);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : ". ", meaning);
    }

  return g_string_free (text, FALSE);
}

static guint
summarize_cell (gpointer user_data, MgCell at)
{
  MgEditorCanvas *self = user_data;
  MgDesignCell cell = mg_draft_get_design (self->draft)->cells[at.y][at.x];
  guint name = cell.glaze != MG_GLAZE_NONE ? g_str_hash (name_glaze (self, cell.glaze)) : 0;
  g_autofree char *rules = describe_rules (self, at);

  return (name ^ g_str_hash (rules) ^ (guint) cell.piece << 15) << 5 | cell.fixed << 4 |
         cell.clue << 3 | cell.aligned << 2 | is_ambiguous (self, at) << 1 | 1;
}

static char *
describe_cell (gpointer user_data, MgCell at)
{
  MgEditorCanvas *self = user_data;
  MgDesignCell cell = mg_draft_get_design (self->draft)->cells[at.y][at.x];
  g_autofree char *rules = describe_rules (self, at);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Row %d, column %d"), at.y + 1, at.x + 1);
  g_string_append_printf (
      text, ", %s", cell.glaze == MG_GLAZE_NONE ? _ ("no cell") : name_glaze (self, cell.glaze));
  if (cell.clue)
    g_string_append_printf (text, ", %s", _ ("clue"));
  if (cell.piece != MG_UNCUT)
    {
      g_string_append (text, ", ");
      g_string_append_printf (text, cell.aligned ? _ ("aligned piece %u") : _ ("piece %u"),
                              cell.piece);
    }
  if (cell.fixed)
    g_string_append_printf (text, ", %s", C_ ("piece", "fixed"));
  if (is_ambiguous (self, at))
    g_string_append_printf (text, ", %s", _ ("differs in a second solution"));

  return g_string_free (g_string_append (text, rules), FALSE);
}

static void
resize_cells (MgEditorCanvas *self, MgCell size)
{
  g_autofree MgGlaze *grid = g_strnfill ((gsize) size.x * size.y, MG_GLAZE_PLAIN);
  g_autoptr (MgShape) board = mg_shape_new (size.x, size.y, grid);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  MgCell cursor = self->size.x > 0 ? mg_cell_grid_get_cursor (self->cells) : (MgCell){ 0, 0 };

  self->size = size;
  self->dragging = FALSE;
  mg_cell_grid_set_board (self->cells, board, (MgCellNamer){ summarize_cell, describe_cell, self });
  mg_cell_grid_set_cursor (self->cells,
                           (MgCell){ MIN (cursor.x, size.x - 1), MIN (cursor.y, size.y - 1) });
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
draft_changed_cb (MgEditorCanvas *self)
{
  const MgDesign *design = mg_draft_get_design (self->draft);
  const MgReview *review = mg_draft_get_review (self->draft);

  forget_names (self);
  g_clear_pointer (&self->rivals, mg_shape_free);
  if (review != NULL && review->n_rivals > 0)
    self->rivals =
        mg_level_paint (mg_draft_get_level (self->draft), review->rivals, review->n_rivals);

  if (design->width != self->size.x || design->height != self->size.y)
    resize_cells (self, (MgCell){ design->width, design->height });
  else
    mg_cell_grid_update_names (self->cells);

  self->bounds = mg_draw_get_design_bounds (design);
  g_clear_object (&self->image);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
extend_stroke (MgEditorCanvas *self, MgCell cell)
{
  if (self->stroke.begun && cell.x == self->stroke.last.x && cell.y == self->stroke.last.y)
    return;

  MgDesign *design = mg_design_copy (mg_draft_get_design (self->draft));

  if (!mg_stroke_extend (&self->stroke, design, cell))
    g_signal_emit (self, self->stroke.tool == MG_TOOL_ALIGN ? misaligned_signal : uncut_signal, 0);
  mg_draft_change (self->draft, design, "stroke");
}

static void
start_stroke (MgEditorCanvas *self)
{
  self->stroke = self->tool;
  mg_draft_end_gesture (self->draft);
}

static void
drag_update_cb (MgEditorCanvas *self, double dx, double dy)
{
  double x = self->press.x + dx / self->press_cell;
  double y = self->press.y + dy / self->press_cell;

  if (self->dragging)
    extend_stroke (self, (MgCell){ (int) floor (CLAMP (x, -1, MG_MAX_SIDE)),
                                   (int) floor (CLAMP (y, -1, MG_MAX_SIDE)) });
}

/* A stroke chooses an edge by crossing it, which a press does to the one that is nearest. */
static void
cross_nearest_edge (MgEditorCanvas *self)
{
  MgCell cell = self->stroke.last;
  double x = self->press.x - cell.x - 0.5;
  double y = self->press.y - cell.y - 0.5;

  if (fabs (x) >= fabs (y))
    cell.x += x < 0 ? -1 : 1;
  else
    cell.y += y < 0 ? -1 : 1;

  self->dragging = FALSE;
  if (self->stroke.begun)
    extend_stroke (self, cell);
}

static void
drag_begin_cb (MgEditorCanvas *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->press_cell = self->canvas.cell;
  self->press =
      (MgPoint){ (x - self->corner.x) / self->press_cell, (y - self->corner.y) / self->press_cell };
  self->dragging = TRUE;
  start_stroke (self);
  drag_update_cb (self, 0, 0);
  mg_cell_grid_set_cursor (self->cells, self->stroke.last);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->tool.tool == MG_TOOL_EDGE)
    cross_nearest_edge (self);
}

/* Motion is reported once a frame, so the release can be further on. */
static void
drag_end_cb (MgEditorCanvas *self, double dx, double dy)
{
  drag_update_cb (self, dx, dy);
  start_stroke (self);
}

static void
cell_activated_cb (MgEditorCanvas *self)
{
  start_stroke (self);
  extend_stroke (self, mg_cell_grid_get_cursor (self->cells));
  start_stroke (self);
}

/* Shift with the arrows drags the tool, for as long as no other key is pressed. Shift itself may
 * be let go in between, as it is with sticky keys. */
static gboolean
key_pressed_cb (MgEditorCanvas *self, guint key, guint code, GdkModifierType state)
{
  MgCell step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  MgCell cursor = mg_cell_grid_get_cursor (self->cells);

  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_EVENT_PROPAGATE;

  if ((state & gtk_accelerator_get_default_mod_mask ()) != GDK_SHIFT_MASK ||
      (step.x == 0 && step.y == 0))
    {
      start_stroke (self);
      return GDK_EVENT_PROPAGATE;
    }

  extend_stroke (self, cursor);
  mg_cell_grid_set_cursor (self->cells, (MgCell){ cursor.x + step.x, cursor.y + step.y });
  extend_stroke (self, mg_cell_grid_get_cursor (self->cells));

  return GDK_EVENT_STOP;
}

static GdkTexture *
draw_image (MgEditorCanvas *self, int width, int height, int margin)
{
  cairo_surface_t *surface = mg_canvas_create_surface (self->canvas, width, height);
  cairo_t *cr = mg_canvas_begin (self->canvas, surface, margin);
  const MgLevel *level = mg_draft_get_level (self->draft);
  const MgReview *review = mg_draft_get_review (self->draft);

  mg_draw_design (cr, mg_draft_get_design (self->draft), self->canvas.theme);
  mg_draw_design_margin (cr, mg_draft_get_design (self->draft), self->canvas.theme);
  mg_draw_design_rules (cr, mg_draft_get_design (self->draft), self->canvas.theme);
  if (review != NULL)
    cairo_translate (cr, level->origin.x, level->origin.y);
  for (guint i = 0; review != NULL && i < review->n_rivals; i++)
    mg_draw_fit_mark (cr, level, review->rivals[i], MG_MARK_LOOK);
  cairo_destroy (cr);

  GdkTexture *image = mg_texture_new_for_surface (surface);

  cairo_surface_destroy (surface);
  return image;
}

static void
use_canvas (MgEditorCanvas *self, int cell)
{
  MgCanvas canvas = mg_canvas_for_widget (GTK_WIDGET (self), cell);

  if (!mg_canvas_equal (canvas, self->canvas))
    g_clear_object (&self->image);
  self->canvas = canvas;
}

static void
mg_editor_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgEditorCanvas *self = MG_EDITOR_CANVAS (widget);
  double reach = MAX (MAX (-self->bounds.left, -self->bounds.top),
                      MAX (self->bounds.right - self->size.x, self->bounds.bottom - self->size.y));
  int margin = (int) ceil (self->canvas.cell * reach) + 1;
  int width = self->size.x * self->canvas.cell + 2 * margin;
  int height = self->size.y * self->canvas.cell + 2 * margin;

  use_canvas (self, self->canvas.cell);
  if (self->image == NULL)
    self->image = draw_image (self, width, height, margin);

  gtk_snapshot_append_texture (
      snapshot, self->image,
      &GRAPHENE_RECT_INIT (self->corner.x - margin, self->corner.y - margin, width, height));
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->cells), snapshot);
}

static void
mg_editor_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgEditorCanvas *self = MG_EDITOR_CANVAS (widget);
  MgPoint room = mg_box_get_size (self->bounds);
  double fitting = MIN ((width - 2 * PADDING) / room.x, (height - 2 * PADDING) / room.y);
  int cell = CLAMP ((int) fitting, 1, MAX_CELL_SIDE);
  GtkAllocation box = { (int) round ((width - (self->bounds.left + self->bounds.right) * cell) / 2),
                        (int) round ((height - (self->bounds.top + self->bounds.bottom) * cell) /
                                     2),
                        self->size.x * cell, self->size.y * cell };

  use_canvas (self, cell);
  self->corner = GRAPHENE_POINT_INIT (box.x, box.y);
  mg_allocate_child (GTK_WIDGET (self->cells), box);
}

static gboolean
mg_editor_canvas_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_EDITOR_CANVAS (widget)->cells));
}

static void
mg_editor_canvas_dispose (GObject *object)
{
  MgEditorCanvas *self = MG_EDITOR_CANVAS (object);

  mg_unparent_children (GTK_WIDGET (self));
  mg_observe (&self->draft, NULL, self, NULL);
  forget_names (self);
  g_clear_pointer (&self->rivals, mg_shape_free);
  g_clear_object (&self->image);

  G_OBJECT_CLASS (mg_editor_canvas_parent_class)->dispose (object);
}

static void
mg_editor_canvas_class_init (MgEditorCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_editor_canvas_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_editor_canvas_grab_focus;
  widget_class->size_allocate = mg_editor_canvas_size_allocate;
  widget_class->snapshot = mg_editor_canvas_snapshot;

  misaligned_signal = g_signal_new ("misaligned", MG_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  uncut_signal = g_signal_new ("uncut", MG_TYPE_EDITOR_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
mg_editor_canvas_init (MgEditorCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells = g_object_new (MG_TYPE_CELL_GRID, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->cells), widget);
  mg_widget_take_name (self->cells, g_strdup (_ ("Board")));
  mg_listen (self, self->cells, "cell-activated", cell_activated_cb);

  mg_listen (self, drag, "drag-begin", drag_begin_cb);
  mg_listen (self, drag, "drag-update", drag_update_cb);
  mg_listen (self, drag, "drag-end", drag_end_cb);
  mg_listen (self, keys, "key-pressed", key_pressed_cb);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_cursor_from_name (widget, "crosshair");
  mg_canvas_watch (widget);
}

void
mg_editor_canvas_set_draft (MgEditorCanvas *self, MgDraft *draft)
{
  mg_observe (&self->draft, draft, self, G_CALLBACK (draft_changed_cb));
  draft_changed_cb (self);
}

void
mg_editor_canvas_set_tool (MgEditorCanvas *self, MgTool tool, MgGlaze glaze)
{
  self->tool = (MgStroke){ tool, glaze };
  start_stroke (self);
}
