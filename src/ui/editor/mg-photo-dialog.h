/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The content of the dialog that crops an image and reduces it to glazes, with a live preview.
 * Emits "accepted" (const MgDesign *picture), and then closes. */
#define MG_TYPE_PHOTO_DIALOG (mg_photo_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MgPhotoDialog, mg_photo_dialog, MG, PHOTO_DIALOG, AdwBin)

/* @image is from mg_photo_load(). */
GtkWidget *mg_photo_dialog_new (GdkPixbuf *image);

G_END_DECLS
