/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-spec.h"

G_BEGIN_DECLS

#define MG_PHOTO_MAX_GLAZES 8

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
  MgPoint place; /* of that area, each from 0 at the left or top edge to 1 at the other */
} MgPhotoRecipe;

/* In pixels. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
} MgCrop;

MgCrop mg_photo_crop (const MgPhoto *self, const MgPhotoRecipe *recipe);

/* The mean of each cell of the crop, as 0xaarrggbb in reading order, not premultiplied. */
guint32 *mg_photo_scale (const MgPhoto *self, const MgPhotoRecipe *recipe);

/* A picture of at most @recipe's number of glazes, with a palette for them. A cell that is mostly
 * transparent is left out of the outline. */
MgLevelSpec *mg_photo_reduce (const MgPhoto *self, const MgPhotoRecipe *recipe);

G_END_DECLS
