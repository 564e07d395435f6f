/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-stage.h"

#include <adwaita.h>
#include <math.h>

#include "mg-pane.h"
#include "mg-pose.h"
#include "mg-widget-util.h"

#define SHAKE_MS 380
#define SHAKE_SWINGS 3
#define SHAKE_REACH 0.1 /* cells */

typedef enum
{
  IN_TRAY,
  ON_BOARD,
  IN_HAND,
} Place;

/* What the stage knows of one piece. While @animation runs, the piece is drawn displaced from its
 * proper pose by a share that dies away, so any interruption still ends in the right place. */
typedef struct
{
  MgStage *stage;
  guint piece;
  Place place;
  MgFit fit;
  gboolean on_stage;
  AdwAnimation *animation;
  gboolean shaking;
  MgPose start;
  MgPose start_target;
} Actor;

struct _MgStage
{
  GtkWidget parent_instance;

  MgGame *game;
  MgBoard *board;
  MgTray *tray;
  Actor *actors;
  guint n_actors;
  MgHand hand; /* as last seen */
};

G_DEFINE_FINAL_TYPE (MgStage, mg_stage, GTK_TYPE_WIDGET)

static const MgKind *
get_kind (const Actor *actor)
{
  return mg_level_get_kind (mg_game_get_level (actor->stage->game), actor->piece);
}

static graphene_point_t
from_board (MgStage *self, MgPoint point)
{
  return mg_convert_point (self->board, self, mg_board_to_pixels (self->board, point));
}

static MgPose
get_proper_pose (const Actor *actor)
{
  MgStage *self = actor->stage;
  const MgShape *shape = get_kind (actor)->shapes[actor->fit.orientation];
  MgPose pose = {
    .orientation = actor->fit.orientation,
    .anchor = { shape->width / 2.0, shape->height / 2.0 },
    .cell = mg_board_get_canvas (self->board).cell,
    .mirror = 1,
  };

  if (actor->place == IN_HAND)
    {
      pose.anchor = self->hand.grip;
      pose.at = from_board (self, self->hand.point);
    }
  else if (actor->place == ON_BOARD)
    {
      pose.at = from_board (
          self, (MgPoint){ actor->fit.x + pose.anchor.x, actor->fit.y + pose.anchor.y });
    }
  else
    {
      graphene_point_t corner = mg_tray_get_corner (self->tray, actor->piece, pose.orientation);

      pose.cell = mg_tray_get_cell (self->tray, actor->piece);
      corner.x += (float) (pose.anchor.x * pose.cell);
      corner.y += (float) (pose.anchor.y * pose.cell);
      pose.at = mg_convert_point (self->tray, self, corner);
    }

  return pose;
}

static gboolean
is_animating (const Actor *actor)
{
  return actor->animation != NULL &&
         adw_animation_get_state (actor->animation) == ADW_ANIMATION_PLAYING;
}

static MgPose
get_pose (const Actor *actor)
{
  MgPose pose = get_proper_pose (actor);

  if (!is_animating (actor))
    return pose;

  double share = adw_animation_get_value (actor->animation);

  if (!actor->shaking)
    return mg_pose_blend (pose, actor->start, actor->start_target, share);

  pose.at.x += (float) (SHAKE_REACH * pose.cell * share * sin (2 * G_PI * SHAKE_SWINGS * share));
  return pose;
}

static void
update_presence (Actor *actor)
{
  MgStage *self = actor->stage;
  gboolean on_stage = actor->place == IN_HAND || is_animating (actor);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (actor->on_stage == on_stage)
    return;

  actor->on_stage = on_stage;
  mg_board_set_away (self->board, actor->piece, on_stage);
  mg_tray_set_away (self->tray, actor->piece, on_stage);
}

static void
frame_cb (double value, gpointer stage)
{
  gtk_widget_queue_draw (stage);
}

static AdwAnimationTarget *
new_target (MgStage *self)
{
  return adw_callback_animation_target_new (frame_cb, self, NULL);
}

static void
stop (Actor *actor)
{
  if (actor->animation == NULL)
    return;

  g_signal_handlers_disconnect_by_data (actor->animation, actor);
  adw_animation_reset (actor->animation);
  g_clear_object (&actor->animation);
}

static void
play (Actor *actor, AdwAnimation *animation)
{
  stop (actor);
  actor->animation = animation;
  g_signal_connect_swapped (animation, "done", G_CALLBACK (update_presence), actor);
  adw_animation_play (animation);
  update_presence (actor);
}

static void
fly (Actor *actor, MgPose from)
{
  MgStage *self = actor->stage;
  /* Landing on the board has a slight bounce; the rest does not overshoot. */
  double damping = actor->place == ON_BOARD ? 0.72 : 1.0;
  double stiffness = actor->place == IN_TRAY ? 600 : 900;
  AdwAnimation *spring = adw_spring_animation_new (
      GTK_WIDGET (self), 1, 0, adw_spring_params_new (damping, 1, stiffness), new_target (self));

  adw_spring_animation_set_epsilon (ADW_SPRING_ANIMATION (spring), 0.002);
  actor->shaking = FALSE;
  actor->start_target = get_proper_pose (actor);
  actor->start = mg_pose_rebase (from, get_kind (actor), actor->start_target);
  play (actor, spring);
}

static void
refused_cb (MgStage *self, guint piece)
{
  AdwAnimation *shake =
      adw_timed_animation_new (GTK_WIDGET (self), 1, 0, SHAKE_MS, new_target (self));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (shake), ADW_LINEAR);
  self->actors[piece].shaking = TRUE;
  play (&self->actors[piece], shake);
}

static Place
locate (MgGame *game, guint piece, MgFit *fit)
{
  const MgPosition *position = mg_game_get_position (game);
  const MgHand *hand = mg_game_get_hand (game);

  *fit = mg_position_get_fit (position, piece);
  if (hand->piece != (int) piece)
    return mg_position_is_placed (position, piece) ? ON_BOARD : IN_TRAY;

  fit->orientation = hand->orientation;
  return IN_HAND;
}

static void
changed_cb (MgStage *self)
{
  g_autofree MgPose *poses = g_new (MgPose, self->n_actors);

  /* All are read before the hand is, since a piece that just left it is still where it was held. */
  for (guint piece = 0; piece < self->n_actors; piece++)
    poses[piece] = get_pose (&self->actors[piece]);
  self->hand = *mg_game_get_hand (self->game);

  for (guint piece = 0; piece < self->n_actors; piece++)
    {
      Actor *actor = &self->actors[piece];
      MgFit fit;
      Place place = locate (self->game, piece, &fit);

      if (place == actor->place && memcmp (&fit, &actor->fit, sizeof fit) == 0)
        continue;

      actor->place = place;
      actor->fit = fit;
      fly (actor, poses[piece]);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hand_moved_cb (MgStage *self)
{
  self->hand = *mg_game_get_hand (self->game);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot_actor (MgStage *self, GtkSnapshot *snapshot, const Actor *actor)
{
  const MgSprite *sprite = mg_board_get_sprite (self->board, actor->piece, actor->fit.orientation,
                                                actor->place == IN_HAND);

  gtk_snapshot_save (snapshot);
  mg_pose_transform (get_pose (actor), snapshot, mg_board_get_canvas (self->board).cell);
  mg_sprite_snapshot (sprite, snapshot, GRAPHENE_POINT_INIT (0, 0));
  gtk_snapshot_restore (snapshot);
}

/* What lies on a zoomed board is cut off where the board is. */
static void
push_board_clip (MgStage *self, GtkSnapshot *snapshot)
{
  MgPane *pane = mg_pane_of (self->board);
  graphene_rect_t box;

  if (mg_viewport_is_zoomed (mg_pane_get_viewport (pane)) &&
      gtk_widget_compute_bounds (GTK_WIDGET (pane), GTK_WIDGET (self), &box))
    gtk_snapshot_push_clip (snapshot, &box);
  else
    gtk_snapshot_push_opacity (snapshot, 1);
}

static void
snapshot_actors (MgStage *self, GtkSnapshot *snapshot, Place place)
{
  for (guint piece = 0; piece < self->n_actors; piece++)
    if (self->actors[piece].on_stage && self->actors[piece].place == place)
      snapshot_actor (self, snapshot, &self->actors[piece]);
}

static void
mg_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgStage *self = MG_STAGE (widget);
  MgFit ghost;

  if (self->game == NULL)
    return;

  push_board_clip (self, snapshot);
  if (mg_game_get_ghost (self->game, &ghost))
    mg_sprite_snapshot (
        mg_board_get_ghost (self->board, mg_game_get_selected (self->game), ghost.orientation),
        snapshot, from_board (self, (MgPoint){ ghost.x, ghost.y }));
  snapshot_actors (self, snapshot, ON_BOARD);
  gtk_snapshot_pop (snapshot);

  snapshot_actors (self, snapshot, IN_TRAY);
  if (mg_hand_is_holding (&self->hand))
    snapshot_actor (self, snapshot, &self->actors[self->hand.piece]);
}

static void
clear_actors (MgStage *self)
{
  for (; self->n_actors > 0; self->n_actors--)
    stop (&self->actors[self->n_actors - 1]);
  g_clear_pointer (&self->actors, g_free);
}

static void
mg_stage_dispose (GObject *object)
{
  MgStage *self = MG_STAGE (object);

  clear_actors (self);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (mg_stage_parent_class)->dispose (object);
}

static void
mg_stage_class_init (MgStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_stage_dispose;
  widget_class->snapshot = mg_stage_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mg_stage_init (MgStage *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_stage_set_game (MgStage *self, MgGame *game, MgBoard *board, MgTray *tray)
{
  clear_actors (self);
  mg_observe (&self->game, game, self, G_CALLBACK (changed_cb));
  mg_listen (self, game, "hand-moved", hand_moved_cb);
  mg_listen (self, game, "refused", refused_cb);
  if (self->board == NULL)
    mg_listen (self, mg_pane_of (board), "changed", gtk_widget_queue_draw);
  self->board = board;
  self->tray = tray;

  self->n_actors = mg_game_get_level (game)->n_pieces;
  self->actors = g_new (Actor, self->n_actors);
  for (guint piece = 0; piece < self->n_actors; piece++)
    {
      Actor *actor = &self->actors[piece];

      *actor = (Actor){ self, piece };
      actor->place = locate (game, piece, &actor->fit);
    }
  hand_moved_cb (self);
}
