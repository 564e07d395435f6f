/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-image-header.h"
#include "mg-photo-loader.h"

/* Red on the left and blue on the right, and too large to be kept whole. */
static GByteArray *
encode (const char *format, guint32 left)
{
  gboolean alpha = (left & 0xff) != 0xff;
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha, 8, 2 * MG_PHOTO_SIDE, MG_PHOTO_SIDE);
  g_autoptr (GdkPixbuf) half = gdk_pixbuf_new_subpixbuf (image, 0, 0, MG_PHOTO_SIDE, MG_PHOTO_SIDE);
  char *bytes;
  gsize size;

  gdk_pixbuf_fill (image, 0x0000ffff);
  gdk_pixbuf_fill (half, left);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &bytes, &size, format, NULL, NULL));

  return g_byte_array_new_take ((guint8 *) bytes, size);
}

/* The file is padded with zeros up to @size. */
static GdkPixbuf *
load (const GByteArray *bytes, goffset size, GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                            bytes->data, bytes->len, NULL, NULL, NULL));
  g_assert_true (g_seekable_truncate (G_SEEKABLE (stream), size, NULL, NULL));

  GdkPixbuf *image = mg_photo_load (file, NULL, error);

  g_file_delete (file, NULL, NULL);
  return image;
}

static void
assert_refused (const GByteArray *bytes, goffset size, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) image = load (bytes, size, &error);

  if (image != NULL)
    g_test_fail_printf ("expected ‘%s’, but it was loaded", cause);
  else if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("expected ‘%s’ in ‘%s’", cause, error->message);
}

static void
test_rotated (void)
{
  /* Exif with one entry: the orientation is 6, a quarter turn to the right. */
  static const guint8 exif[] = "\xff\xd8\xff\xe1\0\x22"
                               "Exif\0\0MM\0*\0\0\0\x08"
                               "\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GByteArray) jpeg = encode ("jpeg", 0xff0000ff);

  g_byte_array_prepend (g_byte_array_remove_range (jpeg, 0, 2), exif, sizeof exif - 1);

  g_autoptr (GdkPixbuf) image = load (jpeg, jpeg->len, NULL);
  const guint8 *top_right = gdk_pixbuf_read_pixels (image) + (MG_PHOTO_SIDE / 2 - 1) * 4;

  g_assert_cmpint (gdk_pixbuf_get_width (image), ==, MG_PHOTO_SIDE / 2);
  g_assert_cmpint (gdk_pixbuf_get_height (image), ==, MG_PHOTO_SIDE);
  g_assert_cmpint (top_right[0], >, 200);
  g_assert_cmpint (top_right[3], ==, 255);
}

static void
test_transparent (void)
{
  g_autoptr (GByteArray) png = encode ("png", 0xff000000);
  g_autoptr (GdkPixbuf) image = load (png, png->len, NULL);

  g_assert_cmpint (gdk_pixbuf_read_pixels (image)[3], ==, 0);
  g_assert_cmpint (gdk_pixbuf_read_pixels (image)[MG_PHOTO_SIDE * 4 - 1], ==, 255);
}

static void
test_damaged (void)
{
  g_autoptr (GByteArray) png = encode ("png", 0xff0000ff);
  g_autoptr (GByteArray) jpeg = encode ("jpeg", 0xff0000ff);
  g_autoptr (GdkPixbuf) with_trailer = load (jpeg, jpeg->len + 1000, NULL);

  g_assert_nonnull (with_trailer);
  assert_refused (png, png->len / 2, "damaged");
  assert_refused (jpeg, jpeg->len / 2, "damaged");
  assert_refused (jpeg, 0, "supported format");
  memset (png->data, 'a', png->len);
  assert_refused (png, png->len, "supported format");
}

static void
test_limits (void)
{
  g_autoptr (GByteArray) jpeg = encode ("jpeg", 0xff0000ff);
  guint8 *frame = jpeg->data;

  assert_refused (jpeg, MG_PHOTO_MAX_MEGABYTES * 1000000 + 1, "128 MB");

  while (frame[0] != 0xff || frame[1] != 0xc0)
    frame++;
  memcpy (frame + 5, "\x1f\x41\x27\x10", 4);
  assert_refused (jpeg, jpeg->len, "10000×8001 pixels. The limit is 80 megapixels");
}

#define TEXT(text) (text), sizeof (text) - 1

/* Each ends with its size, which is too soon for a decoder to report it. */
static const struct
{
  const char *data;
  guint size;
} huge_headers[] = {
  /* A thumbnail of 1×1 comes before the progressive frame. */
  { TEXT ("\xff\xd8\xff\xe1\0\x0f\xff\xd8\xff\xc0\0\7\x08\0\1\0\1\xff\xd9"
          "\xff\xff\xc2\0\x11\x08\x20\0\x30\0") },
  { TEXT ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x30\0\0\0\x20\0") },
  { TEXT ("GIF89a\0\x30\0\x20") },
  { TEXT ("BM............\x0c\0\0\0\0\x30\0\x20") },
  { TEXT ("BM............\x28\0\0\0\0\x30\0\0\0\xe0\xff\xff") },
  { TEXT ("RIFF....WEBPVP8 ..........\0\x30\0\x20") },
  { TEXT ("RIFF....WEBPVP8L..../\xff\xef\xff\x07") },
  { TEXT ("RIFF....WEBPVP8X........\xff\x2f\0\xff\x1f\0") },
  { TEXT ("II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\0\x30..\1\1\4\0\1\0\0\0\0\x20\0\0") },
  { TEXT ("MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\x30\0..\1\1\0\4\0\0\0\1\0\0\x20\0") },
  /* A tile of 512×512 comes before the whole. */
  { TEXT ("\0\0\0\14ftypheic\0\0\0\x44meta\0\0\0\0\0\0\0\x38iprp\0\0\0\x30ipco"
          "\0\0\0\x14ispe\0\0\0\0\0\0\2\0\0\0\2\0"
          "\0\0\0\x14ispe\0\0\0\0\0\0\x30\0\0\0\x20\0") },
};

static void
test_headers (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (huge_headers); i++)
    {
      g_autoptr (GByteArray) bytes = g_byte_array_new ();

      g_byte_array_append (bytes, (const guint8 *) huge_headers[i].data, huge_headers[i].size);
      assert_refused (bytes, bytes->len, "12288×8192 pixels");

      for (guint size = 0; size < bytes->len; size++)
        {
          g_autofree guint8 *start = g_memdup2 (bytes->data, size);

          g_assert_cmpuint (mg_image_header_read (start, size).height, <, 8192);
        }
    }
}

static void
test_other_formats (void)
{
  static const char huge[] =
      "<svg xmlns='http://www.w3.org/2000/svg' width='20000' height='10000'/>";
  g_autoptr (GByteArray) svg = g_byte_array_new_take (g_memdup2 (TEXT (huge)), sizeof huge - 1);
  g_autoptr (GdkPixbuf) drawing = load (svg, svg->len, NULL);
  const char *formats[] = { "bmp", "tiff" };

  g_assert_nonnull (drawing);
  g_assert_cmpint (gdk_pixbuf_get_width (drawing), ==, MG_PHOTO_SIDE);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GByteArray) bytes = encode (formats[i], 0xff0000ff);
      MgImageHeader header = mg_image_header_read (bytes->data, bytes->len);

      g_assert_cmpuint (header.width, ==, 2L * MG_PHOTO_SIDE);
      g_assert_cmpuint (header.height, ==, MG_PHOTO_SIDE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/photo-loader/rotated", test_rotated);
  g_test_add_func ("/photo-loader/transparent", test_transparent);
  g_test_add_func ("/photo-loader/damaged", test_damaged);
  g_test_add_func ("/photo-loader/limits", test_limits);
  g_test_add_func ("/photo-loader/headers", test_headers);
  g_test_add_func ("/photo-loader/other-formats", test_other_formats);

  return g_test_run ();
}
