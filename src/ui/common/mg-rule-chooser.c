/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-rule-chooser.h"

#include <glib/gi18n.h>

#include "mg-rule-text.h"

/* "Surprise Me", and each class but that of the clues, which any level may show. */
#define N_OPTIONS MG_N_RULE_CLASSES

typedef struct
{
  MgRuleChoice bit;
  const char *name;
  GtkCheckButton *check;
} Option;

struct _MgRuleChooser
{
  AdwExpanderRow parent_instance;

  MgRuleChoice rules;
  Option options[N_OPTIONS];
};

G_DEFINE_FINAL_TYPE (MgRuleChooser, mg_rule_chooser, ADW_TYPE_EXPANDER_ROW)

enum
{
  PROP_RULES = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
show_rules (MgRuleChooser *self)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  for (const Option *option = self->options; option < self->options + N_OPTIONS; option++)
    {
      gboolean is_chosen = (self->rules & option->bit) != 0;

      gtk_check_button_set_active (option->check, is_chosen);
      if (is_chosen)
        g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", option->name);
    }

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self),
                                 summary->len > 0 ? summary->str : _ ("Plain Glazes"));
}

/* A surprise and a choice of one’s own exclude each other. */
static void
toggled_cb (GtkCheckButton *check, MgRuleChooser *self)
{
  const Option *option = self->options;

  while (option->check != check)
    option++;

  if (!gtk_check_button_get_active (check))
    mg_rule_chooser_set_rules (self, self->rules & ~option->bit);
  else if (option->bit == MG_RULE_CHOICE_SURPRISE)
    mg_rule_chooser_set_rules (self, option->bit);
  else
    mg_rule_chooser_set_rules (self, (self->rules & ~MG_RULE_CHOICE_SURPRISE) | option->bit);
}

static Option
add_option (MgRuleChooser *self, MgRuleChoice bit, const char *name, const char *caption)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", name,
                                    "subtitle", caption, "focusable", FALSE, NULL);

  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), GTK_WIDGET (row));
  g_signal_connect (check, "toggled", G_CALLBACK (toggled_cb), self);

  return (Option){ bit, name, GTK_CHECK_BUTTON (check) };
}

static void
mg_rule_chooser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RULES)
    g_value_set_uint (value, MG_RULE_CHOOSER (object)->rules);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mg_rule_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_RULES)
    mg_rule_chooser_set_rules (MG_RULE_CHOOSER (object), g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mg_rule_chooser_class_init (MgRuleChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mg_rule_chooser_get_property;
  object_class->set_property = mg_rule_chooser_set_property;

  properties[PROP_RULES] =
      g_param_spec_uint ("rules", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
mg_rule_chooser_init (MgRuleChooser *self)
{
  Option *option = self->options;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ ("Rules"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Rules"),
                                  -1);
  *option++ = add_option (self, MG_RULE_CHOICE_SURPRISE, _ ("Surprise Me"),
                          _ ("One or two of these rules, picked anew for each level."));
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    {
      const MgRuleClass *klass = mg_rule_classes[i];

      if (klass != &mg_rule_clue)
        *option++ = add_option (self, mg_rule_class_get_bit (klass), mg_rule_text_get_name (klass),
                                mg_rule_text_get_caption (klass));
    }
  show_rules (self);
}

MgRuleChoice
mg_rule_chooser_get_rules (MgRuleChooser *self)
{
  return self->rules;
}

void
mg_rule_chooser_set_rules (MgRuleChooser *self, MgRuleChoice rules)
{
  if (rules == self->rules)
    return;

  self->rules = rules;
  show_rules (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RULES]);
}
