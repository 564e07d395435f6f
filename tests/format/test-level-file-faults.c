/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-files.h"

#define PIECE(members) HEAD BOARD "'pieces': [{" members "}]}"
#define ROWS(rows) HEAD "'board': " rows ", " PIECES "}"
#define PLACED(members) WITH ("'solution': [{'piece': 0, " members "}]")
#define BYTES(literal) literal, sizeof (literal) - 1

#define BAD_COLOUR "palette: ‘a’ must be ‘#’ and six hexadecimal digits, such as \"#3584e4\""
#define BAD_COUNT "piece 1: ‘count’ must be a whole number from 1 to 256"
#define CURLED "use straight double quotes (\") instead of ‘”’ (U+201D)"
#define IMAGE                                                                                      \
  "this is an image, not a level; to make a level of it, open it on its own in Mosaic Grid, or "   \
  "choose “Image…” in the editor"
#define SPACED "the spaces between tiles count as gaps; write \"a#b\", not \"a # b\""
#define TOO_NEW "this is in a newer format (version 3); upgrade Mosaic Grid to open it"

typedef struct
{
  const char *text;
  const char *message;
} Fault;

static const Fault syntax_faults[] = {
  { "", "the file is empty" },
  { "\xef\xbb\xbf \n// nothing\n", "the file is empty" },
  { "[1]", "line 1, column 1: the file must start with ‘{’, not ‘[’" },
  { "var x = {}", "line 1, column 1: the file must start with ‘{’, not ‘v’" },
  { "{}\n{}", "line 2, column 1: there is text after the closing ‘}’" },
  { "{},", "line 1, column 3: there is text after the closing ‘}’" },
  { "{'a': 1", "line 1, column 1: this ‘{’ is never closed" },
  { "{'a': [[],\n", "line 1, column 7: this ‘[’ is never closed" },
  { "{} /*/", "line 1, column 4: this comment is never closed" },
  { "{'a': 1\n 'b': 2}", "line 1, column 8: a comma is missing" },
  { "{\r\n\r/* é\n😀 */'é': ['a' 'b']}", "line 4, column 14: a comma is missing" },
  { "\xef\xbb\xbf{'a': [{} {}]}", "line 1, column 10: a comma is missing" },
  { "{'a': [1,,2]}", "line 1, column 10: expected a value, found ‘,’" },
  { "{'a': }", "line 1, column 7: expected a value, found ‘}’" },
  { "{,}", "line 1, column 2: expected a name in double quotes, found ‘,’" },
  { "{'a' = 1}", "line 1, column 6: expected ‘:’, found ‘=’" },
  { "{'a': [1}", "line 1, column 9: expected ‘,’ or ‘]’, found ‘}’" },
  { "{'a': 1，}", "line 1, column 8: expected ‘,’ or ‘}’, found ‘，’ (U+FF0C)" },
  { "{'a': \x1b}", "line 1, column 7: expected a value, found the invisible character U+001B" },
  { "{“a”: 1}", "line 1, column 2: use straight double quotes (\") instead of ‘“’ (U+201C)" },
  { "{'a': 'b”,\n'c': 1}", "line 1, column 9: " CURLED },
  { "{'a': 'b”, 'c': 1}", "line 1, column 9: " CURLED },
  { "{'a”: 'b'}", "line 1, column 4: " CURLED },
  { "{'a': ['“b” c”\n]}", "line 1, column 14: " CURLED },
  { "{'a': 'b,\n'c': 1}", "line 1, column 7: this text has no closing quote (\") on its line" },
  { "{'board': 'a#\n##',\n'c': 1}",
    "line 1, column 11: a text cannot run over several lines; use a list of rows, such as [\"##\", "
    "\"#.\"], or ‘\\n’ for a line break in a description" },
  { "{\\rtf1\\ansi \\{'mosaic': 1\\}}", "this file was saved as rich text; save it as plain text" },
  { "<svg xmlns='http://www.w3.org/2000/svg'/>", IMAGE },
  { "{'a': 'b", "line 1, column 7: this text has no closing quote (\") on its line" },
  { "{'a': 'The 'Ark''}",
    "line 1, column 12: the text ends here; write a quote inside it as ‘\\\"’" },
  { "{mosaic: 1}", "line 1, column 2: ‘mosaic’ needs double quotes (\") around it" },
  { "{'a': [##.]}", "line 1, column 8: ‘##.’ needs double quotes (\") around it" },
  { "{'a': 0x10}", "line 1, column 7: ‘0x10’ needs double quotes (\") around it" },
  { "{\n# note\n}", "line 2, column 1: a comment starts with ‘//’, not ‘#’" },
  { "{'a': 'C:\\x'}", "line 1, column 10: this is not an escape; write a backslash as ‘\\\\’" },
  { "{'a': '\\u12", "line 1, column 8: this is not an escape; write a backslash as ‘\\\\’" },
  { "{'a': '\\", "line 1, column 8: this is not an escape; write a backslash as ‘\\\\’" },
  { "{'a': '\\u0000'}", "line 1, column 8: ‘\\u0000’ is not a character that text can hold" },
  { "{'a': '\\ud83d\\u0041'}",
    "line 1, column 8: ‘\\ud83d’ is not a character that text can hold" },
  { "{'a': '\\ude00'}", "line 1, column 8: ‘\\ude00’ is not a character that text can hold" },
  { "{'mosaic': 1,\n'mosaic': 1}", "line 2, column 1: ‘mosaic’ is given twice" },
  { "{'mosaic': 1,\n'MOSAIC': 2}", "line 2, column 1: ‘MOSAIC’ is given twice" },
  { WITH ("'palette': {'a': null,\n'\\u0041': null}"), "line 2, column 1: ‘A’ is given twice" },
  { NULL },
};

static const Fault member_faults[] = {
  { "{}", "the format’s version is missing; add \"mosaic\": 1" },
  { "{'mosaic': 0}", "‘mosaic’ must be a whole number from 1 to 2" },
  { "{'mosaic': true}", "‘mosaic’ must be a whole number from 1 to 2" },
  { HEAD PIECES "}", "‘board’ is missing" },
  { HEAD BOARD "'pieces': null}", "‘pieces’ is missing" },
  { HEAD BOARD "'pieces': {}}", "‘pieces’ must be a list in square brackets" },
  { HEAD BOARD "'pieces': []}", "the pieces have 0 tiles, the board has 2 cells" },
  { HEAD BOARD "'pieces': [['ab']]}", "piece 1: it must look like {\"shape\": [\"##\", \"#.\"]}" },
  { WITH ("'title': 2048"), "‘title’ must be text in double quotes" },
  { WITH ("'flip': 'yes'"), "‘flip’ must be true or false" },
  { WITH ("'flip': 1"), "‘flip’ must be true or false" },
  { WITH ("'palette': ['#000000']"), "‘palette’ must look like {\"a\": \"#3584e4\"}" },
  { WITH ("'palette': {'a': '#fff'}"), BAD_COLOUR },
  { WITH ("'palette': {'a': 'crimson'}"), BAD_COLOUR },
  { WITH ("'palette': {'a': '#0x1234'}"), BAD_COLOUR },
  { WITH ("'palette': {'a': '#-12345'}"), BAD_COLOUR },
  { WITH ("'palette': {'a': 123456}"), BAD_COLOUR },
  { WITH ("'palette': {'X': '#000000'}"),
    "palette: ‘X’ is not a glaze; use one letter from a to z, other than x" },
  { WITH ("'palette': {'sky': '#000000'}"),
    "palette: ‘sky’ is not a glaze; use one letter from a to z, other than x" },
  { ROWS ("'a#'"), "‘board’ must be a list of rows, such as [\"##\", \"#.\"]" },
  { ROWS ("[]"), "the board has no cells" },
  { ROWS ("['', '. ']"), "the board has no cells" },
  { ROWS ("['a#', [1, 1]]"), "board, row 2: a row must be text in double quotes, such as \"##.\"" },
  { ROWS ("[null]"), "board, row 1: a row must be text in double quotes, such as \"##.\"" },
  { ROWS ("['a1']"), "board, row 1: ‘1’ is not a cell" },
  { ROWS ("['a\t#']"), "board, row 1: a tab is not a cell" },
  { ROWS ("['a＃']"), "board, row 1: ‘＃’ (U+FF03) is not a cell" },
  { ROWS ("['a\u00a0#']"), "board, row 1: the invisible character U+00A0 is not a cell" },
  { ROWS ("['a##']"), "the pieces have 2 tiles, the board has 3 cells" },
  { PIECE (""), "piece 1: ‘shape’ is missing" },
  { PIECE ("'shape': 'ab'"), "piece 1: ‘shape’ must be a list of rows, such as [\"##\", \"#.\"]" },
  { PIECE ("'shape': []"), "piece 1: it has no tiles" },
  { PIECE ("'shape': ['a.b']"), "piece 1: its tiles are not all joined by their edges" },
  { PIECE ("'shape': ['a']}, {'shape': ['a', '?']"), "piece 2, row 2: ‘?’ is not a tile" },
  { PIECE ("'shape': ['ab'], 'count': 0"), BAD_COUNT },
  { PIECE ("'shape': ['ab'], 'count': 1.5"), BAD_COUNT },
  { PIECE ("'shape': ['ab'], 'count': 18446744073709551617"), BAD_COUNT },
  { PIECE ("'shape': ['ab'], 'align': 3"), "piece 1: ‘align’ must be a whole number from 1 to 2" },
  { WITH ("'solution': [0]"),
    "solution, entry 1: it must look like {\"piece\": 0, \"x\": 0, \"y\": 0}" },
  { PLACED ("'x': 0"), "solution, entry 1: ‘y’ is missing" },
  { PLACED ("'x': -1, 'y': 0"), "solution, entry 1: ‘x’ must be a whole number from 0 to 63" },
  { PLACED ("'x': 0, 'y': 0, 'turns': 90"),
    "solution, entry 1: ‘turns’ must be a whole number from 0 to 3" },
  { PLACED ("'x': 0, 'y': 0, 'turns': 2"), "solution, entry 1: the piece breaks a clue" },
  { PLACED ("'x': 0, 'y': 0, 'flipped': true"),
    "solution, entry 1: the piece is flipped, but ‘flip’ is not true" },
  { NULL },
};

static void
assert_refused (GBytes *contents, MgLevelError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("%s", message);
  g_assert_null (mg_level_file_read (contents, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, message);
  g_assert_error (error, MG_LEVEL_ERROR, (int) code);
}

static void
test_faults (gconstpointer faults)
{
  for (const Fault *fault = faults; fault->text != NULL; fault++)
    {
      g_autoptr (GBytes) contents = mg_test_json (fault->text);

      assert_refused (contents, MG_LEVEL_ERROR_INVALID, fault->message);
    }
}

static void
test_bytes (void)
{
  static const struct
  {
    const char *data;
    gsize size;
    const char *message;
  } cases[] = {
    { NULL, 0, "the file is empty" },
    { BYTES ("\xff\xfe"), "the file is empty" },
    { BYTES ("{'a': 1}"), "line 1, column 2: use straight double quotes (\") instead of ‘'’" },
    { BYTES ("{\r\n\"Caf\xe9\""),
      "line 2, column 5: this character is in another encoding; save the file as UTF-8" },
    { BYTES ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), IMAGE },
    { BYTES ("\xff\xd8\xff\xe0\0\x10JFIF\0"), IMAGE },
    { BYTES ("{\0}\0"), "line 1, column 2: this is not a text file, or it was not saved as UTF-8" },
    { BYTES ("\xff\xfe{\0}"),
      "line 1, column 2: this is not valid UTF-16; save the file as UTF-8" },
    { BYTES ("\xff\xfe\0\0{\0\0\0"),
      "line 1, column 1: this is not valid UTF-16; save the file as UTF-8" },
    { BYTES ("\xfe\xff\0\n\xd8\0\0{"),
      "line 2, column 1: this is not valid UTF-16; save the file as UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = g_bytes_new (cases[i].data, cases[i].size);

      assert_refused (contents, MG_LEVEL_ERROR_INVALID, cases[i].message);
    }
}

static void
test_spaced_rows (void)
{
  static const Fault cases[] = {
    { ROWS ("['a #']"), "board: " SPACED },
    { ROWS ("[' a  .  # ', '#']"), "board: " SPACED },
    { PIECE ("'shape': ['a b']"), "piece 1: " SPACED },
    { ROWS ("['a.#']"), "" },
    { ROWS ("['a ', '# ']"), "" },
    { ROWS ("['a #', '###']"), "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = mg_test_json (cases[i].text);
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (MgLevelSpec) spec = mg_level_file_read_spec (contents, NULL, warnings, NULL);

      g_assert_nonnull (spec);
      g_assert_cmpstr (warnings->len > 0 ? warnings->pdata[0] : "", ==, cases[i].message);
    }
}

static void
test_too_new (void)
{
  static const char *const cases[] = {
    "{'mosaic': 3}",
    "{'board': 7, 'layers': [1e999], 'title': [], 'Mosaic': '3'}",
    "{'a': 1, 'A': 1, 'mosaic': 3.0}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = mg_test_json (cases[i]);

      assert_refused (contents, MG_LEVEL_ERROR_TOO_NEW, TOO_NEW);
    }
}

#define DOTS "'pieces': [{'shape': ['#'], 'count': 64}]}"
#define ROW_OF_32 "'################################',"

/* Each file reads with @most copies of @filler for its @, and is refused with one more. */
static void
test_limits (void)
{
  static const struct
  {
    const char *text;
    const char *filler;
    guint most;
    const char *message;
  } cases[] = {
    { WITH ("'author': '@'"), "é", 1000, "‘author’ has 1001 characters, the limit is 1000" },
    { HEAD "'board': ['@....'], " DOTS, "#", 64,
      "board, row 1: the row is too long, the limit is 64" },
    { HEAD "'board': [@ '', '.'], " DOTS, "'#',", 64,
      "board, row 65: there are too many rows, the limit is 64" },
    { HEAD "'board': [@], 'pieces': [{'shape': [@]}]}", ROW_OF_32, 32,
      "the board has 1056 cells, the limit is 1024" },
    { HEAD
      "'board': [" ROW_OF_32 ROW_OF_32 ROW_OF_32 ROW_OF_32 ROW_OF_32 ROW_OF_32 ROW_OF_32 ROW_OF_32
      "], 'pieces': [@]}",
      "{'shape': ['#']},", 256, "piece 257: a level can have at most 256 pieces" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *within = mg_test_expand (cases[i].text, cases[i].filler, cases[i].most);
      g_autofree char *beyond = mg_test_expand (cases[i].text, cases[i].filler, cases[i].most + 1);
      g_autoptr (GBytes) sound = mg_test_json (within);
      g_autoptr (GBytes) too_large = mg_test_json (beyond);

      mg_level_unref (mg_test_read (sound, NULL));
      assert_refused (too_large, MG_LEVEL_ERROR_TOO_LARGE, cases[i].message);
    }
}

static void
test_nesting (void)
{
  g_autoptr (GBytes) deepest = mg_test_json (WITH ("'a': [[[[[[[[[[[[[[[]]]]]]]]]]]]]]]"));
  g_autofree char *text = mg_test_expand ("{'a':\n@", "[", 500000);
  g_autoptr (GBytes) too_deep = mg_test_json (text);

  mg_level_unref (mg_test_read (deepest, NULL));
  assert_refused (too_deep, MG_LEVEL_ERROR_TOO_LARGE,
                  "line 2, column 16: brackets are nested too deeply, the limit is 16");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/level-file/faults/syntax", syntax_faults, test_faults);
  g_test_add_data_func ("/level-file/faults/members", member_faults, test_faults);
  g_test_add_func ("/level-file/faults/bytes", test_bytes);
  g_test_add_func ("/level-file/faults/spaced-rows", test_spaced_rows);
  g_test_add_func ("/level-file/faults/too-new", test_too_new);
  g_test_add_func ("/level-file/faults/limits", test_limits);
  g_test_add_func ("/level-file/faults/nesting", test_nesting);

  return g_test_run ();
}
