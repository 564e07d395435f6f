/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rules in level files and in share codes. */

#include <string.h>

#include "mg-share-code.h"
#include "mg-test-files.h"
#include "mg-test-levels.h"

/* A code that is in players' hands. Every later version must read it. */
#define TIDY_CODE "mosaic-grid:MG200eW001tX248IH200082c8028W2a14G14qa4Ye4Vzz08kmvw0"

static const char tidy_file[] = "{\n"
                                "  'mosaic': 2,\n"
                                "  'board': [\n"
                                "    'a##',\n"
                                "    '###'\n"
                                "  ],\n"
                                "  'pieces': [\n"
                                "    {'shape': ['b', 'c'], 'at': [1, 0]},\n"
                                "    {'shape': ['ab'], 'count': 3}\n"
                                "  ],\n"
                                "  'seams': [\n"
                                "    [0, 0, 1, 0],\n"
                                "    [2, 1, 1, 1]\n"
                                "  ],\n"
                                "  'joins': [\n"
                                "    [0, 0, 0, 1]\n"
                                "  ],\n"
                                "  'sizes': [\n"
                                "    [2, 0, 2]\n"
                                "  ],\n"
                                "  'spare': true,\n"
                                "  'mirror': 'left-right',\n"
                                "  'tallies': [\n"
                                "    {'row': 1, 'glaze': 'b', 'count': 2},\n"
                                "    {'column': 2, 'glaze': 'z', 'count': 0}\n"
                                "  ]\n"
                                "}\n";

typedef struct
{
  const char *from;
  const char *to;
  const char *message;
} Edit;

static GBytes *
edit_file (Edit edit)
{
  g_autoptr (GString) text = g_string_new (tidy_file);

  g_test_message ("%s", edit.to);
  g_assert_cmpuint (g_string_replace (text, edit.from, edit.to, 1), ==, 1);
  return mg_test_json (text->str);
}

static void
test_spellings (void)
{
  static const Edit edits[] = {
    { "\n", "\r\n" },
    { "'seams'", "'Seams'" },
    { "'at'", "'AT'" },
    { "[1, 0]}", "['1', 0.0,]}" },
    { "true", "'True'" },
    { "left-right", "Left – Right" },
    { "left-right", "left_right" },
    { "'row': 1, 'glaze': 'b'", "'Row': '1', 'column': null, 'glaze': 'B '" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GBytes) contents = edit_file (edits[i]);
      g_autoptr (MgLevel) level = mg_test_read (contents, warnings);
      g_autofree char *written = mg_level_file_write (level->spec);

      g_assert_cmpstr (g_strdelimit (written, "\"", '\''), ==, tidy_file);
      g_assert_cmpuint (warnings->len, ==, 0);
    }
}

static void
test_faults (void)
{
  static const Edit edits[] = {
    { "[2, 1, 1, 1]", "[2, 1, 1]", "seams, entry 2: it must look like [x1, y1, x2, y2]" },
    { "[2, 1, 1, 1]", "[2, 1, 1e9, 1]", "seams, entry 2: it must look like [x1, y1, x2, y2]" },
    { "[2, 1, 1, 1]", "[2, 1, 0, 1]", "seams, entry 2: [2, 1] and [0, 1] are not neighbours" },
    { "[0, 0, 0, 1]", "0, 0, 0, 1", "‘joins’ must be a list, such as [[x1, y1, x2, y2]]" },
    { "[2, 0, 2]", "[2, 0.5, 2]", "sizes, entry 1: it must look like [x, y, n]" },
    { "[2, 0, 2]", "[-1, 0, 2]",
      "sizes, entry 1: [-1, 0] is not a cell of the board (x and y count from 0)" },
    { "[1, 0]}", "1}", "piece 1: ‘at’ must look like [x, y]" },
    { "true", "1", "‘spare’ must be true or false" },
    { "'left-right'", "true", "‘mirror’ must be \"left-right\" or \"top-bottom\"" },
    { "'row': 1", "'row': 1, 'column': 1",
      "tallies, entry 1: it must have either ‘row’ or ‘column’" },
    { "'z'", "'x'", "tallies, entry 2: ‘glaze’ must be one letter from a to z, other than x" },
    { ", 'count': 0", "", "tallies, entry 2: ‘count’ is missing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) contents = edit_file (edits[i]);

      g_assert_null (mg_level_file_read (contents, NULL, NULL, &error));
      g_assert_cmpstr (error->message, ==, edits[i].message);
    }
}

static void
test_ignored_in_version_1 (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) plain = mg_test_json (HEAD BOARD PIECES "}");
  g_autoptr (GBytes) ruled =
      mg_test_json (HEAD BOARD "'pieces': [{'shape': ['ab'], 'at': 7}], 'seams': [[0, 0, 1, 0]]}");
  g_autoptr (MgLevel) expected = mg_test_read (plain, NULL);
  g_autoptr (MgLevel) level = mg_test_read (ruled, warnings);

  g_assert_cmpstr (level->id, ==, expected->id);
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_cmpstr (warnings->pdata[0], ==, "piece 1: ‘at’ is ignored; it needs \"mosaic\": 2");
  g_assert_cmpstr (warnings->pdata[1], ==, "‘seams’ is ignored; it needs \"mosaic\": 2");
}

static void
test_lowest_version (void)
{
  g_autoptr (GBytes) contents = mg_test_json ("{'mosaic': 2, " BOARD PIECES
                                              ", 'seams': [], 'spare': false, 'mirror': false}");
  g_autoptr (MgLevel) level = mg_test_read (contents, NULL);
  g_autofree char *written = mg_level_file_write (level->spec);
  g_autofree char *code = mg_share_code_write (level, NULL);

  g_assert_nonnull (strstr (written, "\"mosaic\": 1,"));
  g_assert_true (g_str_has_prefix (code, "mosaic-grid:MG1"));
}

static void
test_pinned_code (void)
{
  g_autoptr (GBytes) contents = mg_test_json (tidy_file);
  g_autoptr (MgLevel) level = mg_test_read (contents, NULL);
  g_autofree char *code = mg_share_code_write (level, NULL);

  g_assert_cmpstr (code, ==, TIDY_CODE);

  g_autoptr (MgLevel) read = mg_share_code_read (code, NULL, NULL);

  g_assert_cmpstr (read->id, ==, level->id);
}

static void
test_round_trips (void)
{
  MgRandom random = MG_RANDOM_INIT (2);
  guint n_with_spares_left = 0;

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 3 + i % 15));
      g_autofree char *text = mg_level_file_write (level->spec);
      g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));
      g_autoptr (MgLevel) from_file = mg_test_read (contents, NULL);
      g_autofree char *code = mg_share_code_write (level, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (MgLevel) from_code = mg_share_code_read (code, NULL, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (from_file->id, ==, level->id);
      g_assert_cmpstr (from_code->id, ==, level->id);
      g_assert_cmpint (from_code->solution != NULL, ==,
                       level->solution != NULL && level->board->n_tiles > 144);
      n_with_spares_left +=
          from_code->solution != NULL && from_code->solution->n_fits < level->n_pieces;
    }

  g_assert_cmpuint (n_with_spares_left, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rule-file/spellings", test_spellings);
  g_test_add_func ("/rule-file/faults", test_faults);
  g_test_add_func ("/rule-file/ignored-in-version-1", test_ignored_in_version_1);
  g_test_add_func ("/rule-file/lowest-version", test_lowest_version);
  g_test_add_func ("/rule-file/pinned-code", test_pinned_code);
  g_test_add_func ("/rule-file/round-trips", test_round_trips);

  return g_test_run ();
}
