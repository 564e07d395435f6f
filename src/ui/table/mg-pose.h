/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-level.h"

G_BEGIN_DECLS

/* How a piece appears on screen at one instant. Its sprite in @orientation is stretched sideways by
 * @mirror (1 to -1), turned by @angle and sized to @cell, all about @anchor. */
typedef struct
{
  MgOrientation orientation;
  MgPoint anchor;      /* a point of the piece, in cells from its top left */
  graphene_point_t at; /* where the anchor is, in pixels */
  double cell;
  double angle; /* degrees clockwise */
  double mirror;
} MgPose;

/* The same appearance as @self, expressed with the orientation and anchor of @like. */
MgPose mg_pose_rebase (MgPose self, const MgKind *kind, MgPose like);

/* @target, displaced by @share of the way that @start was from @start_target. The target can thus
 * move, as a held piece does, and be followed without lag. */
MgPose mg_pose_blend (MgPose target, MgPose start, MgPose start_target, double share);

/* Sets @snapshot up to draw a sprite with cells of @sprite_cell pixels at 0, 0. */
void mg_pose_transform (MgPose self, GtkSnapshot *snapshot, int sprite_cell);

G_END_DECLS
