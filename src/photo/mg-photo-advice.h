/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-photo.h"

G_BEGIN_DECLS

/* What size suits an image. */

/* Of a board that is made from one. */
#define MG_PHOTO_MIN_CELLS 4
#define MG_PHOTO_MAX_CELLS 24

typedef struct
{
  int columns;
  int rows;
} MgGridSize;

/* The size of a sprite of at most 64 pixels a side, which may have been enlarged by a whole factor.
 * It is 0×0 for any other image. */
MgGridSize mg_photo_find_sprite (const MgPhoto *self);

/* Where the import of one level starts: a sprite that fits a board has a cell for each pixel, and
 * anything else about a hundred cells in its own proportions. */
MgPhotoRecipe mg_photo_suggest_recipe (const MgPhoto *self);

/* The size nearest to @aspect, which is width over height, that has @n_panels of @panel_side along
 * its longer side. If a multiple of @sprite has just as many panels, it is that instead. */
MgGridSize mg_photo_fit_panels (double aspect, int n_panels, int panel_side, MgGridSize sprite);

/* The share of the crop's variation in colour that @picture, from mg_photo_reduce(), does not show:
 * 0 if it is exact, and 1 if it says no more than one flat colour would. */
double mg_photo_measure_loss (const MgPhoto *self,
                              const MgPhotoRecipe *recipe,
                              const MgLevelSpec *picture);

/* With more loss than this, the subject is seldom recognised. */
#define MG_PHOTO_BEARABLE_LOSS 0.3

G_END_DECLS
