/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-photo-loader.h"

G_BEGIN_DECLS

/* An image to crop, beside or above what it will become, which a worker keeps up to date.
 *
 * "mural" says whether that is a mural or one level. "zoom" is that of the crop. "lossy" tells that
 * the subject does not survive in one level. */
#define MG_TYPE_PHOTO_VIEW (mg_photo_view_get_type ())
G_DECLARE_FINAL_TYPE (MgPhotoView, mg_photo_view, MG, PHOTO_VIEW, GtkWidget)

/* Call it once, before all else. @image is from mg_photo_load(). */
void mg_photo_view_set_up (MgPhotoView *self, GdkPixbuf *image, MgPhotoRecipe recipe);

GdkPixbuf *mg_photo_view_get_image (MgPhotoView *self);
MgPhotoRecipe mg_photo_view_get_recipe (MgPhotoView *self);
void mg_photo_view_set_recipe (MgPhotoView *self, MgPhotoRecipe recipe);

G_END_DECLS
