/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-rule-caption.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-glaze.h"
#include "mg-rule-text.h"
#include "mg-settings.h"
#include "mg-widget-util.h"

#define KEY "rules-met"

struct _MgRuleCaption
{
  GtkBox parent_instance;

  GSettings *settings;
  MgGame *game;

  GtkLabel *text;
  GtkWidget *dismiss;
};

G_DEFINE_FINAL_TYPE (MgRuleCaption, mg_rule_caption, GTK_TYPE_BOX)

typedef struct
{
  const char *name; /* in the setting */
  const char *text;
} Lesson;

/* The rules of the first format have lessons of their own. */
static GArray *
list_unmet (MgRuleCaption *self)
{
  g_auto (GStrv) met = g_settings_get_strv (self->settings, KEY);
  const MgLevel *level = mg_game_get_level (self->game);
  GArray *unmet = g_array_new (FALSE, FALSE, sizeof (Lesson));
  Lesson raw = { "raw-colors",
                 _ ("These glazes are raw: a win fires them to their true colours.") };

  for (const MgRuleClass *const *klass = mg_rule_classes;
       klass < mg_rule_classes + MG_N_RULE_CLASSES; klass++)
    if ((*klass)->version > 1 && !g_strv_contains ((const char *const *) met, (*klass)->name) &&
        mg_rule_set_get (level->rules, *klass, NULL) != NULL)
      g_array_append_vals (unmet, &(Lesson){ (*klass)->name, mg_rule_text_get_caption (*klass) },
                           1);

  if (!g_strv_contains ((const char *const *) met, raw.name) && mg_glaze_is_played_raw (level))
    g_array_append_val (unmet, raw);

  return unmet;
}

/* The lesson on a rule has that rule's caption for its description. */
static gboolean
is_described (MgRuleCaption *self, const char *text)
{
  const char *description = mg_game_get_level (self->game)->spec->description;

  return description != NULL && g_str_equal (_ (description), text);
}

static void
update (MgRuleCaption *self)
{
  g_autoptr (GArray) unmet = list_unmet (self);
  const char *text = unmet->len > 0 ? g_array_index (unmet, Lesson, 0).text : "";

  gtk_label_set_text (self->text, text);
  mg_compat_describe (self->dismiss, text);
  gtk_widget_set_visible (GTK_WIDGET (self), unmet->len > 0 && !is_described (self, text));
  mg_label_read_out (self->text);
}

/* Up to @most of the unmet rules. */
static void
remember (MgRuleCaption *self, guint most)
{
  g_autoptr (GArray) unmet = list_unmet (self);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (self->settings, KEY);

  g_strv_builder_addv (builder, (const char **) before);
  for (guint i = 0; i < MIN (most, unmet->len); i++)
    g_strv_builder_add (builder, g_array_index (unmet, Lesson, i).name);

  g_auto (GStrv) met = g_strv_builder_end (builder);

  if (unmet->len > 0)
    g_settings_set_strv (self->settings, KEY, (const char *const *) met);
}

static void
dismiss_clicked_cb (MgRuleCaption *self)
{
  remember (self, 1);
  update (self);
}

static void
solved_cb (MgRuleCaption *self)
{
  remember (self, MG_N_RULE_CLASSES);
  update (self);
}

static void
mg_rule_caption_dispose (GObject *object)
{
  MgRuleCaption *self = MG_RULE_CAPTION (object);

  mg_observe (&self->game, NULL, self, NULL);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (mg_rule_caption_parent_class)->dispose (object);
}

static void
mg_rule_caption_class_init (MgRuleCaptionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_rule_caption_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-rule-caption.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRuleCaption, text);
  gtk_widget_class_bind_template_child (widget_class, MgRuleCaption, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_clicked_cb);
}

static void
mg_rule_caption_init (MgRuleCaption *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = mg_settings_new ();
}

void
mg_rule_caption_set_game (MgRuleCaption *self, MgGame *game)
{
  mg_observe (&self->game, game, self, NULL);
  mg_listen (self, game, "notify::solved", solved_cb);
  update (self);
}
