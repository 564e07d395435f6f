/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The ways in for an image. Each reads it on a worker, and says why if it cannot. */

/* @image is from mg_photo_load(). @title is made of its file's name, and NULL if it was pasted. */
typedef void (*MgPhotoFunc) (MgNavigator *navigator, GdkPixbuf *image, const char *title);

/* By its name alone. */
gboolean mg_file_is_image (GFile *file);

/* Asks for an image. @chosen gets @navigator as its object. */
void mg_photo_choose_file (MgNavigator *navigator, const char *heading, MgFileChosenFunc chosen);

void mg_photo_open_file (MgNavigator *navigator, GFile *file, MgPhotoFunc func);

/* Returns FALSE if @clipboard holds no image. */
gboolean mg_photo_paste (MgNavigator *navigator, GdkClipboard *clipboard, MgPhotoFunc func);

G_END_DECLS
