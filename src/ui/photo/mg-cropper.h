/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-photo.h"

G_BEGIN_DECLS

/* An image with a frame on it. A drag or the arrow keys move the frame; its corners, the wheel, a
 * pinch or + and − resize it. Emits "changed" whenever its recipe does. */
#define MG_TYPE_CROPPER (mg_cropper_get_type ())
G_DECLARE_FINAL_TYPE (MgCropper, mg_cropper, MG, CROPPER, GtkWidget)

/* The pixels of @photo must outlive it. */
GtkWidget *mg_cropper_new (MgPhoto photo, MgPhotoRecipe recipe);

MgPhotoRecipe mg_cropper_get_recipe (MgCropper *self);
void mg_cropper_set_recipe (MgCropper *self, MgPhotoRecipe recipe);

G_END_DECLS
