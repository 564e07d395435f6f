/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the structure of an image file says, with no pixel decoded. */
typedef struct
{
  guint32 width;
  guint32 height;
  gboolean cut_short; /* a JPEG or PNG that lacks its end, which their decoders would make up */
} MgImageHeader;

/* Knows JPEG, PNG, GIF, BMP, WebP, TIFF, HEIF and AVIF. Where a file declares several sizes, gives
 * the largest. The size is 0×0 for any other file, and if the header does not hold one. */
MgImageHeader mg_image_header_read (const guint8 *data, gsize size);

G_END_DECLS
