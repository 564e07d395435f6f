/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-wall-zoom.h"

#include <math.h>

#include "mg-widget-util.h"

#define MOVING_SHARE 0.8 /* of the time; the rest is for the fade */

struct _MgWallZoom
{
  AdwBin parent_instance;

  AdwAnimation *animation;
  gboolean waiting; /* to come on screen */
  MgWallView *view;
  MgFraming from;
  MgFramingFunc locate;
  gpointer target;
};

G_DEFINE_FINAL_TYPE (MgWallZoom, mg_wall_zoom, ADW_TYPE_BIN)

/* The size grows by a steady factor rather than a steady amount, as it does through a lens. */
static MgFraming
blend (MgFraming from, MgFraming to, double time)
{
  double ratio = to.wall.size.width / from.wall.size.width;
  double eased = adw_easing_ease (ADW_EASE_IN_OUT_CUBIC, time);
  double share = fabs (ratio - 1) > 0.01 ? (pow (ratio, eased) - 1) / (ratio - 1) : eased;
  MgFraming now;

  graphene_rect_interpolate (&from.wall, &to.wall, share, &now.wall);
  graphene_rect_interpolate (&from.opening, &to.opening, share, &now.opening);
  return now;
}

static void
snapshot_wall (MgWallZoom *self, GtkSnapshot *snapshot, MgFraming framing)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  graphene_point_t origin = mg_convert_point (window, self, GRAPHENE_POINT_INIT (0, 0));

  graphene_rect_offset (&framing.wall, origin.x, origin.y);
  graphene_rect_offset (&framing.opening, origin.x, origin.y);
  graphene_rect_round_extents (&framing.opening, &framing.opening);
  gtk_snapshot_push_clip (snapshot, &framing.opening);
  mg_wall_view_snapshot_picture (self->view, snapshot, framing.wall);
  gtk_snapshot_pop (snapshot);
}

static void
mg_wall_zoom_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgWallZoom *self = MG_WALL_ZOOM (widget);
  double time = 1;
  MgFraming to;

  if (mg_wall_zoom_is_playing (self) && self->locate (self->target, &to))
    {
      time = adw_animation_get_value (self->animation);
      snapshot_wall (self, snapshot, blend (self->from, to, MIN (time / MOVING_SHARE, 1)));
    }
  if (time <= MOVING_SHARE)
    return;

  gtk_snapshot_push_opacity (snapshot, (time - MOVING_SHARE) / (1 - MOVING_SHARE));
  GTK_WIDGET_CLASS (mg_wall_zoom_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
mg_wall_zoom_map (GtkWidget *widget)
{
  MgWallZoom *self = MG_WALL_ZOOM (widget);

  GTK_WIDGET_CLASS (mg_wall_zoom_parent_class)->map (widget);

  if (self->waiting)
    adw_animation_play (self->animation);
  self->waiting = FALSE;
}

static void
mg_wall_zoom_dispose (GObject *object)
{
  g_clear_object (&MG_WALL_ZOOM (object)->animation);

  G_OBJECT_CLASS (mg_wall_zoom_parent_class)->dispose (object);
}

static void
mg_wall_zoom_class_init (MgWallZoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_wall_zoom_dispose;
  widget_class->map = mg_wall_zoom_map;
  widget_class->snapshot = mg_wall_zoom_snapshot;
}

static void
frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
mg_wall_zoom_init (MgWallZoom *self)
{
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MG_WALL_ZOOM_MILLISECONDS,
                               adw_callback_animation_target_new (frame_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
}

void
mg_wall_zoom_play (MgWallZoom *self,
                   MgWallView *view,
                   MgFraming from,
                   MgFramingFunc locate,
                   gpointer target)
{
  self->view = view;
  self->from = from;
  self->locate = locate;
  self->target = target;
  self->waiting = TRUE;
}

gboolean
mg_wall_zoom_is_playing (MgWallZoom *self)
{
  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
}
