/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-bits.h"
#include "mg-level-file.h"
#include "mg-share-code.h"
#include "mg-test-levels.h"

/* Codes that are in players' hands. Every later version must read them. */
#define CORNER "mosaic-grid:MG100M0003zeimYB4WS2LLI3zzu0p6Rn0Z"
#define EVERYTHING                                                                                 \
  "mosaic-grid:"                                                                                   \
  "MG101nW000oX24OI2HehVzzzyLeBf999v090V4YqRpQHBfx4JgUnKhq8jAy5TwyJclMZ5hmeKzYzy3JbNdxn5zrpIQMXfD" \
  "zMaw1eyl2c0rqpaZuJz9JRSL8esbk"
#define LARGE                                                                                      \
  "mosaic-grid:MG10110000077070l401WWC81XWCG1YWCO1ZWCW1aWCe1bWCm1zzzzzzzzzzzVzzzzzzyftCBbw"

#define PREFIX_LENGTH strlen (MG_SHARE_SCHEME ":")
#define HEADER_LENGTH 6
#define CHECKSUM_LENGTH 6

static MgLevel *
new_corner (void)
{
  return mg_test_level ("a#./##c", "ab/b. c/d", FALSE);
}

static MgLevel *
new_everything (void)
{
  MgLevelSpec *spec = mg_test_spec ("......./..ab###/..####z/..##...", "ab/ab@2 #z*4", TRUE);

  spec->title = g_strdup ("Žluťoučký kůň, 2 🐴");
  spec->author = g_strdup ("山田");
  spec->description = g_strdup ("One line.\nAnd <another>");
  mg_palette_set (&spec->palette, 'a', 0x123456);
  mg_palette_set (&spec->palette, 'q', 0xffffff);

  return mg_test_build (spec);
}

/* A board of @side × @side, cut into bars of @length, with its solution. */
static MgLevelSpec *
new_bars (int side, int length)
{
  MgLevelSpec *spec = mg_level_spec_new ();
  g_autofree char *grid = g_strnfill ((gsize) side * side, MG_GLAZE_PLAIN);
  g_autoptr (MgShape) bar = mg_shape_new (1, length, grid);

  spec->board = mg_shape_new (side, side, grid);
  mg_level_spec_add_piece (spec, bar, side * side / length, 1);
  for (int i = 0; i < side * side; i += length)
    g_array_append_vals (spec->solution, &(MgSpecPlacement){ 0, i / side, i % side }, 1);

  return spec;
}

static void
assert_reads_as (const char *text, const MgLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) read = mg_share_code_read (text, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read->id, ==, level->id);
  g_assert_cmpstr (read->spec->title, ==, level->spec->title);
  g_assert_cmpstr (read->spec->author, ==, level->spec->author);
  g_assert_cmpstr (read->spec->description, ==, level->spec->description);
  g_assert_cmpmem (&read->spec->palette, sizeof (MgPalette), &level->spec->palette,
                   sizeof (MgPalette));
}

static MgShareError
get_refusal (const char *text)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_share_code_read (text, NULL, &error));
  g_assert_true (error->domain == MG_SHARE_ERROR);

  return error->code;
}

/* Gives the unprefixed @code the checksum that docs/sharing.md describes. */
static void
seal (char *code)
{
  gsize length = strlen (code) - CHECKSUM_LENGTH;
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_SHA256, code, (gssize) length);

  for (gsize i = 0; i < CHECKSUM_LENGTH; i++)
    code[length + i] = mg_bits_spell_digit (16 * g_ascii_xdigit_value (hex[2 * i]) +
                                            g_ascii_xdigit_value (hex[2 * i + 1]));
}

static void
assert_pinned (MgLevel *taken, MgChallenge challenge, const char *pinned)
{
  g_autoptr (MgLevel) level = taken;
  g_autofree char *code = mg_share_code_write (level, &challenge);
  MgChallenge found = { 1, 1 };

  g_assert_cmpstr (code, ==, pinned);
  assert_reads_as (pinned, level);

  g_autoptr (MgLevel) read = mg_share_code_read (pinned, &found, NULL);

  g_assert_cmpmem (&found, sizeof found, &challenge, sizeof challenge);
  g_assert_cmpint (read->solution != NULL, ==, level->solution != NULL);
}

static void
test_pinned (void)
{
  assert_pinned (new_corner (), (MgChallenge){ 0 }, CORNER);
  assert_pinned (new_everything (), (MgChallenge){ 125, 812 }, EVERYTHING);
  assert_pinned (mg_test_build (new_bars (13, 13)), (MgChallenge){ G_MAXUINT32, G_MAXUINT32 },
                 LARGE);
}

static char *
new_random_text (MgRandom *random, guint length)
{
  static const guint ranges[] = { 0x7f, 0x7f, 0x7ff, 0x10ffff };
  GString *text = g_string_new (NULL);

  while (length > 0)
    {
      gunichar character = 1 + mg_random_below (random, ranges[mg_random_below (random, 4)]);

      if (g_unichar_validate (character))
        {
          g_string_append_unichar (text, character);
          length--;
        }
    }

  return g_string_free (text, text->len == 0);
}

static void
test_round_trip (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (int i = 0; i < 400; i++)
    {
      MgLevelSpec *spec = mg_test_random_spec (&random, 2 + i % 15);

      g_free (spec->title);
      spec->title = new_random_text (&random, i % 20);
      mg_palette_set (&spec->palette, (MgGlaze) ('a' + i % 20), mg_random_below (&random, 1 << 24));

      g_autoptr (MgLevel) level = mg_test_build (spec);
      g_autofree char *code = mg_share_code_write (level, NULL);

      g_assert_true (g_regex_match_simple ("^mosaic-grid:MG1[0-9A-Za-z]+$", code, 0, 0));
      assert_reads_as (code, level);
    }
}

static void
test_limits (void)
{
  MgRandom random = MG_RANDOM_INIT (2);
  MgLevelSpec *spec = new_bars (32, 4);
  g_autofree char *row = g_strnfill (MG_MAX_SIDE, 'z');

  spec->title = new_random_text (&random, MG_LEVEL_FILE_MAX_TEXT);
  spec->author = new_random_text (&random, MG_LEVEL_FILE_MAX_TEXT);
  spec->description = new_random_text (&random, MG_LEVEL_FILE_MAX_TEXT);
  for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
    if (glaze != 'x')
      mg_palette_set (&spec->palette, glaze, 0xffffff);

  MgLevel *levels[] = { mg_test_build (spec), mg_test_level (row, row, FALSE),
                        mg_test_level ("#", "#", FALSE) };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (MgLevel) level = levels[i];
      g_autofree char *code = mg_share_code_write (level, NULL);

      assert_reads_as (code, level);
    }
}

static void
test_hides_the_solution (void)
{
  g_autoptr (MgLevel) respelled = mg_test_level ("..../.a#./.##c", "dc ba/.b", FALSE);
  g_autofree char *code = mg_share_code_write (respelled, NULL);
  g_autoptr (MgLevel) bars = mg_test_build (new_bars (12, 4));
  g_autofree char *bars_code = mg_share_code_write (bars, NULL);
  g_autoptr (MgLevel) read = mg_share_code_read (bars_code, NULL, NULL);

  g_assert_cmpstr (code, ==, CORNER);
  g_assert_null (read->solution);
}

static void
test_surroundings (void)
{
  static const char *const frames[][3] = {
    { "", "", "" },
    { "OMG1 look at IMG1234567890.jpg, then “", "", "”. Good luck" },
    { "\xff\xfe <mosaic-grid:///", "%0D%0A", ">" },
    { "> ", "\r\n> ", "\n\nThanks" },
    { "`", " ", "`" },
    { "mosaic-grid:MG1 was cut, try", "\u00ad\u200b", "again" },
  };
  g_autoptr (MgLevel) level = new_everything ();

  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    for (gsize width = 1; width < 80; width += 13)
      {
        g_autoptr (GString) text = g_string_new (frames[i][0]);
        const char *code = &EVERYTHING[PREFIX_LENGTH];

        for (gsize at = 0; code[at] != '\0'; at++)
          g_string_append_printf (text, "%c%s", code[at], (at + 1) % width ? "" : frames[i][1]);
        assert_reads_as (g_string_append (text, frames[i][2])->str, level);
      }
}

static void
test_no_code (void)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  g_assert_cmpint (get_refusal (""), ==, MG_SHARE_ERROR_NO_CODE);
  g_assert_cmpint (get_refusal ("My MG4 is in IMG1234567890.jpg"), ==, MG_SHARE_ERROR_NO_CODE);
  g_assert_cmpint (get_refusal (&CORNER[PREFIX_LENGTH + 4]), ==, MG_SHARE_ERROR_NO_CODE);

  while (marks->len <= MG_SHARE_MAX_BYTES)
    g_string_append (marks, "MG10zz");
  g_assert_cmpint (get_refusal (marks->str), ==, MG_SHARE_ERROR_ALTERED);
}

static void
test_cut (void)
{
  for (gsize length = PREFIX_LENGTH + strlen ("MG1"); length < strlen (EVERYTHING); length++)
    {
      g_autofree char *cut = g_strndup (EVERYTHING, length);

      g_assert_cmpint (get_refusal (cut), ==, MG_SHARE_ERROR_CUT);
    }
}

static void
test_altered (void)
{
  for (gsize at = PREFIX_LENGTH; at < strlen (CORNER); at++)
    for (guint step = 1; step < MG_BITS_BASE; step++)
      {
        char code[] = CORNER;

        code[at] = mg_bits_spell_digit (mg_bits_parse_digit (code[at]) + step);

        MgShareError refusal = get_refusal (code);

        g_assert_cmpint (refusal, !=, MG_SHARE_ERROR_TOO_NEW);
        if (at >= PREFIX_LENGTH + HEADER_LENGTH)
          g_assert_cmpint (refusal, ==, MG_SHARE_ERROR_ALTERED);
      }
}

static void
test_too_new (void)
{
  char code[] = CORNER;

  code[PREFIX_LENGTH + strlen ("MG")] = '3';
  seal (code + PREFIX_LENGTH);
  g_assert_cmpint (get_refusal (code), ==, MG_SHARE_ERROR_TOO_NEW);
}

/* Whatever is accepted must make a file that can be read, since the game keeps it as one. */
static void
test_forged (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  guint n_accepted = 0;

  for (int i = 0; i < 10000; i++)
    {
      g_autofree char *code = g_strdup ((i % 4 ? EVERYTHING : LARGE) + PREFIX_LENGTH);
      guint length = strlen (code) - HEADER_LENGTH - CHECKSUM_LENGTH;
      g_autoptr (GError) error = NULL;

      for (int change = 0; change <= i % 3; change++)
        code[HEADER_LENGTH + mg_random_below (&random, length)] =
            mg_bits_spell_digit (mg_random_below (&random, MG_BITS_BASE));
      seal (code);

      g_autoptr (MgLevel) level = mg_share_code_read (code, NULL, &error);

      if (level == NULL)
        {
          g_assert_error (error, MG_SHARE_ERROR, MG_SHARE_ERROR_INVALID);
          continue;
        }

      g_autofree char *file = mg_level_file_write (level->spec);
      g_autoptr (GBytes) contents = g_bytes_new (file, strlen (file));
      g_autoptr (MgLevel) kept = mg_level_file_read (contents, NULL, NULL, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (kept->id, ==, level->id);
      n_accepted++;
    }

  g_assert_cmpuint (n_accepted, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/share-code/pinned", test_pinned);
  g_test_add_func ("/share-code/round-trip", test_round_trip);
  g_test_add_func ("/share-code/limits", test_limits);
  g_test_add_func ("/share-code/hides-the-solution", test_hides_the_solution);
  g_test_add_func ("/share-code/surroundings", test_surroundings);
  g_test_add_func ("/share-code/no-code", test_no_code);
  g_test_add_func ("/share-code/cut", test_cut);
  g_test_add_func ("/share-code/altered", test_altered);
  g_test_add_func ("/share-code/too-new", test_too_new);
  g_test_add_func ("/share-code/forged", test_forged);
  return g_test_run ();
}
