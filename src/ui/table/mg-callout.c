/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-callout.h"

#include "mg-compat.h"
#include "mg-draw-rules.h"
#include "mg-rule-text.h"
#include "mg-widget-util.h"

#define SHOWN_SECONDS 6

struct _MgCallout
{
  AdwBin parent_instance;

  const MgScene *scene;
  guint dismiss_id;

  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (MgCallout, mg_callout, ADW_TYPE_BIN)

/* The marks at @hit, and what the piece there breaks. */
static char *
explain_hit (MgGame *game, MgHit hit)
{
  const MgLevel *level = mg_game_get_level (game);
  const MgRuleSet *rules = level->rules;
  GString *text = g_string_new (NULL);

  if (hit.in_tray || hit.hidden || mg_game_get_solved (game))
    return g_string_free (text, FALSE);

  for (const MgRule *rule = rules->rules; rule < rules->rules + rules->n_rules; rule++)
    if (mg_draw_rule_is_at (rules, rule, hit.point))
      {
        g_autofree char *meaning = mg_rule_text_explain (level, rule, NULL);

        g_string_append_printf (text, "%s\n", meaning);
      }

  if (hit.piece != MG_NO_PIECE)
    {
      g_autofree char *breaches =
          mg_rule_text_describe_breaches (level, mg_game_get_audit (game), hit.piece);

      g_string_append (text, breaches);
    }

  return g_strchomp (g_string_free (text, FALSE));
}

static gboolean
is_placing (MgGame *game)
{
  return mg_hand_is_holding (mg_game_get_hand (game)) || mg_game_is_aiming (game);
}

static gboolean
query_tooltip_cb (MgCallout *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  MgGame *game = self->scene->game;

  if (by_keyboard || is_placing (game))
    return FALSE;

  g_autofree char *text =
      explain_hit (game, mg_scene_hit (self->scene, GRAPHENE_POINT_INIT (x, y)));

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

static gboolean
expired_cb (gpointer self)
{
  mg_callout_dismiss (self);
  return G_SOURCE_REMOVE;
}

/* Takes @text, which may be empty. */
static void
show (MgCallout *self, char *text)
{
  mg_callout_dismiss (self);
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
  if (*text != '\0')
    self->dismiss_id = g_timeout_add_seconds (SHOWN_SECONDS, expired_cb, self);
  mg_label_take_text (self->text, text);
}

/* A press that picks a piece up or puts one down is no question. */
static void
pressed_cb (MgCallout *self, int n_press, double x, double y)
{
  MgHit hit = mg_scene_hit (self->scene, GRAPHENE_POINT_INIT (x, y));

  if (hit.piece != MG_NO_PIECE || (hit.on_board && is_placing (self->scene->game)))
    mg_callout_dismiss (self);
  else
    show (self, explain_hit (self->scene->game, hit));
}

static gboolean
is_cursor_key (guint key)
{
  return (key >= GDK_KEY_Left && key <= GDK_KEY_Down) || key == GDK_KEY_Tab ||
         key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_Return || key == GDK_KEY_space;
}

static void
key_released_cb (MgCallout *self, guint key)
{
  const MgScene *scene = self->scene;

  if (gtk_widget_get_focus_child (GTK_WIDGET (scene->cells)) == NULL ||
      mg_game_get_solved (scene->game))
    mg_callout_dismiss (self);
  else if (is_cursor_key (key))
    show (self, mg_rule_text_explain_cell (mg_game_get_level (scene->game),
                                           mg_cell_grid_get_cursor (scene->cells)));
}

/* Someone who tries to pick a fixed piece up is told why nothing happens. */
static void
cell_activated_cb (MgCallout *self)
{
  const MgLevel *level = mg_game_get_level (self->scene->game);
  MgCell cell = mg_cell_grid_get_cursor (self->scene->cells);

  if (mg_shape_has (level->floor, cell))
    return;

  g_autofree char *text = mg_rule_text_explain_cell (level, cell);

  mg_compat_announce (self->scene->table, text);
}

static void
mg_callout_dispose (GObject *object)
{
  g_clear_handle_id (&MG_CALLOUT (object)->dismiss_id, g_source_remove);

  G_OBJECT_CLASS (mg_callout_parent_class)->dispose (object);
}

static void
mg_callout_class_init (MgCalloutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_callout_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-callout.ui");
  gtk_widget_class_bind_template_child (widget_class, MgCallout, text);
}

static void
mg_callout_init (MgCallout *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (MgCallout *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  mg_listen (self, controller, signal, callback);
  gtk_widget_add_controller (self->scene->table, controller);
}

void
mg_callout_attach (MgCallout *self, const MgScene *scene)
{
  self->scene = scene;
  gtk_widget_set_has_tooltip (scene->table, TRUE);
  mg_listen (self, scene->table, "query-tooltip", query_tooltip_cb);
  mg_listen (self, scene->cells, "cell-activated", cell_activated_cb);
  watch (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (pressed_cb));
  watch (self, gtk_event_controller_key_new (), "key-released", G_CALLBACK (key_released_cb));
}

void
mg_callout_dismiss (MgCallout *self)
{
  g_clear_handle_id (&self->dismiss_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
