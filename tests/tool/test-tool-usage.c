/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-tool-run.h"

#include <string.h>

static void
test_help (void)
{
  static const char *const cases[][2] = {
    { "--version", "mosaic-tool " PACKAGE_VERSION "\n" },
    { "--help", "Usage:*  check *  solve *Exit status*" },
    { "check --help", "Usage:*mosaic-tool check*FILE…*--json*--timeout=SECONDS*" },
    { "solve -h", "Usage:*mosaic-tool solve*FILE\n*--json*--timeout=SECONDS*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i][0], NULL);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpint (run->status, ==, 0);
      g_assert_true (g_pattern_match_simple (cases[i][1], run->out));
      g_assert_cmpstr (run->err, ==, "");
    }
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { "", "no command" },
    { "polish", "‘polish’ is not a command" },
    { "check", "missing: FILE" },
    { "check --fast one.mosaic", "--fast" },
    { "solve one.mosaic many.mosaic", "‘many.mosaic’ is one argument too many" },
    { "solve one.mosaic --timeout", "--timeout" },
    { "solve --timeout soon one.mosaic", "not ‘soon’" },
    { "solve --timeout 2s one.mosaic", "not ‘2s’" },
    { "solve --timeout 0 one.mosaic", "not ‘0’" },
    { "solve --timeout -1 one.mosaic", "not ‘-1’" },
    { "solve --timeout nan one.mosaic", "not ‘nan’" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i][0], NULL);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
      g_assert_nonnull (strstr (run->err, cases[i][1]));
      g_assert_nonnull (strstr (run->err, "--help"));
    }
}

static void
test_write_error (void)
{
  static const char *const cases[] = { "check one.mosaic slow.mosaic", "solve one.mosaic",
                                       "check --help", "--version" };

  if (!g_file_test ("/dev/full", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("there is no /dev/full");
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run_into (cases[i], "/dev/full");

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->err, ==,
                       "mosaic-tool: cannot write to standard output: No space left on device\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/usage/help", test_help);
  g_test_add_func ("/tool/usage/mistakes", test_mistakes);
  g_test_add_func ("/tool/usage/write-error", test_write_error);
  return g_test_run ();
}
