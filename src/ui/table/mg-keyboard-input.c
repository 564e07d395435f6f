/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-keyboard-input.h"

static MgPoint
middle_of (MgCell cell)
{
  return (MgPoint){ cell.x + 0.5, cell.y + 0.5 };
}

static gboolean
is_holding (const MgScene *scene)
{
  return mg_hand_is_holding (mg_game_get_hand (scene->game));
}

static void
cursor_moved_cb (MgScene *scene)
{
  MgCell cursor = mg_cell_grid_get_cursor (scene->cells);

  if (is_holding (scene))
    mg_game_move_hand (scene->game, middle_of (cursor), FALSE);
  else
    mg_game_select (scene->game, mg_position_get_piece_at (mg_game_get_position (scene->game),
                                                           cursor.x, cursor.y));
}

static void
cell_activated_cb (MgScene *scene)
{
  const MgPosition *position = mg_game_get_position (scene->game);
  MgCell cursor = mg_cell_grid_get_cursor (scene->cells);
  MgPoint point = middle_of (cursor);
  int piece = mg_position_get_piece_at (position, cursor.x, cursor.y);

  if (is_holding (scene) || piece == MG_NO_PIECE)
    {
      mg_game_place_at (scene->game, point);
      return;
    }

  MgFit fit = mg_position_get_fit (position, piece);

  mg_game_pick (scene->game, piece, (MgPoint){ point.x - fit.x, point.y - fit.y }, point);
}

static void
piece_focused_cb (MgScene *scene, guint piece)
{
  mg_game_select (scene->game, (int) piece);
}

/* A piece is held by its first tile in reading order, which its description makes plain. */
static void
piece_activated_cb (MgScene *scene, guint piece)
{
  MgFit fit = mg_position_get_fit (mg_game_get_position (scene->game), piece);
  const MgTile *first = mg_level_get_shape (mg_game_get_level (scene->game), fit)->tiles;
  MgPoint point = middle_of (mg_cell_grid_get_cursor (scene->cells));

  gtk_widget_grab_focus (GTK_WIDGET (scene->cells));
  mg_game_pick (scene->game, piece, middle_of ((MgCell){ first->x, first->y }), point);
  mg_game_move_hand (scene->game, point, FALSE);
}

static void
board_left_cb (MgScene *scene)
{
  mg_game_cancel (scene->game);
}

void
mg_keyboard_input_attach (MgScene *scene)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (scene->cells, "cursor-moved", G_CALLBACK (cursor_moved_cb), scene);
  g_signal_connect_swapped (scene->cells, "cell-activated", G_CALLBACK (cell_activated_cb), scene);
  g_signal_connect_swapped (scene->tray, "piece-focused", G_CALLBACK (piece_focused_cb), scene);
  g_signal_connect_swapped (scene->tray, "piece-activated", G_CALLBACK (piece_activated_cb), scene);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (board_left_cb), scene);
  gtk_widget_add_controller (GTK_WIDGET (scene->cells), focus);
}
