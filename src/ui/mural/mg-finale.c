/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-finale.h"

#include <math.h>

#include "mg-glaze.h"
#include "mg-random.h"
#include "mg-wall-zoom.h"
#include "mg-widget-util.h"

#define SECONDS 3.6
#define GLEAM_SECONDS 1.8
#define GLEAM_WIDTH 0.16 /* of the picture's diagonal */
#define N_TILES 140
#define GRAVITY 1.5 /* in heights of the widget, as are speeds upwards */

typedef struct
{
  GdkRGBA color;
  double start; /* seconds */
  double x;     /* in widths of the widget, as is the speed across */
  MgPoint speed;
  double spin; /* degrees a second */
  double side;
} Tile;

struct _MgFinale
{
  GtkWidget parent_instance;

  AdwAnimation *animation; /* its value is in seconds */
  MgWallView *view;
  Tile tiles[N_TILES];
};

G_DEFINE_FINAL_TYPE (MgFinale, mg_finale, GTK_TYPE_WIDGET)

static void
snapshot_gleam (MgFinale *self, GtkSnapshot *snapshot, double share)
{
  const GskColorStop stops[] = {
    { 0, { 1, 0.96F, 0.84F, 0 } },
    { 0.5F, { 1, 0.96F, 0.84F, 0.7F } },
    { 1, { 1, 0.96F, 0.84F, 0 } },
  };
  MgFraming framing;

  if (share <= 0 || share >= 1 || !mg_wall_view_locate (self->view, &framing))
    return;

  graphene_rect_t box = framing.opening;
  double diagonal = (box.size.width + box.size.height) / 2;
  double band = 2 * GLEAM_WIDTH * diagonal;
  double front = adw_easing_ease (ADW_EASE_IN_OUT_SINE, share) * (diagonal + band);

  box.origin = mg_convert_point (gtk_widget_get_root (GTK_WIDGET (self)), self, box.origin);
  gtk_snapshot_append_linear_gradient (
      snapshot, &box,
      &GRAPHENE_POINT_INIT (box.origin.x + front - band, box.origin.y + front - band),
      &GRAPHENE_POINT_INIT (box.origin.x + front, box.origin.y + front), stops,
      G_N_ELEMENTS (stops));
}

static void
snapshot_tile (GtkWidget *widget, GtkSnapshot *snapshot, const Tile *tile, double time)
{
  double rise = tile->speed.y * time - GRAVITY * time * time / 2;
  double side = tile->side;

  if (time <= 0 || rise < -0.1)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT ((tile->x + tile->speed.x * time) * gtk_widget_get_width (widget),
                            (1 - rise) * gtk_widget_get_height (widget)));
  gtk_snapshot_rotate (snapshot, (float) (tile->spin * time));
  gtk_snapshot_append_color (
      snapshot, &(GdkRGBA){ 1, 0.96F, 0.84F, 0.9F },
      &GRAPHENE_RECT_INIT (-side / 2 - 1, -side / 2 - 1, side + 2, side + 2));
  gtk_snapshot_append_color (snapshot, &tile->color,
                             &GRAPHENE_RECT_INIT (-side / 2, -side / 2, side, side));
  gtk_snapshot_restore (snapshot);
}

static void
mg_finale_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgFinale *self = MG_FINALE (widget);
  double time = adw_animation_get_value (self->animation);

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    return;

  snapshot_gleam (self, snapshot, time / GLEAM_SECONDS);
  for (const Tile *tile = self->tiles; tile < self->tiles + N_TILES; tile++)
    snapshot_tile (widget, snapshot, tile, time - tile->start);
}

static void
mg_finale_dispose (GObject *object)
{
  g_clear_object (&MG_FINALE (object)->animation);

  G_OBJECT_CLASS (mg_finale_parent_class)->dispose (object);
}

static void
mg_finale_class_init (MgFinaleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_finale_dispose;
  widget_class->snapshot = mg_finale_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
frame_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
mg_finale_init (MgFinale *self)
{
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), -MG_WALL_ZOOM_MILLISECONDS / 1000.0, SECONDS,
                               MG_WALL_ZOOM_MILLISECONDS + (guint) (1000 * SECONDS),
                               adw_callback_animation_target_new (frame_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

static double
pick (MgRandom *random, double least, double most)
{
  return least + (most - least) * mg_random_below (random, 1001) / 1000;
}

static GdkRGBA
pick_color (MgRandom *random, const MgPack *mural)
{
  const MgLevel *panel = mural->levels[mg_random_below (random, mural->n_levels)];
  guint32 rgb = mg_glaze_get_piece_rgb (mg_random_below (random, N_TILES));

  if (panel->glazed && panel->n_pieces > 0)
    {
      const MgKind *kind = mg_level_get_kind (panel, mg_random_below (random, panel->n_pieces));

      rgb = mg_glaze_get_rgb (&panel->spec->palette, kind->shapes[0]->tiles[0].glaze);
    }

  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                    (float) (rgb & 0xff) / 255, 1 };
}

void
mg_finale_play (MgFinale *self, MgWallView *view, const MgPack *mural)
{
  MgRandom random = MG_RANDOM_INIT (mural->n_levels);

  for (guint i = 0; i < N_TILES; i++)
    {
      Tile *tile = &self->tiles[i];

      tile->color = pick_color (&random, mural);
      tile->start = pick (&random, 0, 1.1);
      tile->x = i % 2;
      tile->speed.x = (1 - 2 * tile->x) * pick (&random, 0.03, 0.36);
      tile->speed.y = pick (&random, 1.0, 1.75);
      tile->spin = pick (&random, -400, 400);
      tile->side = pick (&random, 7, 16);
    }

  self->view = view;
  adw_animation_play (self->animation);
}
