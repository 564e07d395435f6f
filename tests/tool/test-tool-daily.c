/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <string.h>

static const char *const grades[] = { "easy", "medium", "hard", "expert" };

/* What `check` says of the level that @arguments print. */
static JsonObject *
check (const char *arguments)
{
  g_autoptr (MgToolRun) made = mg_tool_run (arguments, NULL);
  g_autoptr (MgToolRun) checked = mg_tool_run ("check --json -", made->out);

  g_assert_cmpstr (made->err, ==, "");
  g_assert_cmpint (made->status, ==, 0);
  return mg_tool_parse_object (checked->out);
}

static char *
find_id (const char *arguments)
{
  g_autoptr (JsonObject) verdict = check (arguments);

  return g_strdup (json_object_get_string_member (verdict, "id"));
}

static void
test_grades (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (grades); i++)
    {
      g_autofree char *arguments = g_strdup_printf ("daily --grade %s 2028-02-29", grades[i]);
      g_autoptr (JsonObject) verdict = check (arguments);

      g_assert_cmpstr (json_object_get_string_member (verdict, "grade"), ==, grades[i]);
      g_assert_cmpstr (json_object_get_string_member (verdict, "solutions"), ==, "one");
      g_assert_cmpstr (json_object_get_string_member (verdict, "title"), ==, "Daily 2028-02-29");
    }
}

static char *
spell_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, "daily --grade medium %F");
}

/* Midnight may pass while this runs. */
static void
test_defaults (void)
{
  g_autofree char *before = spell_today ();
  g_autofree char *id = find_id ("daily");
  g_autofree char *after = spell_today ();
  g_autofree char *id_before = find_id (before);
  g_autofree char *id_after = find_id (after);

  g_assert_true (g_str_equal (id, id_before) || g_str_equal (id, id_after));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "daily 2027-02-29", "‘2027-02-29’ is not a date" },
    { "daily 2027-13-01", "is not a date" },
    { "daily 0000-01-01", "is not a date" },
    { "daily 2027-1-1", "is not a date" },
    { "daily 2027-W01-1", "is not a date" },
    { "daily 01-02-2027", "is not a date" },
    { "daily ''", "is not a date" },
    { "daily 2027-01-01 2027-01-02", "too many" },
    { "daily --twist --grade easy", "cannot be used with --twist" },
    { "daily --grade fiendish", "‘fiendish’" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i][0], NULL);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
      g_assert_nonnull (strstr (run->err, cases[i][1]));
    }
}

static void
test_timeout (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("daily --grade expert --timeout 0.000001", NULL);

  g_assert_cmpint (run->status, ==, 3);
  g_assert_cmpstr (run->out, ==, "");
}

/* Each line of the file is the id of a level, a space, and the arguments that print it. */
static void
test_golden (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "tool", "golden-levels.txt", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);

  g_assert_nonnull (lines[0]);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *arguments = strchr (lines[i], ' ');
      g_autofree char *id = find_id (arguments);
      g_autofree char *line = g_strconcat (id, arguments, NULL);

      g_assert_cmpstr (line, ==, lines[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tool/daily/grades", test_grades);
  g_test_add_func ("/tool/daily/defaults", test_defaults);
  g_test_add_func ("/tool/daily/refusals", test_refusals);
  g_test_add_func ("/tool/daily/timeout", test_timeout);
  g_test_add_func ("/tool/daily/golden", test_golden);

  return g_test_run ();
}
