/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-keyboard-input.h"

#include <glib/gi18n.h>

#include "mg-think-text.h"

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
    {
      mg_game_move_hand (scene->game, middle_of (cursor), FALSE);
      return;
    }

  mg_game_select (scene->game, mg_position_get_piece_at (mg_game_get_position (scene->game),
                                                         cursor.x, cursor.y));
  mg_thinker_inspect (scene->thinker, &cursor);
}

/* The cursor has inspected the cell already, so this says aloud what the tray shows. */
static void
activate_empty_cell (MgScene *scene, MgCell cell)
{
  MgThinker *thinker = scene->thinker;
  MgThinkTools open = mg_thinker_get_open (thinker);

  if (open == MG_THINK_NOTES && mg_note_is_of_edge (mg_thinker_get_brush (thinker)))
    {
      mg_announcer_take (scene->announcer,
                         g_strdup (_ ("Press Shift and an arrow to note an edge.")));
      return;
    }

  if (open == MG_THINK_NONE)
    mg_thinker_inspect (thinker, NULL);
  if (!mg_thinker_tap (thinker, middle_of (cell)))
    mg_game_place_at (scene->game, middle_of (cell));
  else if (open == MG_THINK_NONE && mg_thinker_get_cell (thinker) != NULL)
    mg_announcer_take (scene->announcer, mg_think_text_inspection (thinker));
}

static void
cell_activated_cb (MgScene *scene)
{
  const MgPosition *position = mg_game_get_position (scene->game);
  MgCell cursor = mg_cell_grid_get_cursor (scene->cells);
  MgPoint point = middle_of (cursor);
  int piece = mg_position_get_piece_at (position, cursor.x, cursor.y);

  if (is_holding (scene))
    mg_game_place_at (scene->game, point);
  else if (piece == MG_NO_PIECE)
    activate_empty_cell (scene, cursor);
  else
    {
      MgFit fit = mg_position_get_fit (position, piece);

      mg_game_pick (scene->game, piece, (MgPoint){ point.x - fit.x, point.y - fit.y }, point);
    }
}

/* An edge goes from nothing to a seam, to a join, and back to nothing. */
static void
cycle_edge (MgScene *scene, MgCell step)
{
  MgNoteSpot spot = mg_note_spot_for_edge (mg_cell_grid_get_cursor (scene->cells), step);
  MgNote note = mg_pencil_get_note (mg_game_get_pencil (scene->game), spot);

  mg_thinker_toggle_note (scene->thinker, spot, note == MG_NOTE_NONE ? MG_NOTE_SEAM : MG_NOTE_JOIN);
}

static void
note_glaze (MgScene *scene, guint nth)
{
  const char *palette = mg_thinker_get_palette (scene->thinker);

  if (nth >= strlen (palette) || mg_note_is_of_edge (palette[nth]))
    return;

  mg_thinker_set_brush (scene->thinker, palette[nth]);
  mg_thinker_toggle_note (scene->thinker, (MgNoteSpot){ mg_cell_grid_get_cursor (scene->cells) },
                          palette[nth]);
}

static gboolean
notes_key_cb (MgScene *scene, guint key, guint keycode, GdkModifierType modifiers)
{
  MgCell step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  gunichar digit = gdk_keyval_to_unicode (key);

  if (mg_thinker_get_open (scene->thinker) != MG_THINK_NOTES || is_holding (scene))
    return GDK_EVENT_PROPAGATE;

  if (digit >= '1' && digit <= '9')
    note_glaze (scene, digit - '1');
  else if ((step.x != 0 || step.y != 0) && (modifiers & GDK_SHIFT_MASK))
    cycle_edge (scene, step);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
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

  /* First, since this may move the cursor into sight. */
  gtk_widget_grab_focus (GTK_WIDGET (scene->cells));

  MgPoint point = middle_of (mg_cell_grid_get_cursor (scene->cells));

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
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (scene->cells, "cursor-moved", G_CALLBACK (cursor_moved_cb), scene);
  g_signal_connect_swapped (scene->cells, "cell-activated", G_CALLBACK (cell_activated_cb), scene);
  g_signal_connect_swapped (scene->tray, "piece-focused", G_CALLBACK (piece_focused_cb), scene);
  g_signal_connect_swapped (scene->tray, "piece-activated", G_CALLBACK (piece_activated_cb), scene);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (board_left_cb), scene);
  gtk_widget_add_controller (GTK_WIDGET (scene->cells), focus);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (notes_key_cb), scene);
  gtk_widget_add_controller (GTK_WIDGET (scene->cells), keys);
}
