/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-turn-targets.h"

#include <glib/gi18n.h>

#include "mg-widget-util.h"

#define GAP 12

/* How far the pointer must leave a target before it acts again, so that a tremor does nothing. */
#define SLACK 6

struct _MgTurnTargets
{
  GtkBox parent_instance;

  MgGame *game;
  GtkWidget *flip;
  GtkWidget *reached; /* the target that the piece is on, or NULL */
};

G_DEFINE_FINAL_TYPE (MgTurnTargets, mg_turn_targets, GTK_TYPE_BOX)

static void
reach (MgTurnTargets *self, GtkWidget *target)
{
  if (self->reached != NULL)
    gtk_widget_remove_css_class (self->reached, "reached");
  self->reached = target;
  if (target == NULL)
    return;

  gtk_widget_add_css_class (target, "reached");
  gtk_widget_activate_action (target, gtk_actionable_get_action_name (GTK_ACTIONABLE (target)),
                              NULL);
}

static gboolean
is_on (MgTurnTargets *self, GtkWidget *target, graphene_point_t point)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (target) ||
      !gtk_widget_compute_bounds (target, gtk_widget_get_parent (GTK_WIDGET (self)), &bounds))
    return FALSE;

  if (target == self->reached)
    graphene_rect_inset (&bounds, -SLACK, -SLACK);
  return graphene_rect_contains_point (&bounds, &point);
}

static void
changed_cb (MgTurnTargets *self)
{
  if (mg_hand_is_holding (mg_game_get_hand (self->game)))
    return;

  reach (self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
mg_turn_targets_dispose (GObject *object)
{
  MgTurnTargets *self = MG_TURN_TARGETS (object);

  mg_observe (&self->game, NULL, self, NULL);

  G_OBJECT_CLASS (mg_turn_targets_parent_class)->dispose (object);
}

static void
mg_turn_targets_class_init (MgTurnTargetsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_turn_targets_dispose;
}

static GtkWidget *
add_target (MgTurnTargets *self, const char *action, const char *icon, const char *text)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *target = g_object_new (GTK_TYPE_BUTTON, "action-name", action, "child", content, NULL);

  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name (icon));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (target), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_add_css_class (target, "turn-target");
  gtk_box_append (GTK_BOX (self), target);

  return target;
}

static void
mg_turn_targets_init (MgTurnTargets *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", GAP, "can-focus", FALSE, "can-target", FALSE,
                "visible", FALSE, NULL);
  add_target (self, "game.turn-left", "mg-turn-left-symbolic", _ ("Turn Left"));
  add_target (self, "game.turn-right", "mg-turn-right-symbolic", _ ("Turn Right"));
  self->flip = add_target (self, "game.flip", "mg-flip-symbolic", _ ("Flip"));
}

void
mg_turn_targets_set_game (MgTurnTargets *self, MgGame *game)
{
  mg_observe (&self->game, game, self, G_CALLBACK (changed_cb));
  gtk_widget_set_visible (self->flip, mg_game_get_level (game)->flip);
  changed_cb (self);
}

gboolean
mg_turn_targets_carry (MgTurnTargets *self, graphene_point_t point)
{
  GtkWidget *target = gtk_widget_get_first_child (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  while (target != NULL && !is_on (self, target, point))
    target = gtk_widget_get_next_sibling (target);
  if (target != self->reached)
    reach (self, target);

  return target != NULL;
}

gboolean
mg_turn_targets_is_reached (MgTurnTargets *self)
{
  return self->reached != NULL;
}
