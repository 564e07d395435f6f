/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

static void
test_json (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("explain --json one.mosaic", NULL);
  g_autoptr (MgToolRun) guessed = mg_tool_run ("explain --json many.mosaic", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (
      run->out, ==,
      "{\"technique\": \"tight-corner\", \"grade\": \"easy\", \"ways\": 1, \"forced\": 0, "
      "\"move\": {\"piece\": 1, \"x\": 1, \"y\": 1, \"turns\": 1, \"flipped\": false}}\n"
      "{\"technique\": \"tight-corner\", \"grade\": \"easy\", \"ways\": 1, \"forced\": 0, "
      "\"move\": {\"piece\": 0, \"x\": 0, \"y\": 0, \"turns\": 0, \"flipped\": false}}\n");
  g_assert_cmpint (guessed->status, ==, 0);
  g_assert_true (
      g_str_has_prefix (guessed->out, "{\"technique\": \"search\", \"grade\": null, \"ways\": 2,"));
}

static void
test_text (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("explain one.mosaic", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (
      g_str_has_prefix (run->out, "1. Tight Corner (easy)\n   Look at row 2, column 3."));
}

static void
test_failures (void)
{
  g_autoptr (MgToolRun) none = mg_tool_run ("explain none.mosaic", NULL);
  g_autoptr (MgToolRun) slow = mg_tool_run ("explain --timeout 0.02 slow.mosaic", NULL);

  g_assert_cmpint (none->status, ==, 1);
  g_assert_cmpstr (none->err, ==, "none.mosaic: no solution\n");
  g_assert_cmpint (slow->status, ==, 3);
  g_assert_cmpstr (slow->out, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/explain/json", test_json);
  g_test_add_func ("/tool/explain/text", test_text);
  g_test_add_func ("/tool/explain/failures", test_failures);
  return g_test_run ();
}
