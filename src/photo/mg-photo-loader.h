/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "mg-photo.h"

G_BEGIN_DECLS

/* Whatever size is asked for, a progressive JPEG takes up to 8 bytes a pixel while it is decoded,
 * and glycin decodes every format whole. These keep that under a gigabyte. */
#define MG_PHOTO_MAX_MEGABYTES 128
#define MG_PHOTO_MAX_MEGAPIXELS 80
#define MG_PHOTO_SIDE 768

/* Decodes @file, upright, with alpha, and scaled down to at most MG_PHOTO_SIDE a side. The limits
 * are checked before any pixel is decoded. An error's message is for the player. Blocks. */
GdkPixbuf *mg_photo_load (GFile *file, GCancellable *cancellable, GError **error);

/* The same for the contents of a file. */
GdkPixbuf *mg_photo_decode (GBytes *contents, GCancellable *cancellable, GError **error);

/* Borrows the pixels of an @image from either. */
MgPhoto mg_photo_for_pixbuf (GdkPixbuf *image);

/* mg_photo_load() on a worker. The second reads a stream, and finishes the same way. */
void mg_photo_load_async (GFile *file,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
void mg_photo_read_async (GInputStream *stream,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
GdkPixbuf *mg_photo_load_finish (GAsyncResult *result, GError **error);

G_END_DECLS
