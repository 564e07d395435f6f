/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-image-header.h"

#include <string.h>

#define TIFF_WIDTH 256
#define TIFF_HEIGHT 257
#define TIFF_SHORT 3

typedef struct
{
  const guint8 *data;
  guint64 size;
  gboolean big_endian;
  MgImageHeader header;
} Reader;

static gboolean
has (const Reader *self, guint64 at, const char *text)
{
  return at + strlen (text) <= self->size && memcmp (self->data + at, text, strlen (text)) == 0;
}

/* A number that runs past the end of the file reads as 0. */
static guint32
number (const Reader *self, guint64 at, guint n_bytes)
{
  guint32 value = 0;

  for (guint i = 0; i < n_bytes && at + n_bytes <= self->size; i++)
    value = value << 8 | self->data[at + (self->big_endian ? i : n_bytes - 1 - i)];

  return value;
}

static void
declare (Reader *self, guint32 width, guint32 height)
{
  if ((guint64) width * height > (guint64) self->header.width * self->header.height)
    {
      self->header.width = width;
      self->header.height = height;
    }
}

/* Goes from marker to marker, and so passes over a thumbnail, which is inside a segment. */
static void
read_jpeg (Reader *self)
{
  for (guint64 at = 2; at + 1 < self->size; at++)
    {
      guint8 marker = self->data[at] == 0xff ? self->data[at + 1] : 0;
      gboolean is_table = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;

      if (marker == 0xd9)
        return;
      if ((marker & 0xf0) == 0xc0 && !is_table)
        declare (self, number (self, at + 7, 2), number (self, at + 5, 2));
      if (marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd9))
        at += 1 + number (self, at + 2, 2);
    }

  self->header.cut_short = TRUE;
}

static void
read_png (Reader *self)
{
  guint64 at = 8;

  for (; at < self->size && !has (self, at + 4, "IEND"); at += 12 + (guint64) number (self, at, 4))
    if (has (self, at + 4, "IHDR"))
      declare (self, number (self, at + 8, 4), number (self, at + 12, 4));

  self->header.cut_short = at + 12 > self->size;
}

static void
read_gif (Reader *self)
{
  declare (self, number (self, 6, 2), number (self, 8, 2));
}

/* The oldest header has 12 bytes. In the others a negative height means top row first. */
static void
read_bmp (Reader *self)
{
  guint32 header_size = number (self, 14, 4);
  guint32 height = number (self, 22, 4);

  if (header_size == 12)
    declare (self, number (self, 18, 2), number (self, 20, 2));
  else if (header_size <= G_MAXUINT8)
    declare (self, number (self, 18, 4), MIN (height, -height));
}

static void
read_webp (Reader *self)
{
  guint32 packed = number (self, 21, 4);

  if (has (self, 12, "VP8X"))
    declare (self, number (self, 24, 3) + 1, number (self, 27, 3) + 1);
  else if (has (self, 12, "VP8L"))
    declare (self, (packed & 0x3fff) + 1, (packed >> 14 & 0x3fff) + 1);
  else if (has (self, 12, "VP8 "))
    declare (self, number (self, 26, 2) & 0x3fff, number (self, 28, 2) & 0x3fff);
}

/* Only the first page is decoded. */
static void
read_tiff (Reader *self)
{
  guint64 page = number (self, 4, 4);
  guint32 width = 0, height = 0;

  for (guint64 i = 0; i < number (self, page, 2); i++)
    {
      guint64 field = page + 2 + 12 * i;
      guint32 value = number (self, field + 8, number (self, field + 2, 2) == TIFF_SHORT ? 2 : 4);

      if (number (self, field, 2) == TIFF_WIDTH)
        width = MAX (width, value);
      else if (number (self, field, 2) == TIFF_HEIGHT)
        height = MAX (height, value);
    }

  declare (self, width, height);
}

/* The sizes are the "ispe" boxes in meta/iprp/ipco. Those three are entered, and the rest skipped.
 */
static void
read_heif (Reader *self)
{
  for (guint64 at = 0; at < self->size;)
    {
      guint32 length = number (self, at, 4);

      if (has (self, at + 4, "ispe"))
        declare (self, number (self, at + 12, 4), number (self, at + 16, 4));

      if (has (self, at + 4, "meta"))
        at += 12;
      else if (has (self, at + 4, "iprp") || has (self, at + 4, "ipco"))
        at += 8;
      else /* A length of 1 stands for one of 64 bits, which follows the name. */
        at += MAX (8, length == 1 ? number (self, at + 12, 4) : length);
    }
}

MgImageHeader
mg_image_header_read (const guint8 *data, gsize size)
{
  static const struct
  {
    const char *signature;
    void (*read) (Reader *self);
    guint at;
    gboolean big_endian;
  } formats[] = {
    { "\xff\xd8", read_jpeg, 0, TRUE }, { "\x89PNG", read_png, 0, TRUE },
    { "GIF8", read_gif, 0, FALSE },     { "BM", read_bmp, 0, FALSE },
    { "WEBP", read_webp, 8, FALSE },    { "II*", read_tiff, 0, FALSE },
    { "MM", read_tiff, 0, TRUE },       { "ftyp", read_heif, 4, TRUE },
  };
  Reader reader = { data, size };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has (&reader, formats[i].at, formats[i].signature))
      {
        reader.big_endian = formats[i].big_endian;
        formats[i].read (&reader);
        break;
      }

  return reader.header;
}
