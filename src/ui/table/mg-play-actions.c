/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-play-actions.h"

#include "mg-widget-util.h"

/* NULL where the game has neither hints nor a score. */
static MgSession *
get_session (gpointer actions)
{
  return g_object_get_data (actions, "session");
}

static MgGame *
get_game (gpointer actions)
{
  return g_object_get_data (actions, "game");
}

static gboolean
is_scored (gpointer actions)
{
  return get_session (actions) != NULL && mg_session_is_finished (get_session (actions));
}

static void
set_enabled (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
update (GActionMap *actions)
{
  MgGame *game = get_game (actions);
  MgModeRules rules = mg_mode_get_rules (mg_game_get_mode (game));
  g_autoptr (GVariant) paused = g_action_group_get_action_state (G_ACTION_GROUP (actions), "pause");
  gboolean playing =
      !g_variant_get_boolean (paused) && (rules.reopening || !mg_game_get_solved (game));
  int piece = mg_game_get_selected (game);
  gboolean selected = playing && piece != MG_NO_PIECE;
  gboolean in_tray = selected && !mg_position_is_placed (mg_game_get_position (game), piece) &&
                     !mg_hand_is_holding (mg_game_get_hand (game));

  set_enabled (actions, "undo", playing && mg_game_can_undo (game));
  set_enabled (actions, "redo", playing && mg_game_can_redo (game));
  set_enabled (actions, "rewind", playing && mg_game_is_stumped (game));
  set_enabled (actions, "restart", playing && (mg_game_can_undo (game) || is_scored (actions)));
  set_enabled (actions, "hint", rules.hints && playing && !mg_game_get_solved (game));
  set_enabled (actions, "pause", rules.pause && !mg_game_get_solved (game));
  set_enabled (actions, "turn-left", selected);
  set_enabled (actions, "turn-right", selected);
  set_enabled (actions, "flip", selected && mg_game_get_level (game)->flip);
  set_enabled (actions, "sort", playing);
  set_enabled (actions, "move-earlier", in_tray);
  set_enabled (actions, "move-later", in_tray);
  set_enabled (actions, "return", selected && !in_tray);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_undo (get_game (actions));
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_redo (get_game (actions));
}

static void
rewind_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_rewind (get_game (actions));
}

/* An attempt that has been scored is over, so restarting it begins another. */
static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  if (is_scored (actions))
    mg_session_play_again (get_session (actions));
  else
    mg_game_play (get_game (actions), (MgMove){ MG_MOVE_RESTART });
}

static void
turn_left_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_turn (get_game (actions), MG_TURN_LEFT, NULL);
}

static void
turn_right_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_turn (get_game (actions), MG_TURN_RIGHT, NULL);
}

static void
flip_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_turn (get_game (actions), MG_FLIPPED, NULL);
}

static void
return_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_return (get_game (actions));
}

static void
sort_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  static const char *const names[] = {
    [MG_TRAY_AS_DEALT] = "dealt",
    [MG_TRAY_BY_SIZE] = "size",
    [MG_TRAY_BY_SHAPE] = "shape",
    [MG_TRAY_BY_GLAZE] = "glaze",
  };

  for (MgTraySort sort = 0; sort < G_N_ELEMENTS (names); sort++)
    if (g_str_equal (g_variant_get_string (parameter, NULL), names[sort]))
      mg_game_sort_tray (get_game (actions), sort);
}

static void
move_earlier_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_shift_in_tray (get_game (actions), mg_game_get_selected (get_game (actions)), -1);
}

static void
move_later_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_shift_in_tray (get_game (actions), mg_game_get_selected (get_game (actions)), 1);
}

static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_hinter_press (mg_session_get_hinter (get_session (actions)));
}

static void
cancel_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  MgGame *game = get_game (actions);
  MgSession *session = get_session (actions);
  MgHinter *hinter = session != NULL ? mg_session_get_hinter (session) : NULL;

  if (mg_hand_is_holding (mg_game_get_hand (game)))
    mg_game_cancel (game);
  else if (hinter != NULL && mg_hinter_get_stage (hinter) != MG_HINT_STAGE_NONE)
    mg_hinter_dismiss (hinter);
  else
    mg_game_select (game, MG_NO_PIECE);
}

static void
pause_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_cancel (get_game (actions));
  g_simple_action_set_state (action, parameter);
  update (actions);
}

static GSimpleActionGroup *
make_actions (MgGame *game, MgSession *session)
{
  static const GActionEntry entries[] = {
    { "cancel", cancel_action },
    { "flip", flip_action },
    { "hint", hint_action },
    { "pause", NULL, NULL, "false", pause_action },
    { "redo", redo_action },
    { "restart", restart_action },
    { "return", return_action },
    { "rewind", rewind_action },
    { "turn-left", turn_left_action },
    { "turn-right", turn_right_action },
    { "undo", undo_action },
    { "sort", sort_action, "s" },
    { "move-earlier", move_earlier_action },
    { "move-later", move_later_action },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_object_set_data_full (G_OBJECT (actions), "game", g_object_ref (game), g_object_unref);
  if (session != NULL)
    g_object_set_data_full (G_OBJECT (actions), "session", g_object_ref (session), g_object_unref);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), actions);
  mg_listen (actions, game, "changed", update);
  update (actions);

  return G_SIMPLE_ACTION_GROUP (actions);
}

GSimpleActionGroup *
mg_play_actions_new (MgSession *session)
{
  return make_actions (mg_session_get_game (session), session);
}

GSimpleActionGroup *
mg_play_actions_new_for_race (MgGame *game)
{
  return make_actions (game, NULL);
}

void
mg_play_actions_add_shortcuts (GtkWidget *widget)
{
  static const char *const keys[][2] = {
    { "game.hint", "h" },
    { "game.pause", "p|Pause" },
    { "game.cancel", "Escape" },
    { "game.undo", "<Control>z" },
    { "game.redo", "<Control><Shift>z|<Control>y" },
    { "game.restart", "<Control>r" },
    { "game.turn-right", "r" },
    { "game.turn-left", "<Shift>r" },
    { "game.flip", "f" },
    { "game.return", "Delete|BackSpace" },
    { "game.move-earlier", "<Control><Shift>Left" },
    { "game.move-later", "<Control><Shift>Right" },
  };
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][1]),
                                      gtk_named_action_new (keys[i][0])));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}
