/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <string.h>

#define TINY_RULES "\"mosaic\": 1, \"board\": [\"#\"], \"pieces\": [{\"shape\": [\"#\"]}]"

static void
test_text (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("check one.mosaic many.mosaic none.mosaic", NULL);

  g_assert_cmpstr (run->out, ==,
                   "one.mosaic: one solution, grade easy, effort 2\n"
                   "many.mosaic: more than one solution\n"
                   "none.mosaic: no solution\n");
  g_assert_cmpstr (run->err, ==, "");
}

/* The slow file comes first, to show that each file has a timeout of its own. */
static void
test_json (void)
{
  static const char *const names[] = { "slow", "one", "many", "none" };
  static const char *const verdicts[] = { "unknown", "one", "many", "none" };
  static const char *const grades[] = { NULL, "easy", NULL, NULL };
  g_autoptr (MgToolRun) run = mg_tool_run (
      "check --json --timeout 0.5 slow.mosaic one.mosaic many.mosaic none.mosaic bad.mosaic", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (run->out), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, G_N_ELEMENTS (names) + 1);
  g_assert_cmpstr (lines[G_N_ELEMENTS (names)], ==,
                   "{\"file\": \"bad.mosaic\", \"error\": "
                   "\"the pieces have 2 tiles, the board has 3 cells\"}");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (JsonObject) line = mg_tool_parse_object (lines[i]);
      g_autofree char *file = g_strconcat (names[i], ".mosaic", NULL);

      g_assert_cmpuint (json_object_get_size (line), ==, 6);
      g_assert_cmpstr (json_object_get_string_member (line, "file"), ==, file);
      g_assert_cmpuint (strlen (json_object_get_string_member (line, "id")), ==, 32);
      g_assert_true (g_str_has_prefix (json_object_get_string_member (line, "title"), names[i]));
      g_assert_cmpstr (json_object_get_string_member (line, "solutions"), ==, verdicts[i]);
      g_assert_cmpstr (json_node_get_string (json_object_get_member (line, "grade")), ==,
                       grades[i]);
      g_assert_cmpint (json_object_get_int_member_with_default (line, "effort", 0), ==,
                       grades[i] != NULL ? 2 : 0);
    }
}

static void
test_status (void)
{
  static const struct
  {
    const char *arguments;
    int status;
  } cases[] = {
    { "check one.mosaic many.mosaic", 0 },
    { "check --timeout 1e300 one.mosaic", 0 },
    { "check none.mosaic one.mosaic", 1 },
    { "check bad.mosaic none.mosaic", 2 },
    { "check --timeout 0.01 bad.mosaic slow.mosaic", 2 },
    { "check --timeout 0.01 slow.mosaic one.mosaic", 3 },
    { "check --timeout 0.5 none.mosaic slow.mosaic", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i].arguments, NULL);

      g_test_message ("%s", cases[i].arguments);
      g_assert_cmpint (run->status, ==, cases[i].status);
    }
}

static void
test_bad_files (void)
{
  static const char *const cases[][2] = {
    { "check bad.mosaic", "bad.mosaic: the pieces have 2 tiles, the board has 3 cells\n" },
    { "check absent", "absent: No such file or directory\n" },
    { "check -- --json", "--json: No such file or directory\n" },
    { "check '\xff\033'", "\xef\xbf\xbd\\u001b: No such file or directory\n" },
    { "check .", ".: Is a directory\n" },
    { "check /dev/zero", "/dev/zero: *too large*\n" },
    { "check -", "-: *\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i][0], NULL);

      g_test_message ("%s", run->err);
      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
      g_assert_true (g_pattern_match_simple (cases[i][1], run->err));
    }
}

static void
test_warning (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("check -", "{" TINY_RULES ", \"colour\": 1}");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "-: one solution, grade easy, effort 1\n");
  g_assert_true (g_pattern_match_simple ("-: warning: *colour*\n", run->err));
}

static void
assert_one_printable_line (char *text)
{
  g_assert_true (g_str_has_suffix (text, "\n"));
  for (const char *at = g_strchomp (text); *at != '\0'; at = g_utf8_next_char (at))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (at)));
}

static void
test_control_characters (void)
{
  static const char name[] = "\033[2J\n\302\233\"\\é.mosaic";
  g_autofree char *quoted = g_shell_quote (name);

  mg_tool_write_file (name, "{" TINY_RULES ", \"title\": \"\\u001b[2J\\u009b\", \"\\u0007\": 1}");
  for (int json = FALSE; json <= TRUE; json++)
    {
      g_autofree char *arguments = g_strconcat ("check ", json ? "--json " : "", quoted, NULL);
      g_autoptr (MgToolRun) run = mg_tool_run (arguments, NULL);
      g_autoptr (JsonObject) line = json ? mg_tool_parse_object (run->out) : NULL;

      g_assert_cmpint (run->status, ==, 0);
      assert_one_printable_line (run->out);
      assert_one_printable_line (run->err);
      if (json)
        g_assert_cmpstr (json_object_get_string_member (line, "file"), ==, name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/check/text", test_text);
  g_test_add_func ("/tool/check/json", test_json);
  g_test_add_func ("/tool/check/status", test_status);
  g_test_add_func ("/tool/check/bad-files", test_bad_files);
  g_test_add_func ("/tool/check/warning", test_warning);
  g_test_add_func ("/tool/check/control-characters", test_control_characters);
  return g_test_run ();
}
