/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-json.h"
#include "mg-test-files.h"
#include "mg-test-levels.h"

#include <string.h>

static const char tidy_file[] = "{\n"
                                "  'mosaic': 1,\n"
                                "  'title': 'Café <b>😀',\n"
                                "  'author': 'A',\n"
                                "  'description': 'One\\nTwo',\n"
                                "  'palette': {'a': '#00a0ff', 'z': '#000000'},\n"
                                "  'board': [\n"
                                "    'a##.',\n"
                                "    '####'\n"
                                "  ],\n"
                                "  'pieces': [\n"
                                "    {'shape': ['ab', 'c.'], 'align': 2},\n"
                                "    {'shape': ['#'], 'count': 4}\n"
                                "  ],\n"
                                "  'flip': true\n"
                                "}\n";

/* Saved progress is keyed by the id: if this has to change, players lose theirs. */
static const char tidy_id[] = "7262b0dc9709c7c48516a1d952e0070a";

typedef struct
{
  const char *from;
  const char *to;
} Edit;

static MgLevel *
read_text (const char *text, GPtrArray *warnings)
{
  g_autoptr (GBytes) contents = mg_test_json (text);

  return mg_test_read (contents, warnings);
}

static MgLevel *
read_edited (Edit edit, GPtrArray *warnings)
{
  g_autoptr (GString) text = g_string_new (tidy_file);

  g_test_message ("%s", edit.to);
  g_assert_cmpuint (g_string_replace (text, edit.from, edit.to, 0), >, 0);
  return read_text (text->str, warnings);
}

static void
assert_tidy (const MgLevel *level)
{
  g_autofree char *written = mg_level_file_write (level->spec);

  g_assert_null (strchr (written, '\''));
  g_assert_cmpstr (g_strdelimit (written, "\"", '\''), ==, tidy_file);
  g_assert_cmpstr (level->id, ==, tidy_id);
}

static void
test_spellings (void)
{
  static const Edit edits[] = {
    { "\n", "\n" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", "" },
    { "  ", "\t" },
    { "  ", "\u00a0\u3000" },
    { "\n", " // it's [a] /* comment\r" },
    { "\n", "/* { \n // ** */" },
    { "true\n}\n", "true} // no line end" },
    { ": ", "/**/:/**/" },
    { "{\n", "\xef\xbb\xbf\n\n{" },
    { "]", ",]" },
    { "}", ", /* last */ }" },
    { "'mosaic'", "'MOSAIC'" },
    { "'shape'", "'Shape'" },
    { "'board'", "'\\u0062oard'" },
    { "'mosaic': 1", "'mosaic': 1.0" },
    { "'mosaic': 1", "'mosaic': '1'" },
    { "'align': 2", "'align': 2.0" },
    { "'count': 4", "'count': '4'" },
    { "'count': 4", "'align': 1, 'count': 4" },
    { "'count': 4", "'align': null, 'count': 4" },
    { "true", "True" },
    { "true", "'true'" },
    { "true", "true, 'solution': null" },
    { "true", "true, 'solution': []" },
    { "'a##.'", "'AxX '" },
    { "'a##.'", "'a##'" },
    { "['ab', 'c.']", "['', '.AB.', ' c', '...']" },
    { "'a': '#00a0ff'", "'A': '#00A0FF', 'b': null" },
    { "é <b>😀", "\\u00e9 <b>\\ud83d\\ude00" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (MgLevel) level = read_edited (edits[i], warnings);

      assert_tidy (level);
      g_assert_cmpuint (warnings->len, ==, 0);
    }
}

static void
test_utf16 (gconstpointer charset)
{
  g_autofree char *text = g_strdelimit (g_strconcat ("\ufeff", tidy_file, NULL), "'", '"');
  gsize size;
  char *converted = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (converted, size);
  g_autoptr (MgLevel) level = mg_test_read (contents, NULL);

  assert_tidy (level);
}

static void
test_same_id (void)
{
  static const Edit edits[] = {
    { "Café", "Bar" },
    { "#00a0ff", "#123456" },
    { "['ab', 'c.']", "['ca', '.b']" },
    { "['ab', 'c.']", "['ba', '.c']" },
    { "'count': 4}", "'count': 3}, {'shape': ['x']}" },
    { "{'shape': ['ab', 'c.'], 'align': 2},\n    {'shape': ['#'], 'count': 4}",
      "{'count': 4, 'shape': ['#']}, {'align': 2, 'shape': ['ab', 'c.']}" },
    { "'a##.',\n    '####'", "'', '', '..a##', '..####..', '.'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (MgLevel) level = read_edited (edits[i], NULL);

      g_assert_cmpstr (level->id, ==, tidy_id);
    }
}

static void
test_other_id (void)
{
  static const Edit edits[] = {
    { "'a##.'", "'###.'" }, { "'a##.'", "'a#.#'" }, { "'a##.'", "'', 'a##.'" },
    { "'c.'", "'.c'" },     { "'c.'", "'d.'" },     { "'align': 2", "'align': 1" },
    { "true", "false" },    { "true", "'false'" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (MgLevel) level = read_edited (edits[i], NULL);

      g_assert_cmpstr (level->id, !=, tidy_id);
    }
}

static void
test_titles (void)
{
  static const struct
  {
    const char *text;
    const char *file_name;
    const char *title;
  } cases[] = {
    { WITH ("'title': 'Own'"), "a.mosaic", "Own" },
    { WITH ("'title': null"), "Été 1.2.MOSAIC", "Été 1.2" },
    { WITH ("'title': ' '"), "notes.txt", "notes.txt" },
    { WITH ("'flip': false"), ".mosaic", ".mosaic" },
    { WITH ("'flip': false"), NULL, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = mg_test_json (cases[i].text);
      g_autoptr (MgLevel) level = mg_level_file_read (contents, cases[i].file_name, NULL, NULL);

      g_assert_cmpstr (level->spec->title, ==, cases[i].title);
    }
}

static void
test_warnings (void)
{
  static const char *const expected[] = {
    "unknown member ‘Titel’ is ignored",
    "unknown member ‘’ is ignored",
    "unknown member ‘<U+001B>[2J<U+000A><U+202E>%s’ is ignored",
    "unknown member ‘0123456789012345678901234567890123456789…’ is ignored",
    "piece 1: unknown member ‘name’ is ignored",
    "solution, entry 1: unknown member ‘z’ is ignored",
    NULL,
  };
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (MgLevel) level =
      read_text (HEAD BOARD "'Titel': {'a': [1e999, {}]}, '': 0, '\\u001b[2J\\n\\u202e%s': 0,"
                            "'01234567890123456789012345678901234567890': 0,"
                            "'pieces': [{'shape': ['ab'], 'name': 'I'}],"
                            "'solution': [{'piece': 0, 'x': 0, 'y': 0, 'z': 0}]}",
                 warnings);

  g_assert_cmpstrv (warnings->pdata, expected);
}

static void
test_warnings_are_bounded (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *pieces = mg_test_expand (HEAD "'pieces': [~], 'board': ['@']}", "#", 30);
  g_autofree char *text =
      mg_test_expand (g_strdelimit (pieces, "~", '@'), "{'shape': ['#'], 'a': 0},", 30);
  g_autoptr (MgLevel) level = read_text (text, warnings);

  g_assert_cmpuint (warnings->len, ==, MG_JSON_MAX_WARNINGS + 1);
  g_assert_cmpstr (warnings->pdata[MG_JSON_MAX_WARNINGS], ==,
                   "further unknown members are ignored");
}

static void
test_picture (void)
{
  g_autoptr (GBytes) contents = mg_test_json (HEAD "'board': ['ab', 'c']}");
  g_autoptr (MgLevelSpec) spec = mg_level_file_read_spec (contents, NULL, NULL, NULL);

  g_assert_cmpstr (spec->board->grid, ==, "abc.");
  g_assert_cmpuint (spec->pieces->len, ==, 0);
}

static void
assert_reads_back (const MgLevelSpec *spec)
{
  char *text = mg_level_file_write (spec);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));
  g_autoptr (JsonNode) strict = json_from_string (text, NULL);
  g_autoptr (MgLevelSpec) read = mg_level_file_read_spec (contents, NULL, NULL, NULL);

  g_assert_nonnull (strict);
  g_assert_cmpstr (read->title, ==, spec->title);
  g_assert_cmpmem (&read->palette, sizeof read->palette, &spec->palette, sizeof spec->palette);
  g_assert_cmpint (mg_shape_compare (read->board, spec->board), ==, 0);
  g_assert_cmpint (read->flip, ==, spec->flip);
  g_assert_cmpuint (read->pieces->len, ==, spec->pieces->len);
  g_assert_cmpuint (read->solution->len, ==, spec->solution->len);

  for (guint i = 0; i < spec->pieces->len; i++)
    {
      const MgSpecPiece *a = &g_array_index (read->pieces, MgSpecPiece, i);
      const MgSpecPiece *b = &g_array_index (spec->pieces, MgSpecPiece, i);

      g_assert_cmpint (mg_shape_compare (a->shape, b->shape), ==, 0);
      g_assert_true (a->count == b->count && a->align == b->align);
    }

  for (guint i = 0; i < spec->solution->len; i++)
    {
      const MgSpecPlacement *a = &g_array_index (read->solution, MgSpecPlacement, i);
      const MgSpecPlacement *b = &g_array_index (spec->solution, MgSpecPlacement, i);

      g_assert_true (a->piece == b->piece && a->x == b->x && a->y == b->y);
      g_assert_cmpuint (a->orientation, ==, b->orientation);
    }
}

static void
test_unfinished_reads_back (void)
{
  g_autoptr (MgLevelSpec) wrong = mg_test_spec ("..#/...", "a.b*3@2 .", FALSE);
  g_autoptr (MgLevelSpec) empty = mg_level_spec_new ();

  empty->board = mg_shape_new (0, 0, "");
  assert_reads_back (wrong);
  assert_reads_back (empty);
}

static void
test_random_reads_back (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (MgLevelSpec) spec = mg_test_random_spec (&random, 12);
      GString *title = g_string_new ("T");

      for (guint left = mg_random_below (&random, 20); left > 0; left--)
        g_string_append_unichar (title, 1 + mg_random_below (&random, left % 2 ? 0x7f : 0xd7ff));
      spec->title = g_string_free (title, FALSE);
      for (guint left = mg_random_below (&random, 4); left > 0; left--)
        mg_palette_set (&spec->palette, "abwyz"[mg_random_below (&random, 5)],
                        mg_random_below (&random, 1 << 24));

      assert_reads_back (spec);
    }
}

static void
mutate (MgRandom *random, GString *text)
{
  static const char *const scraps[] = {
    "\"", "\\", "\\u", "\\ud800", ",", ":", "{", "}",   "[",    "]", "[]",   "{}",   "/*",
    "//", "\r", "#",   "-",       "0", "9", ".", "e99", "null", "é", "\x1b", "\xff", "\xff\xfe",
  };
  guint at = mg_random_below (random, text->len + 1);
  guint n_erased = mg_random_below (random, 4);

  g_string_erase (text, at, (gssize) MIN (n_erased, text->len - at));
  if (mg_random_below (random, 8) == 0)
    g_string_insert_c (text, at, (char) mg_random_below (random, 256));
  else if (mg_random_below (random, 4) > 0)
    g_string_insert (text, at, scraps[mg_random_below (random, G_N_ELEMENTS (scraps))]);
}

static void
assert_printable (const char *message)
{
  g_assert_true (g_utf8_validate (message, -1, NULL));
  for (const char *at = message; *at != '\0'; at = g_utf8_next_char (at))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (at)));

  /* That is how json-glib's own messages start, and the guard should leave it none to give. */
  g_assert_null (strstr (message, "<data>"));
}

static void
test_mutations (void)
{
  MgRandom random = MG_RANDOM_INIT (2);
  guint n_read = 0;

  for (guint i = 0; i < 10000; i++)
    {
      g_autoptr (MgLevelSpec) spec = mg_test_random_spec (&random, 3);
      g_autofree char *sound = mg_level_file_write (spec);
      GString *text = g_string_new (i % 2 == 0 ? sound : tidy_file);

      g_strdelimit (text->str, "'", '"');
      for (guint left = 1 + mg_random_below (&random, 2); left > 0; left--)
        mutate (&random, text);

      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GBytes) contents = g_string_free_to_bytes (text);
      g_autoptr (MgLevel) level = mg_level_file_read (contents, NULL, warnings, &error);

      g_assert_true ((level == NULL) == (error != NULL));
      for (guint k = 0; k < warnings->len; k++)
        assert_printable (warnings->pdata[k]);
      if (level != NULL)
        assert_reads_back (level->spec);
      else
        assert_printable (error->message);
      n_read += level != NULL;
    }

  g_assert_cmpuint (n_read, >, 100);
}

static void
test_manual_example (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "docs", "level-format.md", NULL);
  g_autofree char *page = NULL;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));

  g_auto (GStrv) parts = g_regex_split_simple ("```(?:json)?\n", page, 0, 0);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgLevel) level = read_text (parts[1], warnings);
  g_autofree char *written = mg_level_file_write (level->spec);

  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpstr (written, ==, parts[1]);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level-file/spellings", test_spellings);
  g_test_add_data_func ("/level-file/utf-16le", "UTF-16LE", test_utf16);
  g_test_add_data_func ("/level-file/utf-16be", "UTF-16BE", test_utf16);
  g_test_add_func ("/level-file/same-id", test_same_id);
  g_test_add_func ("/level-file/other-id", test_other_id);
  g_test_add_func ("/level-file/titles", test_titles);
  g_test_add_func ("/level-file/warnings", test_warnings);
  g_test_add_func ("/level-file/warnings-are-bounded", test_warnings_are_bounded);
  g_test_add_func ("/level-file/picture", test_picture);
  g_test_add_func ("/level-file/unfinished-reads-back", test_unfinished_reads_back);
  g_test_add_func ("/level-file/random-reads-back", test_random_reads_back);
  g_test_add_func ("/level-file/mutations", test_mutations);
  g_test_add_func ("/level-file/manual-example", test_manual_example);

  return g_test_run ();
}
