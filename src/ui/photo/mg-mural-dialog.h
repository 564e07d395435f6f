/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-photo-loader.h"

G_BEGIN_DECLS

/* The dialog that makes a mural from an image, keeps it in My Levels and shows it. */
#define MG_TYPE_MURAL_DIALOG (mg_mural_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MgMuralDialog, mg_mural_dialog, MG, MURAL_DIALOG, AdwBin)

/* An MgPhotoFunc. */
void mg_mural_dialog_show (MgNavigator *navigator, GdkPixbuf *image, const char *title);

/* The same, starting from @crop, as nearly as whole panels allow. */
void mg_mural_dialog_show_cropped (MgNavigator *navigator,
                                   GdkPixbuf *image,
                                   const char *title,
                                   MgPhotoRecipe crop);

/* "win.new-mural", which asks for the image. */
void mg_mural_dialog_add_actions (MgNavigator *navigator);

G_END_DECLS
