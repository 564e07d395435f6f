/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-progress-line.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-widget-util.h"

struct _MgProgressLine
{
  GtkBox parent_instance;

  MgGame *game;

  GtkLabel *correct;
  GtkLabel *placed;
  GtkLabel *incorrect;
  GtkLabel *to_place;
  GtkWidget *rewind;
};

G_DEFINE_FINAL_TYPE (MgProgressLine, mg_progress_line, GTK_TYPE_BOX)

static void
show_count (GtkLabel *label, char *text, guint count)
{
  GtkWidget *group = gtk_widget_get_parent (GTK_WIDGET (label));

  mg_label_take_text (label, text);
  mg_widget_set_css_class (group, "none", count == 0);
}

/* Takes the place of the counts, which would be incomplete. */
static void
show_doubt (MgProgressLine *self, gboolean stumped)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->incorrect)), !stumped);
  gtk_widget_set_visible (self->rewind, stumped);
  if (stumped)
    gtk_label_set_text (self->to_place, _ ("Right or wrong? Not known yet"));
}

static void
update (MgProgressLine *self)
{
  guint correct = mg_game_count_verdicts (self->game, MG_VERDICT_CORRECT);
  guint incorrect = mg_game_count_verdicts (self->game, MG_VERDICT_INCORRECT);
  const MgPosition *position = mg_game_get_position (self->game);
  gboolean stumped = mg_game_is_stumped (self->game);
  gboolean guided = mg_game_is_guided (self->game);

  show_count (self->correct,
              g_strdup_printf (ngettext ("%u correct", "%u correct", correct), correct), correct);
  show_count (self->incorrect,
              g_strdup_printf (ngettext ("%u incorrect", "%u incorrect", incorrect), incorrect),
              incorrect);
  show_count (self->to_place, mg_describe_remaining (position), mg_position_count_empty (position));
  mg_label_take_text (self->placed,
                      mg_describe_placed (mg_position_get_n_placed (position) - incorrect, 0));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->correct)), guided && !stumped);
  gtk_widget_set_visible (GTK_WIDGET (self->placed), !guided);
  show_doubt (self, stumped);
}

static void
mg_progress_line_dispose (GObject *object)
{
  MgProgressLine *self = MG_PROGRESS_LINE (object);

  g_clear_object (&self->game);

  G_OBJECT_CLASS (mg_progress_line_parent_class)->dispose (object);
}

static void
mg_progress_line_class_init (MgProgressLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_progress_line_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-progress-line.ui");
  gtk_widget_class_bind_template_child (widget_class, MgProgressLine, correct);
  gtk_widget_class_bind_template_child (widget_class, MgProgressLine, placed);
  gtk_widget_class_bind_template_child (widget_class, MgProgressLine, incorrect);
  gtk_widget_class_bind_template_child (widget_class, MgProgressLine, to_place);
  gtk_widget_class_bind_template_child (widget_class, MgProgressLine, rewind);
}

static void
mg_progress_line_init (MgProgressLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_progress_line_set_game (MgProgressLine *self, MgGame *game)
{
  mg_observe (&self->game, game, self, G_CALLBACK (update));
  update (self);
}
