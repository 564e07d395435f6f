/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-player-row.h"

#include <glib/gi18n.h>

#include "mg-race-text.h"
#include "mg-widget-util.h"

struct _MgRacePlayerRow
{
  GtkListBoxRow parent_instance;

  MgRaceHost *host;
  guint seat;
  GSimpleActionGroup *actions;

  AdwAvatar *avatar;
  GtkLabel *name;
  GtkLabel *detail;
  GtkLabel *badge;
  GtkLabel *score;
  GtkWidget *options;
};

G_DEFINE_FINAL_TYPE (MgRacePlayerRow, mg_race_player_row, GTK_TYPE_LIST_BOX_ROW)

static void
handicap_action (GSimpleAction *action, GVariant *handicap, gpointer row)
{
  MgRacePlayerRow *self = row;

  if (self->host != NULL)
    mg_race_host_set_handicap (self->host, self->seat, g_variant_get_uint32 (handicap));
}

static void
remove_action (GSimpleAction *action, GVariant *parameter, gpointer row)
{
  MgRacePlayerRow *self = row;

  mg_race_host_remove (self->host, self->seat);
}

static void
mg_race_player_row_dispose (GObject *object)
{
  MgRacePlayerRow *self = MG_RACE_PLAYER_ROW (object);

  g_clear_object (&self->host);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (mg_race_player_row_parent_class)->dispose (object);
}

static void
mg_race_player_row_class_init (MgRacePlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_race_player_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, detail);
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, badge);
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, score);
  gtk_widget_class_bind_template_child (widget_class, MgRacePlayerRow, options);
}

static void
mg_race_player_row_init (MgRacePlayerRow *self)
{
  static const GActionEntry actions[] = {
    { "handicap", NULL, "u", "uint32 0", handicap_action },
    { "remove", remove_action },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "player", G_ACTION_GROUP (self->actions));
}

static GSimpleAction *
get_action (MgRacePlayerRow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static char *
make_detail (const MgRacePlayer *player, gboolean own, gboolean in_lobby)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *finish = player->rank > 0 ? mg_race_text_finish (player) : NULL;

  if (own)
    g_strv_builder_add (builder, _ ("You"));
  if (!in_lobby)
    g_strv_builder_add (builder, finish != NULL ? finish : _ ("Did not finish"));
  if (player->presence != MG_RACE_PRESENCE_HERE)
    g_strv_builder_add (builder, _ ("Away"));
  if (player->handicap > 0)
    g_strv_builder_add (builder, _ ("Extra clues"));

  g_auto (GStrv) parts = g_strv_builder_end (builder);

  return g_strjoinv (" · ", parts);
}

static char *
make_badge (const MgRacePlayer *player, guint seat, gboolean in_lobby)
{
  if (!in_lobby)
    return player->points > 0 ? g_strdup_printf ("+%u", player->points) : g_strdup ("");
  if (seat == MG_RACE_HOST_SEAT)
    return g_strdup (_ ("Host"));

  return g_strdup (player->ready ? _ ("Ready") : _ ("Not Ready"));
}

static void
take_optional_text (GtkLabel *label, char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
  mg_label_take_text (label, text);
}

void
mg_race_player_row_show (MgRacePlayerRow *self, MgRace *race, MgRaceHost *host, guint seat)
{
  const MgRaceState *state = mg_race_get_state (race);
  const MgRacePlayer *player = &state->players[seat];
  gboolean in_lobby = state->phase == MG_RACE_PHASE_LOBBY;

  /* An open menu must not come to act on another player. */
  if (seat != self->seat)
    gtk_menu_button_popdown (GTK_MENU_BUTTON (self->options));
  g_set_object (&self->host, host);
  self->seat = seat;

  adw_avatar_set_text (self->avatar, player->name);
  gtk_label_set_text (self->name, player->name);
  take_optional_text (self->detail,
                      make_detail (player, seat == mg_race_get_seat (race), in_lobby));
  take_optional_text (self->badge, make_badge (player, seat, in_lobby));
  take_optional_text (self->score,
                      in_lobby ? g_strdup ("") : g_strdup_printf ("%u", player->score));
  mg_widget_set_css_class (GTK_WIDGET (self->badge), "good", !in_lobby || player->ready);

  gtk_widget_set_visible (self->options, host != NULL && !mg_race_state_is_over (state));
  mg_widget_take_name (self->options, g_strdup_printf (_ ("Options for %s"), player->name));
  g_simple_action_set_state (get_action (self, "handicap"),
                             g_variant_new_uint32 (player->handicap));
  g_simple_action_set_enabled (get_action (self, "remove"),
                               host != NULL && in_lobby && seat != MG_RACE_HOST_SEAT);
}
