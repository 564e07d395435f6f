/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-palette.h"
#include "mg-ornament.h"
#include "mg-test-vision.h"

#define MIN_SIDE 4
#define MAX_SIDE 12

typedef void (*PictureFunc) (const MgLevelSpec *picture, gpointer data);

static void
for_each_picture (int n_seeds, PictureFunc func, gpointer data)
{
  for (int width = MIN_SIDE; width <= MAX_SIDE; width++)
    for (int height = MIN_SIDE; height <= MAX_SIDE; height++)
      for (int seed = 0; seed < n_seeds; seed++)
        {
          MgRandom random = MG_RANDOM_INIT (seed * 1000 + width * 20 + height);
          g_autoptr (MgLevelSpec) picture = mg_ornament_paint (&random, width, height);
          g_autoptr (MgShape) trimmed = mg_shape_trim (picture->board, NULL);

          g_assert_cmpint (trimmed->width, ==, width);
          g_assert_cmpint (trimmed->height, ==, height);
          func (picture, data);
        }
}

static gboolean
has_block_at (const MgShape *board, int x, int y)
{
  for (int i = 0; i < 4; i++)
    if (mg_shape_at (board, x + i % 2, y + i / 2) == MG_GLAZE_NONE)
      return FALSE;

  return TRUE;
}

static void
check_outline (const MgShape *board)
{
  gboolean has_slot = FALSE;

  g_assert_true (mg_shape_is_connected (board));
  for (guint i = 0; i < board->n_tiles; i++)
    {
      int x = board->tiles[i].x;
      int y = board->tiles[i].y;

      has_slot = has_slot || (x % 2 == 0 && y % 2 == 0 && has_block_at (board, x, y));
      /* No cell sticks out alone. */
      g_assert_true (has_block_at (board, x, y) || has_block_at (board, x - 1, y) ||
                     has_block_at (board, x, y - 1) || has_block_at (board, x - 1, y - 1));
    }
  g_assert_true (has_slot);
}

static void
check_glazes (const MgLevelSpec *picture)
{
  guint counts[MG_N_LETTERS] = { 0 };
  guint n_glazes = 0;

  for (guint i = 0; i < picture->board->n_tiles; i++)
    {
      MgGlaze glaze = picture->board->tiles[i].glaze;

      g_assert_true (mg_glaze_is_letter (glaze) && glaze != 'x');
      counts[glaze - 'a']++;
    }

  for (int i = 0; i < MG_N_LETTERS; i++)
    {
      guint32 rgb;

      g_assert_cmpint (mg_palette_lookup (&picture->palette, 'a' + i, &rgb), ==, counts[i] > 0);
      g_assert_cmpuint (100 * counts[i], <=, 55 * picture->board->n_tiles);
      n_glazes += counts[i] > 0;
    }
  g_assert_cmpuint (n_glazes, >=, 3);
  g_assert_cmpuint (n_glazes, <=, 5);
}

static void
check_contract (const MgLevelSpec *picture, gpointer data)
{
  g_assert_cmpuint (picture->pieces->len, ==, 0);
  g_assert_nonnull (picture->title);
  check_outline (picture->board);
  check_glazes (picture);

  for (int turns = MG_TURN_RIGHT; turns <= MG_TURN_LEFT; turns++)
    {
      g_autoptr (MgShape) turned = mg_shape_orient (picture->board, turns);

      g_assert_cmpint (mg_shape_compare (picture->board, turned), !=, 0);
    }
}

static void
test_contract (void)
{
  for_each_picture (150, check_contract, NULL);
}

static char *
spell (const MgLevelSpec *picture)
{
  GString *text = g_string_new (picture->title);

  g_string_append (text, picture->board->grid);
  for (int i = 0; i < MG_N_LETTERS; i++)
    g_string_append_printf (text, " %x", picture->palette.rgb[i]);

  return g_string_free (text, FALSE);
}

static void
add_to_checksum (const MgLevelSpec *picture, gpointer checksum)
{
  g_autofree char *text = spell (picture);

  g_checksum_update (checksum, (const guchar *) text, -1);
}

/* Daily levels depend on the pictures, so they must not change with the release or the compiler. */
static void
test_frozen (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for_each_picture (60, add_to_checksum, checksum);
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "20cbb68a2ca3bbab3f50f3a06678212e");
}

static void
test_variety (void)
{
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_shaped = 0;

  for (int seed = 0; seed < 1000; seed++)
    {
      MgRandom random = MG_RANDOM_INIT (seed);
      g_autoptr (MgLevelSpec) picture = mg_ornament_paint (&random, 6, 6);

      g_hash_table_add (pictures, spell (picture));
      g_hash_table_add (titles, g_strdup (picture->title));
      n_shaped += picture->board->n_tiles < 36;
    }

  g_test_message ("%u pictures, %u titles, %u shaped", g_hash_table_size (pictures),
                  g_hash_table_size (titles), n_shaped);
  g_assert_cmpuint (g_hash_table_size (pictures), >=, 900);
  g_assert_cmpuint (g_hash_table_size (titles), >=, 40);
  g_assert_cmpuint (n_shaped, >=, 150);
  g_assert_cmpuint (n_shaped, <=, 250);
}

static void
test_palettes (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  MgRandom random = MG_RANDOM_INIT (1);

  for (int i = 0; i < 1000; i++)
    {
      MgGlaze letters[MG_N_TONES];
      guint32 colors[MG_N_TONES];
      MgPalette palette = { 0 };
      guint hash = 0;

      mg_ornament_pick_palette (&random, MG_MOOD_ANY, letters, colors);
      for (int tone = 0; tone < MG_N_TONES; tone++)
        {
          g_assert_null (memchr (letters, letters[tone], tone));
          mg_palette_set (&palette, letters[tone], colors[tone]);
          hash = hash * 31 + colors[tone];
        }

      if (g_hash_table_add (seen, GUINT_TO_POINTER (hash)))
        mg_test_check_palette (&palette);
    }

  g_assert_cmpuint (g_hash_table_size (seen), ==, 36);
}

/* Pairs far apart with full colour vision, which one dichromacy each confuses. */
static void
test_vision (void)
{
  g_assert_cmpfloat_with_epsilon (mg_test_least_distance (0x000000, 0xffffff), 1, 0.01);
  g_assert_cmpfloat (mg_test_least_distance (0xff0000, 0x007000), <, 0.05);
  g_assert_cmpfloat (mg_test_least_distance (0xff0000, 0x00b000), <, 0.05);
  g_assert_cmpfloat (mg_test_least_distance (0x0090ff, 0x00a890), <, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ornament/contract", test_contract);
  g_test_add_func ("/ornament/variety", test_variety);
  g_test_add_func ("/ornament/palettes", test_palettes);
  g_test_add_func ("/ornament/vision", test_vision);
  g_test_add_func ("/ornament/frozen", test_frozen);

  return g_test_run ();
}
