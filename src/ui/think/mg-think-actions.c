/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-think-actions.h"

#include "mg-widget-util.h"

static MgThinker *
get_thinker (gpointer actions)
{
  return g_object_get_data (actions, "thinker");
}

static void
set_enabled (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

static void
update (GActionMap *actions)
{
  MgThinker *thinker = get_thinker (actions);
  MgGame *game = mg_thinker_get_game (thinker);
  MgChecker *checker = mg_thinker_get_checker (thinker);
  MgThinkTools allowed = mg_game_get_solved (game) ? 0 : mg_thinker_get_allowed (thinker);
  MgThinkTools open = mg_thinker_get_open (thinker);
  gboolean holding = mg_hand_is_holding (mg_game_get_hand (game));
  gboolean supposing = mg_game_is_supposing (game);
  gboolean way = mg_thinker_shows_way (thinker) && !holding;
  gboolean ways = way && mg_thinker_get_ways (thinker)->n_ways > 1;

  set_state (actions, "ways", g_variant_new_boolean (open == MG_THINK_WAYS));
  set_state (actions, "notes", g_variant_new_boolean (open == MG_THINK_NOTES));
  set_state (actions, "brush", g_variant_new_byte (mg_thinker_get_brush (thinker)));

  set_enabled (actions, "ways", (allowed & MG_THINK_WAYS) != 0);
  set_enabled (actions, "previous-way", ways);
  set_enabled (actions, "next-way", ways);
  set_enabled (actions, "cross-way", way);
  set_enabled (actions, "play-way", way);
  set_enabled (actions, "notes", (allowed & MG_THINK_NOTES) != 0);
  set_enabled (actions, "suppose", (allowed & MG_THINK_SUPPOSE) && !supposing && !holding);
  set_enabled (actions, "keep", supposing);
  set_enabled (actions, "discard", supposing);
  set_enabled (actions, "rule-out",
               (allowed & MG_THINK_WAYS) && mg_thinker_count_supposed (thinker) > 0);
  set_enabled (actions, "check", mg_checker_can_press (checker));
  set_enabled (
      actions, "close",
      !holding && (open != MG_THINK_NONE || mg_checker_get_stage (checker) != MG_CHECK_STAGE_NONE));
  set_enabled (actions, "uninspect", !holding && mg_thinker_get_cell (thinker) != NULL);
}

static void
ways_action (GSimpleAction *action, GVariant *open, gpointer actions)
{
  mg_thinker_open (get_thinker (actions), g_variant_get_boolean (open) ? MG_THINK_WAYS : 0);
}

static void
previous_way_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_step_way (get_thinker (actions), -1);
}

static void
next_way_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_step_way (get_thinker (actions), 1);
}

static void
cross_way_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_cross_way (get_thinker (actions));
}

static void
play_way_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_play_way (get_thinker (actions));
}

static void
notes_action (GSimpleAction *action, GVariant *open, gpointer actions)
{
  mg_thinker_open (get_thinker (actions), g_variant_get_boolean (open) ? MG_THINK_NOTES : 0);
}

static void
brush_action (GSimpleAction *action, GVariant *brush, gpointer actions)
{
  mg_thinker_set_brush (get_thinker (actions), g_variant_get_byte (brush));
}

static void
suppose_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_suppose (get_thinker (actions));
}

static void
keep_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_play (mg_thinker_get_game (get_thinker (actions)), (MgMove){ MG_MOVE_KEEP });
}

static void
discard_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_game_play (mg_thinker_get_game (get_thinker (actions)), (MgMove){ MG_MOVE_DISCARD });
}

static void
rule_out_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_rule_out (get_thinker (actions));
}

static void
check_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_open (get_thinker (actions), MG_THINK_NONE);
  mg_checker_press (mg_thinker_get_checker (get_thinker (actions)));
}

static void
close_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  MgThinker *thinker = get_thinker (actions);

  if (mg_thinker_get_open (thinker) != MG_THINK_NONE)
    mg_thinker_open (thinker, MG_THINK_NONE);
  else
    mg_checker_dismiss (mg_thinker_get_checker (thinker));
}

static void
uninspect_action (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  mg_thinker_inspect (get_thinker (actions), NULL);
}

GSimpleActionGroup *
mg_think_actions_new (MgThinker *thinker)
{
  static const GActionEntry entries[] = {
    { "ways", NULL, NULL, "false", ways_action },
    { "previous-way", previous_way_action },
    { "next-way", next_way_action },
    { "cross-way", cross_way_action },
    { "play-way", play_way_action },
    { "notes", NULL, NULL, "false", notes_action },
    { "brush", NULL, "y", "byte 0", brush_action },
    { "suppose", suppose_action },
    { "keep", keep_action },
    { "discard", discard_action },
    { "rule-out", rule_out_action },
    { "check", check_action },
    { "close", close_action },
    { "uninspect", uninspect_action },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_object_set_data_full (G_OBJECT (actions), "thinker", g_object_ref (thinker), g_object_unref);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), actions);
  mg_listen (actions, thinker, "changed", update);
  update (actions);

  return G_SIMPLE_ACTION_GROUP (actions);
}

/* An inspection is too slight to use Escape up. */
static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  g_autoptr (GtkShortcutAction) close = gtk_named_action_new ("think.close");

  if (gtk_shortcut_action_activate (close, 0, widget, NULL))
    return GDK_EVENT_STOP;

  gtk_widget_activate_action (widget, "think.uninspect", NULL);
  return GDK_EVENT_PROPAGATE;
}

static GtkShortcutController *
add_controller (GtkWidget *widget, GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (widget, controller);

  return GTK_SHORTCUT_CONTROLLER (controller);
}

void
mg_think_actions_add_shortcuts (GtkWidget *widget)
{
  static const char *const keys[][2] = {
    { "think.ways", "w" },          { "think.previous-way", "comma" },
    { "think.next-way", "period" }, { "think.cross-way", "x" },
    { "think.play-way", "l" },      { "think.notes", "n" },
    { "think.suppose", "s" },       { "think.keep", "k" },
    { "think.discard", "d" },       { "think.rule-out", "<Shift>d" },
    { "think.check", "c" },
  };
  GtkShortcutController *controller = add_controller (widget, GTK_PHASE_BUBBLE);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][1]),
                                      gtk_named_action_new (keys[i][0])));

  /* Captured, so that it comes before the game's own Escape. */
  gtk_shortcut_controller_add_shortcut (
      add_controller (widget, GTK_PHASE_CAPTURE),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (escape_cb, NULL, NULL)));
}
