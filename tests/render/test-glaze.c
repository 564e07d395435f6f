/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-ornament-palette.h"
#include "mg-test-levels.h"
#include "mg-test-vision.h"

#include <math.h>

static const char letters[] = "abcdefghijklmnopqrstuvwyz";

static void
assert_name (const MgLevel *level, MgGlaze glaze, const char *expected)
{
  g_autofree char *name = mg_glaze_describe (level, glaze);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_names (void)
{
  MgLevelSpec *spec = mg_test_spec ("######", "rgbsy#", FALSE);

  mg_palette_set (&spec->palette, 'g', 0xff3030);
  mg_palette_set (&spec->palette, 'r', 0xc03030);
  mg_palette_set (&spec->palette, 's', 0xffff00);
  mg_palette_set (&spec->palette, 'y', 0x808080);
  mg_palette_set (&spec->palette, 'k', 0x0000ff); /* not in the level, so no rival for 'b' */

  g_autoptr (MgLevel) level = mg_level_new (spec, NULL);

  assert_name (level, 'r', "red (heart)");
  assert_name (level, 'g', "red (leaf)");
  assert_name (level, 'b', "blue");
  assert_name (level, 's', "yellow");
  assert_name (level, 'y', "grey");
  assert_name (level, MG_GLAZE_PLAIN, "plain");
}

static void
test_names_are_unique (gconstpointer all_alike)
{
  MgLevelSpec *spec = mg_test_spec (letters, letters, FALSE);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *glaze = letters; all_alike && *glaze != '\0'; glaze++)
    mg_palette_set (&spec->palette, *glaze, 0x336699);

  g_autoptr (MgLevel) level = mg_level_new (spec, NULL);

  for (const char *glaze = letters; *glaze != '\0'; glaze++)
    g_assert_true (g_hash_table_add (names, mg_glaze_describe (level, *glaze)));
}

/* The first @n letters are shades of one brown, from light to dark. */
static MgLevel *
new_murky_level (guint n)
{
  g_autofree char *row = g_strndup (letters, n);
  MgLevelSpec *spec = mg_test_spec (row, row, FALSE);

  for (guint i = 0; i < n; i++)
    mg_palette_set (&spec->palette, letters[i], 0xc0a080 - 0x040404 * i);

  return mg_test_build (spec);
}

static void
test_raw_colors (void)
{
  for (guint n = 2; n < sizeof letters; n++)
    {
      g_autoptr (MgLevel) level = new_murky_level (n);
      MgPalette raw = mg_glaze_get_raw_palette (level);

      for (guint i = 0; i < n; i++)
        for (guint k = 0; k < i; k++)
          {
            guint32 dark = mg_glaze_get_rgb (&raw, letters[i]);
            guint32 light = mg_glaze_get_rgb (&raw, letters[k]);
            MgOklab seen[] = { mg_color_to_oklab (dark), mg_color_to_oklab (light) };

            g_assert_cmpfloat (seen[0].lightness, <, seen[1].lightness);
            g_assert_cmpfloat (sqrt (mg_oklab_get_squared_distance (seen[0], seen[1])), >, 0.08);
            g_assert_true (n > 8 || mg_test_least_distance (dark, light) > 0.1);
          }
    }

  g_autoptr (MgLevel) two = new_murky_level (2);

  assert_name (two, 'a', "yellow");
  assert_name (two, 'b', "blue");
}

static void
test_clear_colors_are_kept (void)
{
  MgLevelSpec *spec = mg_test_spec ("##", "ab", FALSE);

  mg_palette_set (&spec->palette, 'a', 0x804020);
  mg_palette_set (&spec->palette, 'b', 0xc08050);
  mg_palette_set (&spec->palette, 'c', 0x804021); /* not in the level */

  g_autoptr (MgLevel) own = mg_test_build (spec);
  g_autoptr (MgLevel) defaults = mg_test_level (letters, letters, FALSE);
  MgPalette own_raw = mg_glaze_get_raw_palette (own);
  MgPalette default_raw = mg_glaze_get_raw_palette (defaults);

  g_assert_cmphex (mg_glaze_get_rgb (&own_raw, 'a'), ==, 0x804020);
  for (const char *glaze = letters; *glaze != '\0'; glaze++)
    g_assert_cmphex (mg_glaze_get_rgb (&default_raw, *glaze), ==, mg_glaze_get_rgb (NULL, *glaze));
}

static void
test_dark_colors_need_more_room (void)
{
  static const struct
  {
    guint32 a, b;
    gboolean raw;
  } cases[] = {
    { 0x000000, 0x101010, TRUE },  { 0x020101, 0x1b0a09, TRUE },  { 0x000000, 0x282828, TRUE },
    { 0x433331, 0x5f4b49, TRUE },  { 0x000000, 0x484848, FALSE }, { 0x1c1b20, 0x4f2f1f, FALSE },
    { 0x4f2f1f, 0x83470c, FALSE }, { 0xe0e0e0, 0xffffff, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MgLevelSpec *spec = mg_test_spec ("##", "ab", FALSE);

      mg_palette_set (&spec->palette, 'a', cases[i].a);
      mg_palette_set (&spec->palette, 'b', cases[i].b);

      g_autoptr (MgLevel) level = mg_test_build (spec);
      MgPalette raw = mg_glaze_get_raw_palette (level);

      g_assert_cmpint (mg_glaze_is_played_raw (level), ==, cases[i].raw);
      g_assert_cmpint (mg_glaze_get_rgb (&raw, 'a') != cases[i].a, ==, cases[i].raw);
    }
}

/* Daily and generated levels have these palettes. */
static void
test_ornaments_are_not_raw (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (int i = 0; i < 500; i++)
    {
      MgGlaze row[MG_N_TONES + 1] = { 0 };
      guint32 colors[MG_N_TONES];

      mg_ornament_pick_palette (&random, MG_MOOD_ANY, row, colors);

      MgLevelSpec *spec = mg_test_spec (row, row, FALSE);

      for (int tone = 0; tone < MG_N_TONES; tone++)
        mg_palette_set (&spec->palette, row[tone], colors[tone]);

      g_autoptr (MgLevel) level = mg_test_build (spec);

      g_assert_false (mg_glaze_is_played_raw (level));
    }
}

static void
test_twins_differ (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("########################/########################/"
                                             "########################/########################/"
                                             "########################/########################",
                                             "##*72", FALSE);

  for (guint a = 0; a < level->n_pieces; a++)
    for (guint b = 0; b < a; b++)
      g_assert_cmphex (mg_glaze_get_piece_rgb (a), !=, mg_glaze_get_piece_rgb (b));
}

/* WCAG's relative luminance, plus the flare that its contrast ratio allows for. */
static double
get_light (guint32 rgb)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double light = 0.05;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++, rgb >>= 8)
    {
      double value = (rgb & 0xff) / 255.0;

      light += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }

  return light;
}

static double
get_contrast (guint32 a, guint32 b)
{
  return exp (fabs (log (get_light (a) / get_light (b))));
}

static void
test_ink_contrasts (void)
{
  for (guint32 i = 0; i <= 0xfff; i++)
    {
      guint32 rgb = ((i & 0xf00) << 8 | (i & 0xf0) << 4 | (i & 0xf)) * 0x11;

      g_assert_cmpfloat (get_contrast (rgb, mg_color_get_ink (rgb, FALSE)), >=, 3);
      g_assert_cmpfloat (get_contrast (rgb, mg_color_get_ink (rgb, TRUE)), >=, 4.5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/glaze/names", test_names);
  g_test_add_data_func ("/glaze/unique-names/default", NULL, test_names_are_unique);
  g_test_add_data_func ("/glaze/unique-names/alike", GINT_TO_POINTER (TRUE), test_names_are_unique);
  g_test_add_func ("/glaze/raw-colors", test_raw_colors);
  g_test_add_func ("/glaze/clear-colors-are-kept", test_clear_colors_are_kept);
  g_test_add_func ("/glaze/twins-differ", test_twins_differ);
  g_test_add_func ("/glaze/ink-contrasts", test_ink_contrasts);

  g_test_add_func ("/glaze/dark-colors-need-more-room", test_dark_colors_need_more_room);
  g_test_add_func ("/glaze/ornaments-are-not-raw", test_ornaments_are_not_raw);
  return g_test_run ();
}
