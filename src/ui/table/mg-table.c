/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-table.h"

#include "mg-keyboard-input.h"
#include "mg-pointer-input.h"
#include "mg-table-private.h"
#include "mg-think-actions.h"
#include "mg-touch-input.h"
#include "mg-widget-util.h"

G_DEFINE_FINAL_TYPE (MgTable, mg_table, GTK_TYPE_WIDGET)

/* Tab goes from the board straight to the tray, wherever the parts lie. */
static gboolean
mg_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgTable *self = MG_TABLE (widget);
  gpointer stops[] = { self->view,     self->side,  self->status,
                       self->hint_bar, self->tools, self->caption };
  int n_stops = G_N_ELEMENTS (stops);
  int step = direction == GTK_DIR_TAB_FORWARD ? 1 : -1;
  int at = step > 0 ? 0 : n_stops - 1;

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (mg_table_parent_class)->focus (widget, direction);

  for (int i = 0; i < n_stops; i++)
    if (stops[i] == gtk_widget_get_focus_child (widget))
      at = i;
  for (; at >= 0 && at < n_stops; at += step)
    if (gtk_widget_get_child_visible (stops[at]) && gtk_widget_child_focus (stops[at], direction))
      return TRUE;

  return FALSE;
}

static gboolean
mg_table_grab_focus (GtkWidget *widget)
{
  MgTable *self = MG_TABLE (widget);

  if (mg_game_get_solved (self->scene.game))
    return gtk_widget_child_focus (GTK_WIDGET (self->side), GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (self->cells));
}

/* A part keeps its room while it is away, but must not be read out. */
static void
show_part (gpointer part, gboolean shown)
{
  gtk_widget_set_child_visible (part, shown);
  gtk_accessible_update_state (part, GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

static gboolean
is_hinting (MgTable *self)
{
  return self->hinter != NULL && mg_hinter_get_stage (self->hinter) != MG_HINT_STAGE_NONE;
}

static gboolean
is_tool_open (MgTable *self)
{
  return mg_thinker_get_open (self->scene.thinker) != MG_THINK_NONE;
}

static void
update_status (MgTable *self)
{
  gboolean hinting = is_hinting (self);

  gtk_widget_set_visible (GTK_WIDGET (self->hint_bar), hinting);
  show_part (self->status, !hinting);
  if (!gtk_widget_get_child_visible (GTK_WIDGET (self->callout)))
    mg_callout_dismiss (self->callout);
  show_part (self->callout, !hinting && !is_tool_open (self));
}

/* A hint and a tool would draw over each other, so the later ends the earlier. */
static void
hint_changed_cb (MgTable *self)
{
  if (is_hinting (self) && is_tool_open (self))
    mg_thinker_open (self->scene.thinker, MG_THINK_NONE);
  update_status (self);
}

static void
thinker_changed_cb (MgTable *self)
{
  if (is_hinting (self) && is_tool_open (self))
    mg_hinter_dismiss (self->hinter);
  update_status (self);
}

static void
game_changed_cb (MgTable *self)
{
  if (!mg_hand_is_holding (mg_game_get_hand (self->scene.game)))
    mg_pane_carry (mg_zoom_view_get_pane (self->view), NULL);
}

/* The targets take the place of the tools, which a full hand cannot press. */
static void
targets_shown_cb (MgTable *self)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->tools),
                          gtk_widget_get_visible (GTK_WIDGET (self->targets)) ? 0 : 1);
}

static void
drifted_cb (MgTable *self, const graphene_point_t *pixels)
{
  mg_scene_move_hand (&self->scene, mg_convert_point (self->board, self, *pixels));
}

/* No search outlives the sight of the board that it is about. */
static void
set_resting (MgTable *self, gboolean resting)
{
  if (self->scene.game != NULL)
    mg_game_set_resting (self->scene.game, resting);
  if (resting && self->hinter != NULL)
    mg_hinter_rest (self->hinter);
  if (resting && self->scene.thinker != NULL)
    mg_checker_rest (mg_thinker_get_checker (self->scene.thinker));
}

static void
mg_table_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_table_parent_class)->map (widget);

  set_resting (MG_TABLE (widget), FALSE);
}

static void
mg_table_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_table_parent_class)->unmap (widget);

  set_resting (MG_TABLE (widget), TRUE);
}

static void
mg_table_dispose (GObject *object)
{
  MgTable *self = MG_TABLE (object);
  GtkWidget *child;

  /* From the last, since the stage leans on the board and the tray. */
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&self->hinter);
  mg_observe (&self->scene.thinker, NULL, self, NULL);
  mg_observe (&self->scene.game, NULL, self, NULL);

  G_OBJECT_CLASS (mg_table_parent_class)->dispose (object);
}

static void
mg_table_class_init (MgTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_table_dispose;
  widget_class->focus = mg_table_focus;
  widget_class->grab_focus = mg_table_grab_focus;
  widget_class->map = mg_table_map;
  widget_class->unmap = mg_table_unmap;
  widget_class->measure = mg_table_measure;
  widget_class->size_allocate = mg_table_size_allocate;

  g_type_ensure (MG_TYPE_ANNOUNCER);
  g_type_ensure (MG_TYPE_BOARD);
  g_type_ensure (MG_TYPE_CALLOUT);
  g_type_ensure (MG_TYPE_CELL_GRID);
  g_type_ensure (MG_TYPE_HINT_BAR);
  g_type_ensure (MG_TYPE_HINT_LAYER);
  g_type_ensure (MG_TYPE_PENCIL_LAYER);
  g_type_ensure (MG_TYPE_PIECE_TOOLS);
  g_type_ensure (MG_TYPE_PROGRESS_LINE);
  g_type_ensure (MG_TYPE_RULE_CAPTION);
  g_type_ensure (MG_TYPE_STAGE);
  g_type_ensure (MG_TYPE_THINK_BAR);
  g_type_ensure (MG_TYPE_TRAY);
  g_type_ensure (MG_TYPE_TURN_TARGETS);
  g_type_ensure (MG_TYPE_ZOOM_VIEW);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-table.ui");
  gtk_widget_class_bind_template_child (widget_class, MgTable, caption);
  gtk_widget_class_bind_template_child (widget_class, MgTable, callout);
  gtk_widget_class_bind_template_child (widget_class, MgTable, view);
  gtk_widget_class_bind_template_child (widget_class, MgTable, board);
  gtk_widget_class_bind_template_child (widget_class, MgTable, cells);
  gtk_widget_class_bind_template_child (widget_class, MgTable, hint_layer);
  gtk_widget_class_bind_template_child (widget_class, MgTable, status);
  gtk_widget_class_bind_template_child (widget_class, MgTable, progress);
  gtk_widget_class_bind_template_child (widget_class, MgTable, pencil_layer);
  gtk_widget_class_bind_template_child (widget_class, MgTable, hint_bar);
  gtk_widget_class_bind_template_child (widget_class, MgTable, side);
  gtk_widget_class_bind_template_child (widget_class, MgTable, tray_scroller);
  gtk_widget_class_bind_template_child (widget_class, MgTable, tray);
  gtk_widget_class_bind_template_child (widget_class, MgTable, tools);
  gtk_widget_class_bind_template_child (widget_class, MgTable, targets);
  gtk_widget_class_bind_template_child (widget_class, MgTable, stage);
  gtk_widget_class_bind_template_child (widget_class, MgTable, announcer);
}

static void
mg_table_init (MgTable *self)
{
  g_autoptr (GSimpleActionGroup) no_actions = g_simple_action_group_new ();

  /* Children look for actions only in the ancestors that had a group when they were added. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "think", G_ACTION_GROUP (no_actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scene = (MgScene){ GTK_WIDGET (self), self->board,     self->cells,
                           self->tray,        self->announcer, self->view };
  mg_listen (self, mg_zoom_view_get_pane (self->view), "drifted", drifted_cb);
  self->scene.targets = self->targets;
  mg_listen (self, self->targets, "notify::visible", targets_shown_cb);
  mg_pointer_input_attach (&self->scene);
  mg_touch_input_attach (&self->scene);
  mg_keyboard_input_attach (&self->scene);
  mg_think_actions_add_shortcuts (GTK_WIDGET (self));
  mg_callout_attach (self->callout, &self->scene);
}

static void
make_thinker (MgTable *self)
{
  g_autoptr (MgThinker) thinker = mg_thinker_new (self->scene.game);
  g_autoptr (GSimpleActionGroup) actions = mg_think_actions_new (thinker);

  mg_observe (&self->scene.thinker, thinker, self, G_CALLBACK (thinker_changed_cb));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "think", G_ACTION_GROUP (actions));
  mg_tray_set_thinker (self->tray, thinker);
  mg_think_bar_set_thinker (self->status, thinker);
  mg_pencil_layer_set_thinker (self->pencil_layer, thinker);
  mg_announcer_set_thinker (self->announcer, thinker);
}

void
mg_table_set_game (MgTable *self, MgGame *game, MgHinter *hinter)
{
  if (self->scene.game != NULL)
    mg_scene_drop_focus (&self->scene);
  set_resting (self, TRUE);
  mg_observe (&self->hinter, hinter, self, G_CALLBACK (hint_changed_cb));
  mg_observe (&self->scene.game, game, self, G_CALLBACK (game_changed_cb));
  game_changed_cb (self);
  set_resting (self, !gtk_widget_get_mapped (GTK_WIDGET (self)));

  mg_rule_caption_set_game (self->caption, game);
  mg_callout_dismiss (self->callout);
  mg_board_set_game (self->board, game);
  mg_cell_grid_set_game (self->cells, game);
  mg_progress_line_set_game (self->progress, game);
  make_thinker (self);
  mg_piece_tools_set_game (self->tools, game);
  mg_turn_targets_set_game (self->targets, game);
  mg_stage_set_game (self->stage, game, self->board, self->tray);
  mg_announcer_set_game (self->announcer, game, hinter);

  if (hinter != NULL)
    {
      mg_hint_bar_set_hinter (self->hint_bar, hinter);
      mg_hint_layer_set_hinter (self->hint_layer, hinter, self->board, self->tray);
    }
  gtk_widget_set_child_visible (GTK_WIDGET (self->hint_layer), hinter != NULL);

  hint_changed_cb (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
mg_table_offer_tools (MgTable *self, MgThinkTools tools, MgThinkTools introduced)
{
  mg_think_bar_offer (self->status, tools, introduced);
}

void
mg_table_show_panel (MgTable *self, GtkWidget *panel)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->side);

  if (panel != NULL)
    gtk_stack_add_child (self->side, panel);
  gtk_stack_set_visible_child (self->side, panel != NULL ? panel : self->tray_scroller);
  if (before != self->tray_scroller)
    gtk_stack_remove (self->side, before);
  show_part (self->tools, panel == NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
mg_table_leave_rim (MgTable *self, gboolean rim)
{
  self->rim = rim;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

gboolean
mg_table_locate_board (MgTable *self, graphene_rect_t *cells, graphene_rect_t *room)
{
  return gtk_widget_compute_bounds (GTK_WIDGET (self->view), GTK_WIDGET (self), room) &&
         gtk_widget_compute_bounds (GTK_WIDGET (self->cells), GTK_WIDGET (self), cells) &&
         cells->size.width > 0;
}
