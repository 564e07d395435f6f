/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <string.h>

static char *
dominoes (guint side)
{
  g_autofree char *row = g_strnfill (side, '#');
  GString *level = g_string_new ("{\"mosaic\": 1, \"board\": [");

  for (guint y = 0; y < side; y++)
    g_string_append_printf (level, "\"%s\", ", row);
  g_string_append_printf (level, "], \"pieces\": [{\"shape\": [\"##\"], \"count\": %u}]}",
                          side * side / 2);

  return g_string_free (level, FALSE);
}

static void
assert_run (const char *arguments, const char *input, int status, const char *out, const char *err)
{
  g_autoptr (MgToolRun) run = mg_tool_run (arguments, input);

  g_assert_cmpstr (run->err, ==, err);
  g_assert_cmpstr (run->out, ==, out);
  g_assert_cmpint (run->status, ==, status);
}

static void
test_counts (void)
{
  g_autofree char *level = dominoes (6);

  assert_run ("count one.mosaic", NULL, 0, "1\n", "");
  assert_run ("count none.mosaic", NULL, 0, "0\n", "");
  assert_run ("count --threads 1 -", level, 0, "6728\n", "");
  assert_run ("count --distinct --threads=1000 -", level, 0, "930\n", "");
}

static void
test_failures (void)
{
  g_autofree char *level = dominoes (14);

  mg_tool_write_file ("vast.mosaic", level);
  assert_run ("count vast.mosaic", NULL, 2, "",
              "vast.mosaic: the count is too large: there are 2⁶⁴ solutions or more\n");
  assert_run ("count absent", NULL, 2, "", "absent: No such file or directory\n");

  /* Long enough for progress, which belongs on a terminal only. */
  assert_run ("count --timeout 0.3 slow.mosaic", NULL, 3, "", "slow.mosaic: out of time\n");
}

static void
test_bad_threads (void)
{
  static const char *const values[] = { "0", "-1", "1.5", "two", "" };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *arguments = g_strdup_printf ("count one.mosaic --threads=%s", values[i]);
      g_autoptr (MgToolRun) run = mg_tool_run (arguments, NULL);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_nonnull (strstr (run->err, "--threads takes a whole number above 0"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/count/counts", test_counts);
  g_test_add_func ("/tool/count/failures", test_failures);
  g_test_add_func ("/tool/count/bad-threads", test_bad_threads);
  return g_test_run ();
}
