/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-touch-input.h"

#include "mg-widget-util.h"

#define DRAG_DISTANCE 10

/* How far above the finger the bottom of a held piece floats, in pixels. */
#define CLEARANCE 28

/* Raw touches are read, since a GtkGesture ends when a second finger lands. A touch that starts on
 * a piece is kept from every gesture, so the tray never scrolls under a drag; any other is left to
 * them. On a board that needs zoom, two fingers pinch unless the first has begun to drag. */
typedef struct
{
  MgScene *scene;
  GdkEventSequence *finger; /* the one on a piece */
  gboolean touching;
  gboolean dragging;
  graphene_point_t start;
  graphene_point_t at;
} Touch;

static graphene_point_t
lift (const Touch *self, guint piece, MgOrientation orientation, MgPoint grip)
{
  const MgShape *shape =
      mg_level_get_kind (mg_game_get_level (self->scene->game), piece)->shapes[orientation];
  double below_grip = (shape->height - grip.y) * mg_board_get_canvas (self->scene->board).cell;

  return GRAPHENE_POINT_INIT (self->at.x, self->at.y - below_grip - CLEARANCE);
}

static void
carry (const Touch *self)
{
  const MgHand *hand = mg_game_get_hand (self->scene->game);

  if (mg_hand_is_holding (hand))
    mg_scene_move_hand (self->scene, lift (self, hand->piece, hand->orientation, hand->grip));
}

static void
start_drag (Touch *self)
{
  MgScene *scene = self->scene;
  MgHit hit = mg_scene_hit (scene, self->start);

  self->dragging = TRUE;
  mg_zoom_view_allow_pinch (scene->view, FALSE);
  if (hit.piece == MG_NO_PIECE)
    return;

  MgFit fit = mg_position_get_fit (mg_game_get_position (scene->game), hit.piece);

  mg_scene_drop_focus (scene);
  mg_game_pick (scene->game, hit.piece, hit.grip,
                mg_scene_hit (scene, lift (self, hit.piece, fit.orientation, hit.grip)).point);
}

static gboolean
tray_scrolls (const MgScene *scene)
{
  GtkWidget *tray = GTK_WIDGET (scene->tray);

  return gtk_widget_get_height (tray) > gtk_widget_get_height (gtk_widget_get_parent (tray));
}

static gboolean
begin (Touch *self, GdkEventSequence *finger, graphene_point_t at)
{
  MgHit hit = mg_scene_hit (self->scene, at);

  mg_zoom_view_allow_pinch (self->scene->view,
                            hit.piece == MG_NO_PIECE ||
                                (hit.on_board && mg_zoom_view_is_in_use (self->scene->view)));
  if (hit.piece == MG_NO_PIECE || (!hit.on_tile && tray_scrolls (self->scene)))
    return GDK_EVENT_PROPAGATE;

  self->finger = finger;
  self->touching = TRUE;
  self->dragging = FALSE;
  self->start = self->at = at;

  return GDK_EVENT_STOP;
}

static void
follow (Touch *self, GdkEvent *event, graphene_point_t at)
{
  GdkEventType type = gdk_event_get_event_type (event);

  self->touching = type == GDK_TOUCH_UPDATE;
  if (!self->touching)
    mg_zoom_view_allow_pinch (self->scene->view, TRUE);
  if (type == GDK_TOUCH_UPDATE)
    {
      self->at = at;
      if (!self->dragging &&
          graphene_point_distance (&self->start, &at, NULL, NULL) > DRAG_DISTANCE)
        start_drag (self);
      if (self->dragging)
        carry (self);
    }
  else if (type != GDK_TOUCH_END)
    mg_game_cancel (self->scene->game);
  else if (self->dragging)
    mg_game_drop (self->scene->game);
  else
    mg_scene_tap (self->scene, self->start, event, MG_TURN_RIGHT);
}

static gboolean
event_cb (Touch *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_TOUCH_BEGIN && type != GDK_TOUCH_UPDATE && type != GDK_TOUCH_END &&
      type != GDK_TOUCH_CANCEL)
    return GDK_EVENT_PROPAGATE;

  if (mg_zoom_view_is_pinching (self->scene->view))
    {
      self->touching = FALSE;
      return GDK_EVENT_PROPAGATE;
    }

  GdkEventSequence *finger = gdk_event_get_event_sequence (event);
  graphene_point_t at = mg_locate_event (self->scene->table, event);

  if (type == GDK_TOUCH_BEGIN && (!self->touching || finger == self->finger))
    return begin (self, finger, at);
  if (!self->touching)
    return GDK_EVENT_PROPAGATE;

  if (finger == self->finger)
    {
      follow (self, event, at);
    }
  else if (type == GDK_TOUCH_BEGIN)
    {
      if (!self->dragging)
        start_drag (self);
      mg_game_turn (self->scene->game, MG_TURN_RIGHT, NULL);
      carry (self);
    }

  return GDK_EVENT_STOP;
}

static void
unmap_cb (Touch *self)
{
  self->touching = FALSE;
}

void
mg_touch_input_attach (MgScene *scene)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Touch *self = g_new0 (Touch, 1);

  self->scene = scene;
  g_object_set_data_full (G_OBJECT (controller), "touch", self, g_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), self);
  g_signal_connect_swapped (scene->table, "unmap", G_CALLBACK (unmap_cb), self);
  gtk_widget_add_controller (scene->table, controller);
  mg_zoom_view_watch_pinches (scene->view, scene->table);
}
