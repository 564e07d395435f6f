/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-win-panel.h"

#include "mg-describe.h"

struct _MgWinPanel
{
  AdwBin parent_instance;

  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (MgWinPanel, mg_win_panel, ADW_TYPE_BIN)

static void
mg_win_panel_class_init (MgWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-win-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, title);
}

static void
mg_win_panel_init (MgWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_win_panel_set_game (MgWinPanel *self, MgGame *game)
{
  gtk_label_set_text (self->title, mg_describe_title (mg_game_get_level (game)));
}
