/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-new-game.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-generate-task.h"
#include "mg-number-row.h"
#include "mg-rule-chooser.h"
#include "mg-settings.h"
#include "mg-widget-util.h"

struct _MgNewGame
{
  AdwBin parent_instance;

  GSettings *settings;
  GCancellable *generating;

  GtkLabel *explanation;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  MgRuleChooser *chooser;
  GtkLabel *problem;
  GtkWidget *start;
};

G_DEFINE_FINAL_TYPE (MgNewGame, mg_new_game, ADW_TYPE_BIN)

static guint generated_signal;

static MgGrade
get_grade (MgNewGame *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "new-game-grade");

  return mg_grade_from_string (name);
}

static void
stop_generating (MgNewGame *self)
{
  mg_clear_cancellable (&self->generating);
  gtk_button_set_label (GTK_BUTTON (self->start), _ ("_Start"));
}

static void
choice_changed_cb (MgNewGame *self)
{
  static const char *const explanations[MG_N_GRADES] = {
    [MG_GRADE_EASY] = N_ ("There is always a piece or a cell with just one possibility"),
    [MG_GRADE_MEDIUM] = N_ ("Rule out a move by the gap it would leave"),
    [MG_GRADE_HARD] = N_ ("Follow a move through to where it fails"),
    [MG_GRADE_EXPERT] = N_ ("Weigh up to six moves and follow each one through"),
  };

  stop_generating (self);
  gtk_label_set_text (self->explanation, _ (explanations[get_grade (self)]));
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

static void
generated_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = mg_generate_finish (result, &error);
  MgNewGame *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_generating (self);
  if (level == NULL)
    {
      gtk_label_set_text (self->problem, error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
      return;
    }

  g_signal_emit (self, generated_signal, 0, level);
  mg_compat_close_dialog (GTK_WIDGET (self));
}

static void
start_clicked_cb (MgNewGame *self)
{
  if (!mg_number_row_take_typing (self) || self->generating != NULL)
    return;

  /* In a field, a held mnemonic would repeat. */
  gtk_widget_grab_focus (self->start);

  MgRecipe recipe = {
    .width = g_settings_get_int (self->settings, "new-game-width"),
    .height = g_settings_get_int (self->settings, "new-game-height"),
    .grade = get_grade (self),
    .rules = mg_rule_chooser_get_rules (self->chooser),
    .seed = (guint64) g_random_int () << 32 | g_random_int (),
  };

  self->generating = g_cancellable_new ();
  gtk_button_set_label (GTK_BUTTON (self->start), _ ("Cutting Pieces…"));
  mg_generate_async (&recipe, self->generating, generated_cb, self);
}

static void
map_cb (MgNewGame *self)
{
  gtk_widget_grab_focus (self->start);
}

static void
mg_new_game_dispose (GObject *object)
{
  MgNewGame *self = MG_NEW_GAME (object);

  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mg_new_game_parent_class)->dispose (object);
}

static void
mg_new_game_class_init (MgNewGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_new_game_dispose;

  generated_signal = g_signal_new ("generated", MG_TYPE_NEW_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MG_TYPE_NUMBER_ROW);
  g_type_ensure (MG_TYPE_RULE_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-new-game.ui");
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, explanation);
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, columns);
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, rows);
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, chooser);
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, problem);
  gtk_widget_class_bind_template_child (widget_class, MgNewGame, start);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_generating);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
}

static void
mg_new_game_init (MgNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
read_rules (GValue *value, GVariant *setting, gpointer user_data)
{
  MgRuleChoice rules;
  g_autofree char *unknown = mg_rule_choice_parse (g_variant_get_string (setting, NULL), &rules);

  g_value_set_uint (value, rules);
  return unknown == NULL;
}

static GVariant *
write_rules (const GValue *value, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_take_string (mg_rule_choice_to_string (g_value_get_uint (value)));
}

GtkWidget *
mg_new_game_new (GSettings *settings)
{
  MgNewGame *self = g_object_new (MG_TYPE_NEW_GAME, NULL);

  self->settings = g_object_ref (settings);
  mg_settings_offer (settings, "new-game-grade", GTK_WIDGET (self));
  g_settings_bind (settings, "new-game-width", self->columns, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "new-game-height", self->rows, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "new-game-rules", self->chooser, "rules",
                                G_SETTINGS_BIND_DEFAULT, read_rules, write_rules, NULL, NULL);
  mg_listen (self, settings, "changed", choice_changed_cb);
  choice_changed_cb (self);

  return GTK_WIDGET (self);
}
