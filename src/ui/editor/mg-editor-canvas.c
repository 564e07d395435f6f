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
#include "mg-zoom-view.h"

#define MAX_CELL_SIDE 96

struct _MgEditorCanvas
{
  GtkWidget parent_instance;

  MgDraft *draft;
  MgZoomView *view;
  MgPane *pane;
  GtkWidget *sheet; /* the layer that the design is drawn on */
  MgCellGrid *cells;
  MgCell size;                /* of @cells */
  char *names[G_MAXINT8 + 1]; /* of the glazes, each found when first needed */
  MgShape *rivals;            /* nullable; where a second solution differs, as in the level */

  MgStroke tool;
  MgStroke stroke;
  graphene_point_t start; /* of the drag, in pixels */
  MgViewport seen;   /* as the drag knows it: a new tally may shrink the board under the pointer */
  gboolean dragging; /* and the board has the size that it had at the press */
  gboolean waiting;  /* for a finger to show that it is no half of a pinch */

  MgCanvas canvas;
  cairo_rectangle_int_t area;
  cairo_surface_t *image; /* of @area */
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
  mg_pane_fit (self->pane);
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

  mg_pane_set_bounds (self->pane, mg_draw_get_design_bounds (design));
  self->area = (cairo_rectangle_int_t){ 0 };
  gtk_widget_queue_draw (self->sheet);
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
drag_to (MgEditorCanvas *self, graphene_point_t pixels)
{
  MgPoint at = mg_viewport_from_pixels (&self->seen, (MgPoint){ pixels.x, pixels.y });

  if (self->dragging)
    extend_stroke (self, (MgCell){ (int) floor (CLAMP (at.x, -1, MG_MAX_SIDE)),
                                   (int) floor (CLAMP (at.y, -1, MG_MAX_SIDE)) });
}

static void
drifted_cb (MgEditorCanvas *self, const graphene_point_t *pixels)
{
  self->seen = *mg_pane_get_viewport (self->pane);
  drag_to (self, *pixels);
}

/* A stroke chooses an edge by crossing it, which a press does to the one that is nearest. */
static void
cross_nearest_edge (MgEditorCanvas *self)
{
  MgCell cell = self->stroke.last;
  MgPoint press = mg_viewport_from_pixels (&self->seen, (MgPoint){ self->start.x, self->start.y });
  double x = press.x - cell.x - 0.5;
  double y = press.y - cell.y - 0.5;

  if (fabs (x) >= fabs (y))
    cell.x += x < 0 ? -1 : 1;
  else
    cell.y += y < 0 ? -1 : 1;

  self->dragging = FALSE;
  if (self->stroke.begun)
    extend_stroke (self, cell);
}

static void
press (MgEditorCanvas *self)
{
  self->waiting = FALSE;
  self->dragging = TRUE;
  self->seen = *mg_pane_get_viewport (self->pane);
  mg_pane_carry (self->pane, &self->start);
  start_stroke (self);
  drag_to (self, self->start);
  mg_cell_grid_set_cursor (self->cells, self->stroke.last);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->tool.tool == MG_TOOL_EDGE)
    cross_nearest_edge (self);
}

static void
drag_begin_cb (MgEditorCanvas *self, double x, double y, GtkGesture *gesture)
{
  self->start = GRAPHENE_POINT_INIT (x, y);
  self->dragging = FALSE;
  self->waiting = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
  if (self->waiting)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  press (self);
}

/* A stroke stops at the edge of a zoomed board, and goes on as that pans. */
static void
drag_update_cb (MgEditorCanvas *self, double dx, double dy)
{
  const MgViewport *viewport = mg_pane_get_viewport (self->pane);
  graphene_point_t at = GRAPHENE_POINT_INIT (self->start.x + dx, self->start.y + dy);

  if (self->waiting && gtk_drag_check_threshold (self->sheet, 0, 0, (int) dx, (int) dy))
    press (self);
  if (!self->dragging)
    return;

  if (mg_viewport_is_zoomed (viewport) || mg_viewport_is_zoomed (&self->seen))
    {
      self->seen = *viewport;
      at = GRAPHENE_POINT_INIT (CLAMP (at.x, 0, viewport->size.x - 1),
                                CLAMP (at.y, 0, viewport->size.y - 1));
    }
  mg_pane_carry (self->pane, &at);
  drag_to (self, at);
}

/* Motion is reported once a frame, so the release can be further on. */
static void
drag_end_cb (MgEditorCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);

  if (self->waiting && event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_END &&
      !mg_zoom_view_is_pinching (self->view))
    press (self);
  self->waiting = FALSE;
  drag_update_cb (self, dx, dy);
  self->dragging = FALSE;
  mg_pane_carry (self->pane, NULL);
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

static void
draw_image (MgEditorCanvas *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = mg_canvas_create_area (self->canvas, self->area);

  cairo_t *cr = mg_canvas_begin (self->canvas, self->image, 0);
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
}

static void
draw (GtkDrawingArea *sheet, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgEditorCanvas *self = user_data;
  const MgViewport *viewport = mg_pane_get_viewport (self->pane);
  MgCanvas canvas = mg_canvas_for_widget (self->sheet, viewport->cell);

  if (!mg_canvas_equal (canvas, self->canvas))
    self->area = (cairo_rectangle_int_t){ 0 };
  self->canvas = canvas;
  if (mg_viewport_cover (viewport, &self->area))
    draw_image (self);

  cairo_set_source_surface (cr, self->image, viewport->origin.x, viewport->origin.y);
  cairo_paint (cr);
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
  g_clear_pointer (&self->image, cairo_surface_destroy);

  G_OBJECT_CLASS (mg_editor_canvas_parent_class)->dispose (object);
}

static void
mg_editor_canvas_class_init (MgEditorCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_editor_canvas_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_editor_canvas_grab_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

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

  self->view = g_object_new (MG_TYPE_ZOOM_VIEW, NULL);
  self->pane = mg_zoom_view_get_pane (self->view);
  gtk_widget_set_parent (GTK_WIDGET (self->view), widget);
  mg_zoom_view_watch_pinches (self->view, widget);
  mg_zoom_view_reserve_finger (self->view);
  mg_pane_set_most_cell (self->pane, MAX_CELL_SIDE);
  mg_listen (self, self->pane, "drifted", drifted_cb);

  self->sheet = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sheet), draw, self, NULL);
  mg_pane_add_layer (self->pane, self->sheet);

  self->cells = g_object_new (MG_TYPE_CELL_GRID, NULL);
  mg_pane_add_layer (self->pane, GTK_WIDGET (self->cells));
  mg_widget_take_name (self->cells, g_strdup (_ ("Board")));
  mg_listen (self, self->cells, "cell-activated", cell_activated_cb);

  mg_listen (self, drag, "drag-begin", drag_begin_cb);
  mg_listen (self, drag, "drag-update", drag_update_cb);
  mg_listen (self, drag, "drag-end", drag_end_cb);
  mg_listen (self, keys, "key-pressed", key_pressed_cb);
  gtk_widget_add_controller (self->sheet, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_cursor_from_name (self->sheet, "crosshair");
  mg_canvas_watch (self->sheet);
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
