/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-spot.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"

#define CARD_RADIUS 10 /* as a spot has */

MgSpot
mg_spot_make (guint nth)
{
  g_autofree char *name = g_strdup_printf (_ ("Piece %u"), nth + 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "spot", "can-target", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return (MgSpot){ .button = button, .described = -1 };
}

void
mg_spot_describe (MgSpot *self, MgThinker *thinker, guint piece)
{
  MgGame *game = mg_thinker_get_game (thinker);
  MgOrientation orientation = mg_position_get_fit (mg_game_get_position (game), piece).orientation;
  gboolean dimmed = mg_thinker_is_dimmed (thinker, piece);

  if (self->described == orientation && self->dimmed == dimmed)
    return;

  g_autofree char *tiles = mg_describe_piece (mg_game_get_level (game), piece, orientation);
  g_autofree char *text =
      g_strjoin (" ", tiles, dimmed ? _ ("Does not suit the chosen cell.") : NULL, NULL);

  mg_compat_describe (self->button, text);
  self->described = orientation;
  self->dimmed = dimmed;
}

graphene_point_t
mg_spot_glide (const MgSpot *self, graphene_point_t point, double share)
{
  GtkAllocation from = self->former;
  GtkAllocation to = self->box;

  point.x += (float) (share * (from.x - to.x + (from.width - to.width) / 2.0));
  point.y += (float) (share * (from.y - to.y + (from.height - to.height) / 2.0));

  return point;
}

void
mg_spot_snapshot_card (GtkSnapshot *snapshot, GtkAllocation box, gboolean dark)
{
  static const GdkRGBA fills[] = { { 1, 1, 1, 1 }, { 0.29F, 0.29F, 0.3F, 1 } };
  GskRoundedRect card;

  gsk_rounded_rect_init_from_rect (&card, &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height),
                                   CARD_RADIUS);
  gtk_snapshot_append_outset_shadow (snapshot, &card, &(GdkRGBA){ 0, 0, 0, 0.4F }, 0, 2, 1, 8);
  gtk_snapshot_push_rounded_clip (snapshot, &card);
  gtk_snapshot_append_color (snapshot, &fills[dark != FALSE], &card.bounds);
  gtk_snapshot_pop (snapshot);
}
