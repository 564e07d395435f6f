/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-advice.h"
#include "mg-photo-loader.h"
#include "mg-random.h"

/* Random pixels of seven colours and holes, enlarged by @factor, as the loader gives them. */
static GdkPixbuf *
load_sprite (int columns, int rows, int factor)
{
  static const guint32 colors[] = { 0xc82828ff, 0x46aa46ff, 0x285abeff, 0xf5c338ff,
                                    0x101010ff, 0xffffffff, 0x9040b0ff, 0 };
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, columns * factor, rows * factor);
  MgRandom random = MG_RANDOM_INIT (1);
  char *png;
  gsize size;

  for (int i = 0; i < columns * rows; i++)
    {
      g_autoptr (GdkPixbuf) square = gdk_pixbuf_new_subpixbuf (
          image, i % columns * factor, i / columns * factor, factor, factor);

      gdk_pixbuf_fill (square, colors[mg_random_below (&random, G_N_ELEMENTS (colors))]);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &png, &size, "png", NULL, NULL));

  g_autoptr (GBytes) contents = g_bytes_new_take (png, size);

  return mg_photo_decode (contents, NULL, NULL);
}

static double
measure_first_loss (GdkPixbuf *image)
{
  MgPhoto photo = mg_photo_for_pixbuf (image);
  MgPhotoRecipe recipe = mg_photo_suggest_recipe (&photo);
  g_autoptr (MgLevelSpec) picture = mg_photo_reduce (&photo, &recipe);

  return mg_photo_measure_loss (&photo, &recipe, picture);
}

static void
assert_size (MgGridSize size, int columns, int rows)
{
  g_assert_cmpint (size.columns, ==, columns);
  g_assert_cmpint (size.rows, ==, rows);
}

/* The last two are larger than the loader leaves an image. */
static void
test_sprites (void)
{
  static const int sprites[][3] = { { 16, 16, 1 },  { 16, 16, 2 },  { 24, 9, 7 },
                                    { 16, 16, 48 }, { 16, 16, 64 }, { 13, 21, 50 } };

  for (guint i = 0; i < G_N_ELEMENTS (sprites); i++)
    {
      g_autoptr (GdkPixbuf) image = load_sprite (sprites[i][0], sprites[i][1], sprites[i][2]);
      MgPhoto photo = mg_photo_for_pixbuf (image);
      MgPhotoRecipe recipe = mg_photo_suggest_recipe (&photo);

      assert_size ((MgGridSize){ recipe.columns, recipe.rows }, sprites[i][0], sprites[i][1]);
      g_assert_cmpfloat (measure_first_loss (image), <, 0.01);
    }
}

static void
test_too_detailed (void)
{
  g_autoptr (GdkPixbuf) sprite = load_sprite (32, 32, 3);
  g_autoptr (GdkPixbuf) noise = load_sprite (120, 80, 1);
  MgPhoto large = mg_photo_for_pixbuf (sprite);
  MgPhoto photo = mg_photo_for_pixbuf (noise);
  MgPhotoRecipe recipe = mg_photo_suggest_recipe (&photo);

  assert_size (mg_photo_find_sprite (&large), 32, 32);
  g_assert_cmpint (mg_photo_suggest_recipe (&large).columns, ==, 10);
  g_assert_cmpfloat (measure_first_loss (sprite), >, MG_PHOTO_BEARABLE_LOSS);

  assert_size (mg_photo_find_sprite (&photo), 0, 0);
  assert_size ((MgGridSize){ recipe.columns, recipe.rows }, 12, 8);
  g_assert_cmpfloat (measure_first_loss (noise), >, MG_PHOTO_BEARABLE_LOSS);
}

static void
test_flat (void)
{
  g_autoptr (GdkPixbuf) image = load_sprite (1, 1, 40);
  MgPhoto photo = mg_photo_for_pixbuf (image);

  assert_size (mg_photo_find_sprite (&photo), 0, 0);
  g_assert_cmpfloat (measure_first_loss (image), <, 0.01);
}

static void
test_panels (void)
{
  MgGridSize none = { 0 };

  assert_size (mg_photo_fit_panels (1.5, 6, 6, none), 36, 24);
  assert_size (mg_photo_fit_panels (0.75, 16, 6, none), 72, 96);
  assert_size (mg_photo_fit_panels (768, 2, 6, none), 12, 6);

  assert_size (mg_photo_fit_panels (1, 3, 6, (MgGridSize){ 16, 16 }), 16, 16);
  assert_size (mg_photo_fit_panels (1, 4, 6, (MgGridSize){ 16, 16 }), 24, 24);
  assert_size (mg_photo_fit_panels (1, 5, 6, (MgGridSize){ 16, 16 }), 32, 32);
  assert_size (mg_photo_fit_panels (1.5, 5, 6, (MgGridSize){ 16, 16 }), 30, 18);
  assert_size (mg_photo_fit_panels (1, 2, 6, (MgGridSize){ 64, 64 }), 12, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/photo-advice/sprites", test_sprites);
  g_test_add_func ("/photo-advice/too-detailed", test_too_detailed);
  g_test_add_func ("/photo-advice/flat", test_flat);
  g_test_add_func ("/photo-advice/panels", test_panels);

  return g_test_run ();
}
