/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-pack-file.h"
#include "mg-test-files.h"
#include "mg-test-levels.h"
#include "mg-test-pack.h"

#define PACK(levels) "{'mosaic': 2, 'title': 'Zoo', 'levels': [" levels "]}"
#define MURAL(levels) "{'mosaic': 2, 'mural': true, 'levels': [" levels "]}"
#define ANT WITH ("'title': 'Ant'")
#define PANEL(place, board) "{'place': " place ", 'board': " board ", " PIECES "}"

static MgPack *
read_pack (const char *text, GPtrArray *warnings)
{
  g_autoptr (GBytes) contents = mg_test_json (text);
  g_autoptr (GError) error = NULL;
  MgMosaic mosaic;

  mg_mosaic_read (&mosaic, contents, "Wall.mosaic", warnings, &error);
  g_assert_no_error (error);
  g_assert_null (mosaic.level);
  return mosaic.pack;
}

static void
assert_refused (const char *text, MgLevelError code, const char *pattern)
{
  g_autoptr (GBytes) contents = mg_test_json (text);
  g_autoptr (GError) error = NULL;
  MgMosaic mosaic;

  g_assert_false (mg_mosaic_read (&mosaic, contents, NULL, NULL, &error));
  g_assert_error (error, MG_LEVEL_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static void
assert_reads_back (const MgPack *pack)
{
  g_autofree char *text = mg_pack_file_write (pack, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgPack) read = mg_pack_file_read (contents, NULL, warnings, NULL);
  g_autofree char *again = mg_pack_file_write (read, NULL);

  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpstr (again, ==, text);
  g_assert_cmpstr (read->description, ==, pack->description);
  g_assert_cmpint (read->width, ==, pack->width);
  g_assert_cmpuint (read->n_levels, ==, pack->n_levels);
  for (guint i = 0; i < pack->n_levels; i++)
    g_assert_cmpstr (read->levels[i]->id, ==, pack->levels[i]->id);
}

static void
test_round_trip (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);

  for (guint n = 0; n < 12; n++)
    {
      MgPackSpec spec = { "A \"zoo\"", NULL, "Two\nlines", n, (MgLevel **) levels->pdata };
      g_autoptr (MgPack) pack = mg_pack_new (&spec, NULL);

      assert_reads_back (pack);
      g_ptr_array_add (levels, mg_test_build (mg_test_random_ruled_spec (&random, 7)));
    }
}

/* The second panel reaches into the notch of the first. */
static void
test_mural (void)
{
  g_autoptr (MgPack) pack = read_pack (
      MURAL (
          "{'place': [0, 0], 'board': ['##', '#.'], 'pieces': [{'shape': ['aa', 'a.']}]}, " PANEL (
              "[0, 0]", "['...', '.##']") ", " PANEL ("[3, 4]", "['a#']")),
      NULL);

  g_assert_true (pack->mural);
  g_assert_cmpstr (pack->title, ==, "Wall");
  g_assert_cmpint (pack->width, ==, 5);
  g_assert_cmpint (pack->height, ==, 5);
  g_assert_true (mg_cell_equal (mg_pack_get_corner (pack, 1), (MgCell){ 1, 1 }));
  assert_reads_back (pack);
}

static void
test_id (void)
{
  static const char *const texts[][2] = {
    { "Été 1", "Class 4" }, { " e\u0301te\u0301  1", "CLASS 4" }, /* alike */
    { "Été 2", "Class 4" }, { "Été 1", NULL },
    { "Été", "1 Class 4" },
  };
  g_autoptr (MgLevel) level = mg_test_level ("#", "a", FALSE);
  g_autoptr (MgPack) first = mg_pack_new (&(MgPackSpec){ texts[0][0], texts[0][1] }, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MgPack) pack =
          mg_pack_new (&(MgPackSpec){ texts[i][0], texts[i][1], "New", 1, &level }, NULL);

      g_assert_cmpint (g_str_equal (pack->id, first->id), ==, i < 2);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { PACK (ANT ", " WITH ("'title': 'Bee\\u001b', 'flip': 3")),
      "level 2, ‘Bee ’: ‘flip’ must be*" },
    { PACK (ANT ", " ANT ", {}"), "level 3: ‘board’ is missing" },
    { PACK ("'ant.mosaic'"), "level 1: it must be written out*" },
    { PACK (PACK (ANT)), "level 1, ‘Zoo’: a pack cannot hold another pack" },
    { PACK (""), "the pack has no levels" },
    { "{'mosaic': 2, 'levels': {'a': 1}}", "‘levels’ must be a list*" },
    { "{'mosaic': 1, 'levels': [" ANT "]}", "a pack needs \"mosaic\": 2" },
    { "{'mosaic': 2, 'levels': [" ANT "], 'Levels': [" ANT "]}", "*‘Levels’ is given twice" },
    { MURAL (ANT), "level 1, ‘Ant’: ‘place’ is missing" },
    { MURAL (PANEL ("[-1, 0]", "['##']")), "level 1: ‘place’ must be two*" },
    { MURAL (PANEL ("[1023, 0]", "['##']")), "level 1: the panel lies outside*" },
    { MURAL (PANEL ("[0, 0]", "['##']") ", " PANEL ("[1, 0]", "['a#']")),
      "level 2: it overlaps level 1 at [1, 0]" },
    { MURAL (PANEL ("[0, 0]", "['##']") ", " PANEL ("[2, 0]", "['##']")),
      "level 2: it is the same puzzle as level 1*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], MG_LEVEL_ERROR_INVALID, cases[i][1]);
  assert_refused (PACK (ANT ", {'mosaic': 99}"), MG_LEVEL_ERROR_TOO_NEW, "level 2: *newer format*");
}

static void
test_warnings (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgPack) pack = read_pack (PACK (ANT ", " WITH ("'place': [0, 0]")), warnings);

  g_assert_false (pack->mural);
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_true (g_str_has_prefix (warnings->pdata[0], "level 2: ‘place’ is ignored"));
}

static void
test_level_or_pack (void)
{
  g_autoptr (GBytes) pack = mg_test_json (PACK (ANT));
  g_autoptr (GBytes) old_level = mg_test_json (WITH ("'levels': [1]"));
  g_autoptr (GError) error = NULL;
  g_auto (MgMosaic) mosaic = { 0 };

  g_assert_null (mg_level_file_read (pack, NULL, NULL, &error));
  g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_PACK);
  g_assert_true (mg_mosaic_read (&mosaic, old_level, "Old.mosaic", NULL, NULL));
  g_assert_cmpstr (mosaic.level->spec->title, ==, "Old");
}

static void
test_limits (void)
{
  g_autofree char *most = mg_test_expand (PACK ("@"), ANT ",", MG_MAX_PACK_LEVELS);
  g_autofree char *more = mg_test_expand (PACK ("@"), ANT ",", MG_MAX_PACK_LEVELS + 1);
  g_autofree char *heavy = mg_test_expand (PACK ("{'a': [@]}"), "{},", 50000);
  g_autofree char *swarm = mg_test_expand (PACK ("@"), "[],", 2000000);
  g_autoptr (MgPack) pack = read_pack (most, NULL);

  g_assert_cmpuint (pack->n_levels, ==, MG_MAX_PACK_LEVELS);
  assert_refused (more, MG_LEVEL_ERROR_TOO_LARGE, "the pack has 501 levels, the limit is 500");
  assert_refused (heavy, MG_LEVEL_ERROR_TOO_LARGE, "*too many values, the limit is 50000");
  assert_refused (swarm, MG_LEVEL_ERROR_TOO_LARGE, "*too many values, the limit is 2000000");
}

/* Even with every rule that is true of them, and a value on each line. */
static void
test_large_levels_fit (void)
{
  g_autoptr (MgPack) pack = mg_test_large_pack (G_MAXUINT);
  g_autofree char *text = mg_pack_file_write (pack, NULL);
  MgPackSpec spec = mg_pack_get_spec (pack);

  spec.n_levels = 1;

  g_autoptr (MgPack) single = mg_pack_new (&spec, NULL);
  g_autofree char *single_text = mg_pack_file_write (single, NULL);
  g_autofree char *pretty = mg_test_pretty_print (single_text);

  g_assert_nonnull (text);
  g_assert_cmpuint (strlen (pretty) * MG_MAX_PACK_LEVELS, <=, MG_LEVEL_FILE_MAX_BYTES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pack-file/round-trip", test_round_trip);
  g_test_add_func ("/pack-file/mural", test_mural);
  g_test_add_func ("/pack-file/id", test_id);
  g_test_add_func ("/pack-file/faults", test_faults);
  g_test_add_func ("/pack-file/warnings", test_warnings);
  g_test_add_func ("/pack-file/level-or-pack", test_level_or_pack);
  g_test_add_func ("/pack-file/limits", test_limits);
  g_test_add_func ("/pack-file/large-levels-fit", test_large_levels_fit);
  return g_test_run ();
}
