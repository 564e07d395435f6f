/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-think-bar.h"

#include <glib/gi18n.h>

#include "mg-brush.h"
#include "mg-click-guard.h"
#include "mg-settings.h"
#include "mg-think-text.h"
#include "mg-widget-util.h"

#define KEY "tools-met"

struct _MgThinkBar
{
  GtkBox parent_instance;

  MgThinker *thinker;
  MgThinkTools offered;

  GtkStack *top;
  GtkWidget *idle;
  GtkWidget *message;
  GtkLabel *text;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *close;

  GtkStack *bottom;
  GtkWidget *ways;
  GtkWidget *notes;
  GtkWidget *suppose;
  GtkWidget *check;
  GtkLabel *check_label;
  GtkWidget *keep;
  GtkWidget *discard;
  GtkWidget *rule_out;
  GtkLabel *cross_label;
  GtkWidget *suppose_way;
  GtkWidget *rule_out_way;
  GtkBox *palette;
};

G_DEFINE_FINAL_TYPE (MgThinkBar, mg_think_bar, GTK_TYPE_BOX)

enum
{
  PROP_IDLE = 1,
};

static gboolean
is_supposing (MgThinkBar *self)
{
  return mg_game_is_supposing (mg_thinker_get_game (self->thinker));
}

static MgCheckStage
get_check_stage (MgThinkBar *self)
{
  return mg_checker_get_stage (mg_thinker_get_checker (self->thinker));
}

static void
update_top (MgThinkBar *self)
{
  g_autofree char *text = mg_think_text_status (self->thinker);

  gtk_label_set_text (self->text, text != NULL ? text : "");
  gtk_stack_set_visible_child (self->top, text != NULL ? self->message : self->idle);
  gtk_widget_set_visible (self->previous, mg_thinker_shows_way (self->thinker));
  gtk_widget_set_visible (self->next, mg_thinker_shows_way (self->thinker));
  gtk_widget_set_visible (self->close, mg_thinker_get_open (self->thinker) != MG_THINK_NONE ||
                                           get_check_stage (self) != MG_CHECK_STAGE_NONE);
  mg_widget_set_css_class (GTK_WIDGET (self), "at-work", text != NULL);
}

static void
update_tools (MgThinkBar *self, MgThinkTools shown)
{
  gboolean supposing = is_supposing (self);
  gboolean counted = get_check_stage (self) == MG_CHECK_STAGE_COUNTED &&
                     mg_checker_can_press (mg_thinker_get_checker (self->thinker));

  gtk_widget_set_visible (self->ways, (shown & MG_THINK_WAYS) != 0);
  gtk_widget_set_visible (self->notes, (shown & MG_THINK_NOTES) != 0);
  gtk_widget_set_visible (self->suppose, (shown & MG_THINK_SUPPOSE) && !supposing);
  gtk_widget_set_visible (self->check, (shown & MG_THINK_CHECK) && !supposing);
  mg_widget_set_css_class (gtk_widget_get_parent (self->keep), "crowded", supposing);
  gtk_widget_set_visible (self->keep, supposing);
  gtk_widget_set_visible (self->discard, supposing);
  gtk_widget_set_visible (self->rule_out, (shown & MG_THINK_WAYS) && supposing);
  /* Translators: the first is a button that shows which pieces are wrong. Keep them short. */
  gtk_label_set_text (self->check_label, counted ? _ ("Which?") : _ ("Check"));
}

static void
update_way (MgThinkBar *self, MgThinkTools shown)
{
  const MgWays *ways = mg_thinker_get_ways (self->thinker);
  gboolean crossed = ways != NULL && ways->crossed;
  gboolean stuck =
      ways != NULL && (ways->n_left == 0 ||
                       mg_way_counts_find_stranded (mg_thinker_get_counts (self->thinker)) != NULL);

  /* Translators: buttons that act on one way to place a piece. Keep them short. */
  gtk_label_set_text (self->cross_label, crossed ? _ ("Restore") : _ ("Cross Out"));
  gtk_widget_set_visible (self->suppose_way, (shown & MG_THINK_SUPPOSE) && !is_supposing (self));
  gtk_widget_set_visible (self->rule_out_way, is_supposing (self) && stuck);
}

static const char *
choose_buttons (MgThinkBar *self)
{
  if (mg_thinker_shows_way (self->thinker))
    return "way";
  return mg_thinker_get_open (self->thinker) == MG_THINK_NOTES ? "palette" : "tools";
}

static void
update (MgThinkBar *self)
{
  /* A tool that is reached by its key, or was at work in a saved game, shows from then on. */
  self->offered |= mg_thinker_get_open (self->thinker) |
                   (is_supposing (self) ? MG_THINK_SUPPOSE : 0) |
                   (get_check_stage (self) != MG_CHECK_STAGE_NONE ? MG_THINK_CHECK : 0);

  MgThinkTools shown = self->offered & mg_thinker_get_allowed (self->thinker) & ~MG_THINK_INSPECT;

  if (mg_game_get_solved (mg_thinker_get_game (self->thinker)))
    shown = MG_THINK_NONE;

  update_top (self);
  update_tools (self, shown);
  update_way (self, shown);
  gtk_stack_set_visible_child_name (self->bottom, choose_buttons (self));
  gtk_widget_set_visible (GTK_WIDGET (self->bottom), shown != 0);
  gtk_stack_set_vhomogeneous (self->top, shown != 0);
}

static void
mg_think_bar_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  MgThinkBar *self = MG_THINK_BAR (object);

  switch (prop_id)
    {
    case PROP_IDLE:
      self->idle = g_value_get_object (value);
      gtk_stack_add_child (self->top, self->idle);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
mg_think_bar_dispose (GObject *object)
{
  mg_observe (&MG_THINK_BAR (object)->thinker, NULL, object, NULL);

  G_OBJECT_CLASS (mg_think_bar_parent_class)->dispose (object);
}

static void
mg_think_bar_class_init (MgThinkBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_think_bar_set_property;
  object_class->dispose = mg_think_bar_dispose;

  g_object_class_install_property (object_class, PROP_IDLE,
                                   g_param_spec_object ("idle", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-think-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, top);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, message);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, text);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, previous);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, next);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, close);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, bottom);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, ways);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, notes);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, suppose);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, check);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, check_label);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, keep);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, discard);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, rule_out);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, cross_label);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, suppose_way);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, rule_out_way);
  gtk_widget_class_bind_template_child (widget_class, MgThinkBar, palette);
}

static void
mg_think_bar_init (MgThinkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_click_guard_attach (GTK_WIDGET (self->bottom));
}

static void
fill_palette (MgThinkBar *self)
{
  MgLevel *level = mg_game_get_level (mg_thinker_get_game (self->thinker));
  GtkWidget *brush;

  while ((brush = gtk_widget_get_first_child (GTK_WIDGET (self->palette))) != NULL)
    gtk_box_remove (self->palette, brush);
  for (const char *note = mg_thinker_get_palette (self->thinker); *note != '\0'; note++)
    gtk_box_append (self->palette, mg_brush_new (level, *note));
}

static void
mark_introduced (MgThinkBar *self, MgThinkTools tool)
{
  mg_widget_set_css_class (self->ways, "introduced", tool == MG_THINK_WAYS);
  mg_widget_set_css_class (self->notes, "introduced", tool == MG_THINK_NOTES);
  mg_widget_set_css_class (self->suppose, "introduced", tool == MG_THINK_SUPPOSE);
  mg_widget_set_css_class (self->check, "introduced", tool == MG_THINK_CHECK);
}

void
mg_think_bar_set_thinker (MgThinkBar *self, MgThinker *thinker)
{
  mg_observe (&self->thinker, thinker, self, G_CALLBACK (update));
  self->offered = MG_THINK_NONE;
  mark_introduced (self, MG_THINK_NONE);
  fill_palette (self);
  update (self);
}

void
mg_think_bar_offer (MgThinkBar *self, MgThinkTools tools, MgThinkTools introduced)
{
  g_autoptr (GSettings) settings = mg_settings_new ();
  MgThinkTools met = g_settings_get_flags (settings, KEY);
  MgThinkTools unmet = (tools | introduced) & ~met & ~(MG_THINK_INSPECT | MG_THINK_CHECK);

  if (unmet != 0)
    g_settings_set_flags (settings, KEY, met | unmet);
  self->offered |= tools | introduced | met;
  mark_introduced (self, introduced);
  update (self);
}

int
mg_think_bar_measure_buttons (MgThinkBar *self)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (GTK_WIDGET (self->bottom), &least, NULL);
  return least.height;
}
