/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-piece-tools.h"

#include "mg-widget-util.h"

#define WORTH_SORTING 9 /* pieces */

struct _MgPieceTools
{
  GtkBox parent_instance;

  MgGame *game;
  GtkWidget *target; /* the button that the piece in hand is over */

  GtkWidget *flip;
  GtkWidget *sort;
};

G_DEFINE_FINAL_TYPE (MgPieceTools, mg_piece_tools, GTK_TYPE_BOX)

static void
changed_cb (MgPieceTools *self)
{
  if (!mg_hand_is_holding (mg_game_get_hand (self->game)))
    {
      gtk_widget_remove_css_class (GTK_WIDGET (self), "carrying");
      self->target = NULL;
    }
}

static void
mg_piece_tools_dispose (GObject *object)
{
  MgPieceTools *self = MG_PIECE_TOOLS (object);

  mg_observe (&self->game, NULL, self, NULL);

  G_OBJECT_CLASS (mg_piece_tools_parent_class)->dispose (object);
}

static void
mg_piece_tools_class_init (MgPieceToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_piece_tools_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-piece-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPieceTools, flip);
  gtk_widget_class_bind_template_child (widget_class, MgPieceTools, sort);
}

static void
mg_piece_tools_init (MgPieceTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_piece_tools_set_game (MgPieceTools *self, MgGame *game)
{
  mg_observe (&self->game, game, self, G_CALLBACK (changed_cb));
  gtk_widget_set_visible (self->flip, mg_game_get_level (game)->flip);
  gtk_widget_set_visible (self->sort, mg_game_get_level (game)->n_pieces >= WORTH_SORTING);
  changed_cb (self);
}

gboolean
mg_piece_tools_carry_over (MgPieceTools *self, GtkWidget *widget)
{
  GtkWidget *button = widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) : NULL;
  GtkWidget *before = self->target;

  gtk_widget_add_css_class (GTK_WIDGET (self), "carrying");
  self->target = button != NULL && gtk_widget_has_css_class (button, "turn-target") ? button : NULL;
  if (self->target != NULL && self->target != before)
    gtk_widget_activate_action (button, gtk_actionable_get_action_name (GTK_ACTIONABLE (button)),
                                NULL);

  return self->target != NULL;
}
