/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-piece-tools.h"

#define WORTH_SORTING 9 /* pieces */

struct _MgPieceTools
{
  GtkBox parent_instance;

  GtkWidget *flip;
  GtkWidget *sort;
};

G_DEFINE_FINAL_TYPE (MgPieceTools, mg_piece_tools, GTK_TYPE_BOX)

static void
mg_piece_tools_class_init (MgPieceToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
  gtk_widget_set_visible (self->flip, mg_game_get_level (game)->flip);
  gtk_widget_set_visible (self->sort, mg_game_get_level (game)->n_pieces >= WORTH_SORTING);
}
