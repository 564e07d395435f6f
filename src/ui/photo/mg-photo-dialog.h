/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The dialog that crops an image and reduces it to the picture of one level. Where that loses the
 * subject, it offers a mural instead. */
#define MG_TYPE_PHOTO_DIALOG (mg_photo_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MgPhotoDialog, mg_photo_dialog, MG, PHOTO_DIALOG, AdwBin)

typedef void (*MgPictureFunc) (MgNavigator *navigator, const MgDesign *picture);

/* @image and @title are as an MgPhotoFunc gets them. @accepted is called after it has closed. */
void mg_photo_dialog_show (MgNavigator *navigator,
                           GdkPixbuf *image,
                           const char *title,
                           MgPictureFunc accepted);

G_END_DECLS
