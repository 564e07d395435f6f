/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-play-page.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-table.h"
#include "mg-widget-util.h"

struct _MgPlayPage
{
  AdwBin parent_instance;

  MgGame *game;
  MgHinter *hinter;

  AdwWindowTitle *title;
  MgTable *table;
  GtkButton *hint_button;
};

G_DEFINE_FINAL_TYPE (MgPlayPage, mg_play_page, ADW_TYPE_BIN)

static MgGame *
get_game (GtkWidget *page)
{
  return MG_PLAY_PAGE (page)->game;
}

static void
undo_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_undo (get_game (page));
}

static void
redo_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_redo (get_game (page));
}

static void
restart_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_play (get_game (page), (MgMove){ MG_MOVE_RESTART });
}

static void
turn_left_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_turn (get_game (page), MG_TURN_LEFT, NULL);
}

static void
turn_right_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_turn (get_game (page), MG_TURN_RIGHT, NULL);
}

static void
flip_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_turn (get_game (page), MG_FLIPPED, NULL);
}

static void
return_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_game_return (get_game (page));
}

static void
hint_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  mg_hinter_press (MG_PLAY_PAGE (page)->hinter);
}

static void
cancel_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  MgPlayPage *self = MG_PLAY_PAGE (page);

  if (mg_hand_is_holding (mg_game_get_hand (self->game)))
    mg_game_cancel (self->game);
  else if (mg_hinter_get_stage (self->hinter) != MG_HINT_STAGE_NONE)
    mg_hinter_dismiss (self->hinter);
  else
    mg_game_select (self->game, MG_NO_PIECE);
}

static void
update_hint_button (MgPlayPage *self)
{
  static const char *const labels[] = {
    [MG_HINT_STAGE_NONE] =
        N_("Hint"), [MG_HINT_STAGE_THINKING] =
                         N_("Hint"), [MG_HINT_STAGE_WHERE] =
                                          N_("Why?"),
                                              /* Translators: the button that makes the move that a
                                                 hint has explained. Keep it short. */
                                              [MG_HINT_STAGE_WHY] = N_("Do It"),
                                              };

  gtk_button_set_label (self->hint_button, _(labels[mg_hinter_get_stage (self->hinter)]));
}

static void
update_actions (MgPlayPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  int piece = mg_game_get_selected (self->game);
  gboolean selected = piece != MG_NO_PIECE;
  gboolean out_of_tray =
      selected && (mg_position_is_placed (mg_game_get_position (self->game), piece) ||
                   mg_hand_is_holding (mg_game_get_hand (self->game)));

  gtk_widget_action_set_enabled (page, "game.undo", mg_game_can_undo (self->game));
  gtk_widget_action_set_enabled (page, "game.redo", mg_game_can_redo (self->game));
  gtk_widget_action_set_enabled (page, "game.restart", mg_game_can_undo (self->game));
  gtk_widget_action_set_enabled (page, "game.hint", !mg_game_get_solved (self->game));
  gtk_widget_action_set_enabled (page, "game.turn-left", selected);
  gtk_widget_action_set_enabled (page, "game.turn-right", selected);
  gtk_widget_action_set_enabled (page, "game.flip",
                                 selected && mg_game_get_level (self->game)->flip);
  gtk_widget_action_set_enabled (page, "game.return", out_of_tray);
}

static char *
make_subtitle (const MgLevel *level)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (level->spec->author != NULL)
    g_strv_builder_add (builder, level->spec->author);
  if (level->flip)
    g_strv_builder_add (builder, _("Pieces can be flipped"));

  g_auto (GStrv) parts = g_strv_builder_end (builder);

  return g_strjoinv (" · ", parts);
}

static void
mg_play_page_dispose (GObject *object)
{
  MgPlayPage *self = MG_PLAY_PAGE (object);

  g_clear_object (&self->hinter);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (mg_play_page_parent_class)->dispose (object);
}

static void
mg_play_page_class_init (MgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_play_page_dispose;

  g_type_ensure (MG_TYPE_TABLE);

  gtk_widget_class_install_action (widget_class, "game.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "game.redo", NULL, redo_action);
  gtk_widget_class_install_action (widget_class, "game.restart", NULL, restart_action);
  gtk_widget_class_install_action (widget_class, "game.turn-left", NULL, turn_left_action);
  gtk_widget_class_install_action (widget_class, "game.turn-right", NULL, turn_right_action);
  gtk_widget_class_install_action (widget_class, "game.flip", NULL, flip_action);
  gtk_widget_class_install_action (widget_class, "game.return", NULL, return_action);
  gtk_widget_class_install_action (widget_class, "game.hint", NULL, hint_action);
  gtk_widget_class_install_action (widget_class, "game.cancel", NULL, cancel_action);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, MgPlayPage, hint_button);
}

static void
mg_play_page_init (MgPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_play_page_set_game (MgPlayPage *self, MgGame *game)
{
  const MgLevel *level = mg_game_get_level (game);
  g_autofree char *subtitle = make_subtitle (level);
  g_autoptr (MgHinter) hinter = mg_hinter_new (game);

  mg_observe (&self->hinter, hinter, self, G_CALLBACK (update_hint_button));
  mg_observe (&self->game, game, self, G_CALLBACK (update_actions));
  mg_table_set_game (self->table, game, hinter);
  update_hint_button (self);
  adw_window_title_set_title (self->title, mg_describe_title (level));
  adw_window_title_set_subtitle (self->title, subtitle);
  update_actions (self);
}
