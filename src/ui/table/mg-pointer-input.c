/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pointer-input.h"

#include "mg-mouse-drag.h"

static gboolean
is_holding (const MgScene *scene)
{
  return mg_hand_is_holding (mg_game_get_hand (scene->game));
}

static void
set_cursor (const MgScene *scene, const char *name)
{
  GdkCursor *cursor = gtk_widget_get_cursor (scene->table);

  if (g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (scene->table, name);
}

/* A piece on a target has no ghost, so a release there places nothing. */
static void
move_cb (MgScene *scene, const graphene_point_t *at)
{
  if (!is_holding (scene) || !mg_turn_targets_carry (scene->targets, *at))
    {
      mg_scene_move_hand (scene, *at);
      return;
    }

  mg_pane_carry (mg_zoom_view_get_pane (scene->view), NULL);
  mg_game_hold_over_spot (scene->game, MG_NO_PIECE);
  mg_game_move_hand (scene->game, mg_scene_hit (scene, *at).point, TRUE);
}

static void
key_cb (MgScene *scene, guint key)
{
  if (!is_holding (scene))
    return;

  if (key == GDK_KEY_r || key == GDK_KEY_ScrollDown)
    mg_game_turn (scene->game, MG_TURN_RIGHT, NULL);
  else if (key == GDK_KEY_R || key == GDK_KEY_ScrollUp || key == GDK_KEY_Pointer_Button3)
    mg_game_turn (scene->game, MG_TURN_LEFT, NULL);
  else if (key == GDK_KEY_f)
    gtk_widget_activate_action (scene->table, "game.flip", NULL);
}

static gboolean
pick_cb (MgScene *scene, const graphene_point_t *at)
{
  MgHit hit = mg_scene_hit (scene, *at);

  if (hit.piece == MG_NO_PIECE)
    return FALSE;

  mg_scene_drop_focus (scene);
  mg_game_pick (scene->game, hit.piece, hit.grip, hit.point);
  set_cursor (scene, "grabbing");
  return TRUE;
}

/* To let go on a target is a slip of the hand, which must not take a piece off the board. */
static void
drop_cb (MgScene *scene)
{
  if (is_holding (scene) && mg_turn_targets_is_reached (scene->targets) &&
      mg_position_is_placed (mg_game_get_position (scene->game),
                             mg_game_get_hand (scene->game)->piece))
    mg_game_cancel (scene->game);
  else
    mg_game_drop (scene->game);
  set_cursor (scene, NULL);
}

static void
cancel_cb (MgScene *scene)
{
  mg_game_cancel (scene->game);
  set_cursor (scene, NULL);
}

/* On release, because a press may yet become a drag. */
static void
released_cb (MgScene *scene, int n_press, double x, double y, GtkGestureSingle *click)
{
  guint button = gtk_gesture_single_get_current_button (click);
  MgMouseDrag *drag = g_object_get_data (G_OBJECT (click), "drag");
  GdkEvent *release = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));

  if (release == NULL)
    return;

  if (button == GDK_BUTTON_SECONDARY)
    mg_scene_tap (scene, GRAPHENE_POINT_INIT (x, y), release, MG_TURN_LEFT);
  else if (button == GDK_BUTTON_PRIMARY && !mg_mouse_drag_took_press (drag))
    mg_scene_tap (scene, GRAPHENE_POINT_INIT (x, y), release, MG_TURN_RIGHT);
}

static void
motion_cb (MgScene *scene, double x, double y)
{
  if (is_holding (scene))
    return;

  MgHit hit = mg_scene_hit (scene, GRAPHENE_POINT_INIT (x, y));
  gboolean grabbable = hit.piece != MG_NO_PIECE;
  gboolean placing = mg_thinker_get_open (scene->thinker) == MG_THINK_NONE;

  mg_game_aim (scene->game, hit.on_board && !grabbable && placing ? &hit.point : NULL);
  set_cursor (scene, grabbable ? "grab" : NULL);
}

static void
leave_cb (MgScene *scene)
{
  mg_game_aim (scene->game, NULL);
}

/* Capturing, or a tray that scrolls would take the wheel from a piece that came out of it. */
static gboolean
scroll_in_hand_cb (MgScene *scene, double dx, double dy, GtkEventController *wheel)
{
  if (dy == 0 || !is_holding (scene) ||
      (gtk_event_controller_get_current_event_state (wheel) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  key_cb (scene, dy > 0 ? GDK_KEY_ScrollDown : GDK_KEY_ScrollUp);
  return GDK_EVENT_STOP;
}

/* The wheel also turns a piece that is aimed, so that a player can see how it would sit without
 * placing it, and goes through a cell's ways. */
static gboolean
scroll_cb (MgScene *scene, double dx, double dy)
{
  if (dy != 0 && mg_thinker_shows_way (scene->thinker) &&
      mg_thinker_get_cell (scene->thinker) != NULL)
    {
      mg_thinker_step_way (scene->thinker, dy > 0 ? 1 : -1);
      return GDK_EVENT_STOP;
    }

  if (dy == 0 || !mg_game_is_aiming (scene->game))
    return GDK_EVENT_PROPAGATE;

  mg_game_turn (scene->game, dy > 0 ? MG_TURN_RIGHT : MG_TURN_LEFT, NULL);
  return GDK_EVENT_STOP;
}

/* Ahead of a zoomed board's own use of the wheel. With Shift it always pans. */
static gboolean
scroll_on_board_cb (MgScene *scene, double dx, double dy, GtkEventController *wheel)
{
  return !(gtk_event_controller_get_current_event_state (wheel) & GDK_SHIFT_MASK) &&
         scroll_cb (scene, dx, dy);
}

static void
add_wheel (MgScene *scene, gpointer widget, GtkPropagationPhase phase, GCallback callback)
{
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_event_controller_set_propagation_phase (wheel, phase);
  g_signal_connect_swapped (wheel, "scroll", callback, scene);
  gtk_widget_add_controller (widget, wheel);
}

void
mg_pointer_input_attach (MgScene *scene)
{
  MgMouseDrag *drag = mg_mouse_drag_new (scene->table);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (drag, "begin", G_CALLBACK (pick_cb), scene);
  g_signal_connect_swapped (drag, "move", G_CALLBACK (move_cb), scene);
  g_signal_connect_swapped (drag, "key", G_CALLBACK (key_cb), scene);
  g_signal_connect_swapped (drag, "drop", G_CALLBACK (drop_cb), scene);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_cb), scene);

  g_object_set_data_full (G_OBJECT (click), "drag", drag, g_object_unref);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), scene);
  gtk_widget_add_controller (scene->table, GTK_EVENT_CONTROLLER (click));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), scene);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), scene);
  gtk_widget_add_controller (scene->table, motion);

  add_wheel (scene, scene->table, GTK_PHASE_CAPTURE, G_CALLBACK (scroll_in_hand_cb));
  add_wheel (scene, scene->board, GTK_PHASE_BUBBLE, G_CALLBACK (scroll_on_board_cb));
  add_wheel (scene, scene->table, GTK_PHASE_BUBBLE, G_CALLBACK (scroll_cb));
}
