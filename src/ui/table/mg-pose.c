/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pose.h"

#include <math.h>

MgPose
mg_pose_rebase (MgPose self, const MgKind *kind, MgPose like)
{
  const MgShape *shape = kind->shapes[like.orientation];
  MgOrientation back =
      mg_orientation_then (mg_orientation_invert (like.orientation), self.orientation);
  MgPoint anchor = mg_orientation_map_point (back, shape->width, shape->height, like.anchor);
  double dx = (anchor.x - self.anchor.x) * self.cell * self.mirror;
  double dy = (anchor.y - self.anchor.y) * self.cell;
  double radians = self.angle * G_PI / 180;
  double turned = copysign (90.0 * (back & MG_TURNS_MASK), self.mirror);

  return (MgPose){
    .orientation = like.orientation,
    .anchor = like.anchor,
    .at = GRAPHENE_POINT_INIT (self.at.x + dx * cos (radians) - dy * sin (radians),
                               self.at.y + dx * sin (radians) + dy * cos (radians)),
    .cell = self.cell,
    .angle = remainder (self.angle + turned, 360),
    .mirror = (back & MG_FLIPPED) ? -self.mirror : self.mirror,
  };
}

MgPose
mg_pose_blend (MgPose target, MgPose start, MgPose start_target, double share)
{
  target.at.x += (float) share * (start.at.x - start_target.at.x);
  target.at.y += (float) share * (start.at.y - start_target.at.y);
  target.cell += share * (start.cell - start_target.cell);
  target.angle += share * (start.angle - start_target.angle);
  target.mirror += share * (start.mirror - start_target.mirror);

  return target;
}

void
mg_pose_transform (MgPose self, GtkSnapshot *snapshot, int sprite_cell)
{
  graphene_point_t anchor =
      GRAPHENE_POINT_INIT (-self.anchor.x * sprite_cell, -self.anchor.y * sprite_cell);
  double zoom = self.cell / sprite_cell;

  /* On whole pixels the sprite stays sharp, and is copied instead of resampled. */
  if (self.angle == 0 && self.mirror == 1 && zoom == 1)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (self.at.x + anchor.x),
                                                              roundf (self.at.y + anchor.y)));
      return;
    }

  /* A transform of no width cannot be inverted, which the renderers need. */
  double mirror = copysign (MAX (fabs (self.mirror), 0.02), self.mirror);

  gtk_snapshot_translate (snapshot, &self.at);
  gtk_snapshot_rotate (snapshot, (float) self.angle);
  gtk_snapshot_scale (snapshot, (float) (zoom * mirror), (float) zoom);
  gtk_snapshot_translate (snapshot, &anchor);
}
