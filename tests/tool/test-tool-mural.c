/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PICTURE                                                                                    \
  "{\"mosaic\": 1, \"title\": \"Flag\", \"board\": "                                               \
  "[\"rrrrbbbb\", \"rrrybbbb\", \"rrrrbbyb\", \"ryrrbbbb\"]}"

/* Red on the left and blue on the right. */
static GByteArray *
encode (const char *type, int width, int height)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (image, 0, 0, width / 2, height);
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, type, NULL, NULL));
  return g_byte_array_new_take ((guint8 *) data, size);
}

static void
write_png (const char *name, int width, int height)
{
  g_autoptr (GByteArray) png = encode ("png", width, height);

  mg_tool_write_data (name, png->data, png->len);
}

static GdkPixbuf *
render (const char *options)
{
  g_autofree char *arguments = g_strconcat ("render --output r.png m.mosaic ", options, NULL);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  mg_tool_assert_run (arguments, 0, "", "");

  g_autoptr (GBytes) png = mg_tool_read_file ("r.png");

  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, png, NULL));
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

/* From 255 for red to -255 for blue. */
static int
get_redness (GdkPixbuf *image, int x, int y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels (image) +
                        (gsize) y * gdk_pixbuf_get_rowstride (image) +
                        (gsize) x * gdk_pixbuf_get_n_channels (image);

  return pixel[0] - pixel[2];
}

static void
test_image (void)
{
  write_png ("sea.png", 90, 60);
  mg_tool_assert_run ("mural --seed 1 --grade easy --output m.mosaic sea.png", 0, "", "");
  mg_tool_assert_run ("check m.mosaic", 0, "*level 24: one solution, grade easy*", "");

  g_autoptr (GBytes) first = mg_tool_read_file ("m.mosaic");
  const char *text = g_bytes_get_data (first, NULL);
  g_autoptr (JsonObject) mural = mg_tool_parse_object (text);

  g_assert_true (json_object_get_boolean_member (mural, "mural"));
  g_assert_cmpstr (json_object_get_string_member (mural, "title"), ==, "sea");
  mg_tool_assert_run ("mural --seed 1 --grade easy --output - sea.png", 0, text, "");
}

static void
test_render (void)
{
  write_png ("sea.png", 240, 40);
  mg_tool_assert_run ("mural --size 24x4 --output m.mosaic sea.png", 0, "", "");

  g_autoptr (GdkPixbuf) wallpaper = render ("--solved");
  g_autoptr (GdkPixbuf) thumbnail = render ("--thumbnail --size 120");

  g_assert_cmpint (gdk_pixbuf_get_width (wallpaper), ==, 3840);
  g_assert_cmpint (gdk_pixbuf_get_height (wallpaper), ==, 640);
  g_assert_cmpint (get_redness (wallpaper, 80, 80), >, 200);
  g_assert_cmpint (get_redness (wallpaper, 3760, 560), <, -200);

  g_assert_cmpint (gdk_pixbuf_get_height (thumbnail), ==, 20);
  for (int i = 0; i < 120 * 20; i++)
    g_assert_cmpint (ABS (get_redness (thumbnail, i % 120, i / 120)), <, 60);
}

static void
test_exif (void)
{
  /* The one entry says that the orientation is 6, a quarter turn to the right. */
  static const guint8 exif[] = "\xff\xd8\xff\xe1\0\x22"
                               "Exif\0\0MM\0*\0\0\0\x08"
                               "\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GByteArray) jpeg = encode ("jpeg", 64, 32);

  g_byte_array_prepend (g_byte_array_remove_range (jpeg, 0, 2), exif, sizeof exif - 1);
  mg_tool_write_data ("turned.jpg", jpeg->data, jpeg->len);
  mg_tool_assert_run ("mural --size 6x12 --output m.mosaic turned.jpg", 0, "", "");

  g_autoptr (GdkPixbuf) image = render ("--solved --size 120");

  g_assert_cmpint (get_redness (image, 55, 5), >, 200);
  g_assert_cmpint (get_redness (image, 5, 115), <, -200);
}

static void
test_picture (void)
{
  mg_tool_write_file ("flag.mosaic", PICTURE);
  mg_tool_assert_run ("mural --grade easy --output - flag.mosaic", 0,
                      "*\"title\": \"Flag\"*\"place\": [4, 0]*", "");
  mg_tool_assert_run ("mural --grade easy --size 12x6 --title Big --output - flag.mosaic", 0,
                      "*\"title\": \"Big\"*\"place\": [6, 0]*", "");
  mg_tool_assert_run ("mural --output - slow.mosaic", 2, "", "slow.mosaic: *is plain*");
}

static void
test_warnings (void)
{
  write_png ("tall.png", 40, 60);
  mg_tool_assert_run ("mural --grade easy --output m.mosaic tall.png", 0, "",
                      "tall.png: warning: *--size 24x36 keeps more\n");
  mg_tool_write_file ("flag.mosaic", PICTURE);
  mg_tool_assert_run ("mural --grade easy --rules mirror --output m.mosaic flag.mosaic", 0, "",
                      "flag.mosaic: warning: *‘mirror’: 2 of 2\n");
}

static void
test_refusals (void)
{
  g_autoptr (GByteArray) png = encode ("png", 90, 60);

  mg_tool_write_data ("cut.png", png->data, png->len / 2);
  mg_tool_write_file ("words.png", "words");
  write_png ("sea.png", 90, 60);

  mg_tool_assert_run ("mural --output - cut.png", 2, "", "cut.png: *damaged or incomplete*");
  mg_tool_assert_run ("mural --output - words.png", 2, "", "words.png: *not an image*");
  mg_tool_assert_run ("mural --output - absent.png", 2, "", "absent.png: No such file*");
  mg_tool_assert_run ("mural sea.png", 2, "", "*--output is missing*");
  mg_tool_assert_run ("mural --size big --output - sea.png", 2, "", "*such as 36x24*");
  mg_tool_assert_run ("mural --size 3x12 --output - sea.png", 2, "", "*from 4 to*");
  mg_tool_assert_run ("mural --size 144x144 --output - sea.png", 2, "", "*576*limit is 500*");
  mg_tool_assert_run ("mural --timeout 0.000001 --output - sea.png", 3, "", "*out of time*");
}

static void
test_nothing_is_replaced_by_mistake (void)
{
  write_png ("sea.png", 90, 60);

  g_autoptr (GBytes) before = mg_tool_read_file ("sea.png");

  mg_tool_assert_run ("mural --size 6x6 --output one.mosaic sea.png", 2, "", "*is a level*");
  mg_tool_assert_run ("mural --size 6x6 --output sea.png sea.png", 2, "", "*is an image*");

  g_autoptr (GBytes) after = mg_tool_read_file ("sea.png");

  g_assert_true (g_bytes_equal (before, after));
  for (int i = 0; i < 2; i++)
    mg_tool_assert_run ("mural --size 6x6 --output m.mosaic sea.png", 0, "", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/mural/image", test_image);
  g_test_add_func ("/tool/mural/render", test_render);
  g_test_add_func ("/tool/mural/exif", test_exif);
  g_test_add_func ("/tool/mural/picture", test_picture);
  g_test_add_func ("/tool/mural/warnings", test_warnings);
  g_test_add_func ("/tool/mural/refusals", test_refusals);
  g_test_add_func ("/tool/mural/nothing-is-replaced-by-mistake",
                   test_nothing_is_replaced_by_mistake);

  return g_test_run ();
}
