/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-photo.h"
#include "mg-random.h"

#define SCALE 8

/* Each letter of @rows becomes a square of pixels. A dot is transparent, over magenta. */
static MgLevelSpec *
reduce (const char *rows, int width, MgPhotoRecipe recipe)
{
  static const char letters[] = "rgbR.";
  static const guint8 colors[][4] = { { 200, 40, 40, 255 },
                                      { 70, 170, 70, 255 },
                                      { 40, 90, 190, 255 },
                                      { 220, 70, 60, 255 },
                                      { 255, 0, 255, 0 } };
  MgPhoto photo = { width * SCALE, (int) strlen (rows) / width * SCALE, width * SCALE * 4 + 12 };
  g_autofree guint8 *pixels = g_malloc0 (photo.stride * photo.height);

  for (int y = 0; y < photo.height; y++)
    for (int x = 0; x < photo.width; x++)
      memcpy (pixels + y * photo.stride + x * 4,
              colors[strchr (letters, rows[y / SCALE * width + x / SCALE]) - letters], 4);
  photo.pixels = pixels;

  return mg_photo_reduce (&photo, &recipe);
}

static void
assert_reduces (const char *rows, int width, MgPhotoRecipe recipe, const char *expected)
{
  g_autoptr (MgLevelSpec) picture = reduce (rows, width, recipe);

  g_assert_cmpstr (picture->board->grid, ==, expected);
}

static void
test_glazes (void)
{
  g_autoptr (MgLevelSpec) picture = reduce ("rgbbgr", 3, (MgPhotoRecipe){ 3, 2, 8, 1 });
  guint32 rgb = 0;

  g_assert_cmpstr (picture->board->grid, ==, "rgbbgr");
  g_assert_true (mg_palette_lookup (&picture->palette, 'b', &rgb));
  g_assert_cmphex (rgb, ==, 0x285abe);

  /* The two reds are the ones to merge. */
  assert_reduces ("rRgb", 4, (MgPhotoRecipe){ 4, 1, 3, 1 }, "rrgb");
}

static void
test_crop (void)
{
  assert_reduces ("rgbgbr", 3, (MgPhotoRecipe){ 2, 2, 4, 1, { 0, 0 } }, "rggb");
  assert_reduces ("rgbgbr", 3, (MgPhotoRecipe){ 2, 2, 4, 1, { 1, 0 } }, "gbbr");
  assert_reduces ("rgbgbr", 3, (MgPhotoRecipe){ 2, 2, 4, 2, { 0.5, 1 } }, "bbbb");
}

static void
assert_crop (const MgPhoto *photo, MgPhotoRecipe recipe, MgCrop expected)
{
  MgCrop crop = mg_photo_crop (photo, &recipe);

  g_assert_cmpfloat_with_epsilon (crop.x, expected.x, 1e-6);
  g_assert_cmpfloat_with_epsilon (crop.y, expected.y, 1e-6);
  g_assert_cmpfloat_with_epsilon (crop.width, expected.width, 1e-6);
  g_assert_cmpfloat_with_epsilon (crop.height, expected.height, 1e-6);
}

static void
test_crop_stays (void)
{
  MgPhoto photo = { 600, 400 };
  MgPhotoRecipe recipe = { 12, 8, 6, 1, { 0.5, 0.5 } };

  /* The crop is the whole image, so this drag moves nothing, now or later. */
  recipe = mg_photo_move_crop (&photo, recipe, (MgPoint){ -200, 0 });
  recipe.columns = 6;
  assert_crop (&photo, recipe, (MgCrop){ 150, 0, 300, 400 });

  recipe = mg_photo_move_crop (&photo, recipe, (MgPoint){ 1000, 0 });
  assert_crop (&photo, recipe, (MgCrop){ 300, 0, 300, 400 });
  recipe.columns = 4;
  assert_crop (&photo, recipe, (MgCrop){ 350, 0, 200, 400 });
  recipe.zoom = 100;
  assert_crop (&photo, mg_photo_settle (&photo, recipe), (MgCrop){ 425, 150, 50, 100 });
}

static void
test_pull_corner (void)
{
  static const struct
  {
    MgCell corner;
    MgPoint by;
    MgCrop crop;
  } pulls[] = {
    { { 1, 1 }, { 60, 40 }, { 150, 100, 360, 240 } },
    { { -1, 1 }, { 60, -40 }, { 210, 100, 240, 160 } },
    { { -1, -1 }, { -900, -900 }, { 0, 0, 450, 300 } },
    { { 1, -1 }, { -900, 900 }, { 150, 200, 150, 100 } },
  };
  MgPhoto photo = { 600, 400 };
  MgPhotoRecipe recipe = { 12, 8, 6, 2, { 0.5, 0.5 } };

  for (guint i = 0; i < G_N_ELEMENTS (pulls); i++)
    assert_crop (&photo, mg_photo_pull_corner (&photo, recipe, pulls[i].corner, pulls[i].by),
                 pulls[i].crop);
}

static void
test_transparency (void)
{
  g_autoptr (MgLevelSpec) picture = reduce ("r...rr.r", 4, (MgPhotoRecipe){ 2, 1, 2, 1 });
  guint32 rgb = 0;

  g_assert_cmpstr (picture->board->grid, ==, "r.");
  g_assert_true (mg_palette_lookup (&picture->palette, 'r', &rgb));
  g_assert_cmphex (rgb, ==, 0xc82828);
  assert_reduces ("....", 2, (MgPhotoRecipe){ 2, 1, 4, 1 }, "..");
}

/* Down to a single pixel, which is smaller than a cell. */
static void
test_noise (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (int side = 1; side < 40; side += 3)
    {
      g_autofree guint8 *pixels = g_malloc (side * side * 4);
      MgPhotoRecipe recipe = { 9, 5, 2 + side % 7, 1 + side % 4, { 1, 1 } };

      for (int i = 0; i < side * side * 4; i++)
        pixels[i] = i % 4 == 3 ? 255 : mg_random_below (&random, 256);

      g_autoptr (MgLevelSpec) picture =
          mg_photo_reduce (&(MgPhoto){ side, side, side * 4, pixels }, &recipe);
      guint n_glazes = 0;

      for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
        n_glazes += strchr (picture->board->grid, glaze) != NULL;
      g_assert_cmpuint (picture->board->n_tiles, ==, 45);
      g_assert_cmpuint (n_glazes, <=, recipe.n_glazes);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/photo/glazes", test_glazes);
  g_test_add_func ("/photo/crop", test_crop);
  g_test_add_func ("/photo/crop-stays", test_crop_stays);
  g_test_add_func ("/photo/pull-corner", test_pull_corner);
  g_test_add_func ("/photo/transparency", test_transparency);
  g_test_add_func ("/photo/noise", test_noise);

  return g_test_run ();
}
