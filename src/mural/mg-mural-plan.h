/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-photo.h"

G_BEGIN_DECLS

#define MG_PANEL_SIDE 6

/* A mural's picture, divided into panels that are not yet cut into pieces. Making one is quick
 * enough for a preview.
 *
 * Where a side is no multiple of MG_PANEL_SIDE, some panels are a little wider or narrower. Every
 * cell has a glaze: what was transparent shows a ground that the subject stands out on. */
typedef struct
{
  int width;
  int height;
  guint n_panels;
  MgLevelSpec **pictures; /* in reading order, each with a board and a palette */
  MgCell *places;
} MgMuralPlan;

/* Fails, in MG_LEVEL_ERROR and with a sentence for the player, if no mural can have this size. */
gboolean mg_mural_plan_check_size (int width, int height, GError **error);

guint mg_mural_plan_count_panels (int width, int height);

/* The crop of @photo that @recipe gives, at a size that passes that check. Each panel has glazes of
 * its own, so @recipe's number of them is not used. */
MgMuralPlan *mg_mural_plan_new_for_photo (const MgPhoto *photo, const MgPhotoRecipe *recipe);

/* Keeps the size and the glazes of @picture. */
MgMuralPlan *mg_mural_plan_new_for_picture (const MgLevelSpec *picture, GError **error);

void mg_mural_plan_free (MgMuralPlan *self);

/* The colour of each cell of the finished mural, as 0xrrggbb in reading order. */
guint32 *mg_mural_plan_paint (const MgMuralPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgMuralPlan, mg_mural_plan_free)

G_END_DECLS
