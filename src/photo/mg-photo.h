/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"

G_BEGIN_DECLS

#define MG_PHOTO_MAX_GLAZES 8
#define MG_PHOTO_MAX_ZOOM 4.0

/* Borrowed pixels of four bytes: red, green, blue and alpha, not premultiplied. */
typedef struct
{
  int width;
  int height;
  gsize stride;
  const guint8 *pixels;
} MgPhoto;

/* How a photo becomes a picture. */
typedef struct
{
  int columns;
  int rows;
  guint n_glazes;
  double zoom;   /* from 1, which takes the largest area that has the board's proportions */
  MgPoint place; /* of its middle, each from 0 at the image's left or top to 1 at the other side */
} MgPhotoRecipe;

/* In pixels. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
} MgCrop;

/* It is moved as far as it must be to lie inside the image. */
MgCrop mg_photo_crop (const MgPhoto *self, const MgPhotoRecipe *recipe);

/* @recipe with its zoom within bounds, and the place that its crop really has. A change of size or
 * zoom then leaves the crop where it is seen. */
MgPhotoRecipe mg_photo_settle (const MgPhoto *self, MgPhotoRecipe recipe);

/* @recipe after its crop, or one corner of it, is dragged @by so many pixels. Each part of @corner
 * is -1 or 1, and the opposite corner stays. */
MgPhotoRecipe mg_photo_move_crop (const MgPhoto *self, MgPhotoRecipe recipe, MgPoint by);
MgPhotoRecipe mg_photo_pull_corner (const MgPhoto *self,
                                    MgPhotoRecipe recipe,
                                    MgCell corner,
                                    MgPoint by);

/* The mean of each cell of the crop, as 0xaarrggbb in reading order, not premultiplied. */
guint32 *mg_photo_scale (const MgPhoto *self, const MgPhotoRecipe *recipe);

/* A picture of at most @recipe's number of glazes, with a palette for them. A cell that is mostly
 * transparent is left out of the outline. */
MgLevelSpec *mg_photo_reduce (const MgPhoto *self, const MgPhotoRecipe *recipe);

G_END_DECLS
