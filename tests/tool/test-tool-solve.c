/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <string.h>

static void
test_mosaic (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("solve one.mosaic", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==,
                   "1 1 .    ab.\n"
                   "1 2 2    bdc\n");
  g_assert_cmpstr (run->err, ==, "");
}

static void
test_plain_packing (void)
{
  g_autoptr (MgToolRun) run =
      mg_tool_run ("solve -", "{\"mosaic\": 1, \"board\": [\".##.###\"],"
                              " \"pieces\": [{\"shape\": [\"###\"]}, {\"shape\": [\"##\"]}]}");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, ". 2 2 . 1 1 1\n");
}

static void
test_fixed_and_spare (void)
{
  static const char level[] =
      "{\"mosaic\": 2, \"board\": [\"###\"], \"spare\": true, \"pieces\": ["
      "{\"shape\": [\"aaa\"]}, {\"shape\": [\"b\"], \"at\": [2, 0]}, {\"shape\": [\"cc\"]}]}";
  g_autoptr (MgToolRun) board = mg_tool_run ("solve -", level);
  g_autoptr (MgToolRun) json = mg_tool_run ("solve --json -", level);

  g_assert_cmpstr (board->out, ==, "3 3 2    ccb\n");
  g_assert_cmpstr (json->out, ==,
                   "{\"solution\": [\n"
                   "  {\"piece\": 2, \"x\": 0, \"y\": 0, \"turns\": 0, \"flipped\": false}\n]}\n");
}

/* The level has margins, twins and a piece that only fits when flipped. */
static void
test_json_pastes_into_the_file (void)
{
  static const char rules[] = "\"mosaic\": 1, \"flip\": true, \"board\": [\".\", \".#####.ab\", "
                              "\".#####.c\"], \"pieces\": ["
                              "{\"shape\": [\"##\"], \"count\": 3}, {\"shape\": [\"##\", \"##\"]},"
                              "{\"shape\": [\"ba\", \".c\"]}]}";
  g_autofree char *level = g_strconcat ("{", rules, NULL);
  g_autoptr (MgToolRun) solved = mg_tool_run ("solve --json -", level);
  g_autoptr (JsonObject) result = mg_tool_parse_object (solved->out);
  JsonArray *solution = json_object_get_array_member (result, "solution");

  g_assert_cmpint (solved->status, ==, 0);
  g_assert_cmpuint (json_array_get_length (solution), ==, 5);
  g_assert_true (
      json_object_get_boolean_member (json_array_get_object_element (solution, 4), "flipped"));

  *strrchr (solved->out, '}') = ',';

  g_autofree char *pasted = g_strconcat (solved->out, rules, NULL);
  g_autoptr (MgToolRun) checked = mg_tool_run ("check -", pasted);

  g_assert_cmpstr (checked->err, ==, "");
  g_assert_cmpint (checked->status, ==, 0);
}

static void
assert_fails (const char *arguments, int status, const char *message)
{
  g_autoptr (MgToolRun) run = mg_tool_run (arguments, NULL);

  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpstr (run->err, ==, message);
}

static void
test_failures (void)
{
  assert_fails ("solve --json none.mosaic", 1, "none.mosaic: no solution\n");
  assert_fails ("solve absent", 2, "absent: No such file or directory\n");
  assert_fails ("solve slow.mosaic --timeout=0.01", 3, "slow.mosaic: out of time\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/solve/mosaic", test_mosaic);
  g_test_add_func ("/tool/solve/plain-packing", test_plain_packing);
  g_test_add_func ("/tool/solve/fixed-and-spare", test_fixed_and_spare);
  g_test_add_func ("/tool/solve/json-pastes-into-the-file", test_json_pastes_into_the_file);
  g_test_add_func ("/tool/solve/failures", test_failures);
  return g_test_run ();
}
