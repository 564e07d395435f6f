/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pointer-input.h"

#include <math.h>

#include "mg-mouse-drag.h"
#include "mg-widget-util.h"

/* How far from a tile's edge a grip is put when the press missed the piece but not its spot. */
#define GRIP_INSET 0.15

struct _MgPointerInput
{
  GObject parent_instance;

  GtkWidget *table;
  MgBoard *board;
  MgTray *tray;
  MgGame *game;
  MgMouseDrag *drag;
};

G_DEFINE_FINAL_TYPE (MgPointerInput, mg_pointer_input, G_TYPE_OBJECT)

/* What is under a point of the table. */
typedef struct
{
  MgPoint point; /* from the board's top left */
  MgCell cell;
  gboolean on_board;
  gboolean in_tray;
  int piece;
  MgPoint grip;
} Hit;

static MgPoint
find_tray_grip (MgPointerInput *self, guint piece, graphene_point_t at)
{
  MgFit fit = mg_position_get_fit (mg_game_get_position (self->game), piece);
  graphene_point_t corner = mg_tray_get_corner (self->tray, piece, fit.orientation);
  double cell = mg_tray_get_cell (self->tray);
  MgPoint grip = { (at.x - corner.x) / cell, (at.y - corner.y) / cell };
  MgCell tile =
      mg_shape_nearest_tile (mg_level_get_shape (mg_game_get_level (self->game), fit), grip);

  if (floor (grip.x) == tile.x && floor (grip.y) == tile.y)
    return grip;

  return (MgPoint){ CLAMP (grip.x, tile.x + GRIP_INSET, tile.x + 1 - GRIP_INSET),
                    CLAMP (grip.y, tile.y + GRIP_INSET, tile.y + 1 - GRIP_INSET) };
}

static Hit
hit_test (MgPointerInput *self, graphene_point_t at)
{
  const MgPosition *position = mg_game_get_position (self->game);
  MgPoint point =
      mg_board_from_pixels (self->board, mg_convert_point (self->table, self->board, at));
  MgCell cell = { (int) floor (point.x), (int) floor (point.y) };
  Hit hit = {
    point,
    cell,
    .on_board =
        mg_shape_at (mg_game_get_level (self->game)->board, cell.x, cell.y) != MG_GLAZE_NONE,
    .in_tray =
        gtk_widget_pick (self->table, at.x, at.y, GTK_PICK_DEFAULT) == GTK_WIDGET (self->tray),
    .piece = mg_position_get_piece_at (position, cell.x, cell.y),
  };

  if (mg_game_get_solved (self->game))
    {
      hit.piece = MG_NO_PIECE;
    }
  else if (hit.in_tray)
    {
      at = mg_convert_point (self->table, self->tray, at);
      hit.piece = mg_tray_get_piece_at (self->tray, at);
      if (hit.piece != MG_NO_PIECE)
        hit.grip = find_tray_grip (self, hit.piece, at);
    }
  else if (hit.piece != MG_NO_PIECE)
    {
      MgFit fit = mg_position_get_fit (position, hit.piece);

      hit.grip = (MgPoint){ point.x - fit.x, point.y - fit.y };
    }

  return hit;
}

static void
move_hand_cb (MgPointerInput *self, const graphene_point_t *at)
{
  Hit hit = hit_test (self, *at);

  mg_game_move_hand (self->game, hit.point, hit.in_tray);
}

static gboolean
pick_cb (MgPointerInput *self, const graphene_point_t *at)
{
  Hit hit = hit_test (self, *at);

  if (hit.piece == MG_NO_PIECE)
    return FALSE;

  mg_game_pick (self->game, hit.piece, hit.grip, hit.point);
  return TRUE;
}

static void
drop_cb (MgPointerInput *self)
{
  mg_game_drop (self->game);
}

static void
cancel_cb (MgPointerInput *self)
{
  mg_game_cancel (self->game);
}

/* On release, because a press may yet become a drag. */
static void
released_cb (MgPointerInput *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  guint button = gtk_gesture_single_get_current_button (click);
  gboolean primary = button == GDK_BUTTON_PRIMARY;
  Hit hit = hit_test (self, GRAPHENE_POINT_INIT (x, y));

  if (primary ? mg_mouse_drag_took_press (self->drag) : button != GDK_BUTTON_SECONDARY)
    return;

  if (hit.piece != MG_NO_PIECE)
    {
      mg_game_select (self->game, hit.piece);
      if (!primary || hit.in_tray || n_press % 2 == 0)
        mg_game_turn (self->game, primary ? MG_TURN_RIGHT : MG_TURN_LEFT, &hit.cell);
    }
  else if (hit.on_board && primary)
    mg_game_place_at (self->game, hit.point);
  else if (hit.in_tray)
    mg_game_select (self->game, MG_NO_PIECE);
}

static void
motion_cb (MgPointerInput *self, double x, double y)
{
  Hit hit = hit_test (self, GRAPHENE_POINT_INIT (x, y));
  gboolean grabbable = hit.piece != MG_NO_PIECE;

  mg_game_aim (self->game, hit.on_board && !grabbable ? &hit.point : NULL);
  if (grabbable != (gtk_widget_get_cursor (self->table) != NULL))
    gtk_widget_set_cursor_from_name (self->table, grabbable ? "grab" : NULL);
}

static void
leave_cb (MgPointerInput *self)
{
  mg_game_aim (self->game, NULL);
}

static void
mg_pointer_input_dispose (GObject *object)
{
  MgPointerInput *self = MG_POINTER_INPUT (object);

  g_clear_object (&self->drag);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (mg_pointer_input_parent_class)->dispose (object);
}

static void
mg_pointer_input_class_init (MgPointerInputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_pointer_input_dispose;
}

static void
mg_pointer_input_init (MgPointerInput *self)
{
}

MgPointerInput *
mg_pointer_input_new (GtkWidget *table, MgBoard *board, MgTray *tray)
{
  MgPointerInput *self = g_object_new (MG_TYPE_POINTER_INPUT, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->table = table;
  self->board = board;
  self->tray = tray;

  self->drag = mg_mouse_drag_new (table);
  mg_listen (self, self->drag, "begin", pick_cb);
  mg_listen (self, self->drag, "move", move_hand_cb);
  mg_listen (self, self->drag, "drop", drop_cb);
  mg_listen (self, self->drag, "cancel", cancel_cb);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  mg_listen (self, click, "released", released_cb);
  gtk_widget_add_controller (table, GTK_EVENT_CONTROLLER (click));

  mg_listen (self, motion, "motion", motion_cb);
  mg_listen (self, motion, "leave", leave_cb);
  gtk_widget_add_controller (table, motion);

  return self;
}

void
mg_pointer_input_set_game (MgPointerInput *self, MgGame *game)
{
  g_set_object (&self->game, game);
}
