/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-json.h"
#include "mg-test-files.h"

#include <string.h>

/* Reads {"v": 1, "n": @value}. */
static JsonObject *
read_member (const char *value)
{
  static const MgJsonFormat format = { "v", 3, 4096 };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strdup_printf ("{\"v\": 1, \"n\": %s}", value);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  JsonObject *object = mg_json_read (bytes, &format, &error);

  g_assert_no_error (error);
  return object;
}

static void
test_integers (void)
{
  static const struct
  {
    const char *spelling;
    gint64 value;
  } cases[] = {
    { "0", 0 },
    { "-0", 0 },
    { "-12", -12 },
    { "+12", 12 },
    { "010", 10 },
    { "12.", 12 },
    { "1.2E1", 12 },
    { "\" 12.0 \"", 12 },
    { "4294967298", 4294967298 },
    { "9007199254740991", MG_JSON_MAX_INT },
    { "-9007199254740991", -MG_JSON_MAX_INT },
    { "null", 7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) object = read_member (cases[i].spelling);
      gint64 value = 7;

      g_assert_true (
          mg_json_get_int (object, "N", -MG_JSON_MAX_INT, MG_JSON_MAX_INT, &value, NULL));
      g_assert_cmpint (value, ==, cases[i].value);
    }
}

static void
test_not_integers (void)
{
  static const char *const cases[] = {
    "9007199254740992",
    "18446744073709551618",
    "-1e999",
    "1e999",
    "1.5",
    "5e-324",
    "true",
    "[1]",
    "{}",
    "\"\"",
    "\"0x2\"",
    "\"nan\"",
    "\"1 2\"",
    "\"1,0\"",
    "\"18446744073709551618\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonObject) object = read_member (cases[i]);
      g_autoptr (GError) error = NULL;
      gint64 value = 7;

      mg_json_get_int (object, "n", -MG_JSON_MAX_INT, MG_JSON_MAX_INT, &value, &error);
      g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID);
      g_assert_cmpint (value, ==, 7);
    }
}

static void
assert_text (const char *spelling, const char *expected)
{
  g_autoptr (JsonObject) object = read_member (spelling);

  g_assert_cmpstr (mg_json_as_text (mg_json_find (object, "n")), ==, expected);
}

static void
test_texts (void)
{
  assert_text ("\"\"", "");
  assert_text ("\"\\\"\\\\\\/\\b\\f\\n\\r\\t\"", "\"\\/\b\f\n\r\t");
  assert_text ("\"\\u00e9\\uD83D\\ude00\\uffff\"", "é😀\xef\xbf\xbf");
  assert_text ("\"\\\\u0000\"", "\\u0000");
  assert_text ("\"a // b /* c */ ,] 'd'\tz\"", "a // b /* c */ ,] 'd'\tz");
}

static void
test_quote (void)
{
  for (gunichar character = 1; character < 0x100; character++)
    {
      char text[8] = { 0 };

      g_unichar_to_utf8 (character, text);

      g_autofree char *quoted = mg_json_quote (text);

      for (const char *at = quoted; *at != '\0'; at++)
        g_assert_cmpuint ((guchar) *at, >=, ' ');
      assert_text (quoted, text);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/integers", test_integers);
  g_test_add_func ("/json/not-integers", test_not_integers);
  g_test_add_func ("/json/texts", test_texts);
  g_test_add_func ("/json/quote", test_quote);

  return g_test_run ();
}
