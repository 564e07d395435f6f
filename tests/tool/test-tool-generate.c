/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <glib/gstdio.h>

#define PICTURE "{\"mosaic\": 1, \"board\": [\"abcab\", \"bcaac\", \"cabba\", \"aabcc\"]}"

static void
assert_verdict (const char *arguments, const char *input, const char *pattern)
{
  g_autoptr (MgToolRun) run = mg_tool_run (arguments, input);

  g_test_message ("%s%s", run->out, run->err);
  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_pattern_match_simple (pattern, run->out));
}

static void
test_defaults (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("generate --seed 7", NULL);
  g_autoptr (MgToolRun) same = mg_tool_run ("generate --seed 7 --size 6×6 --grade Medium", NULL);
  g_autoptr (MgToolRun) unseeded = mg_tool_run ("generate", NULL);
  g_autoptr (MgToolRun) other = mg_tool_run ("generate", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpstr (run->out, ==, same->out);
  g_assert_cmpstr (unseeded->out, !=, other->out);
  assert_verdict ("check -", run->out, "-: one solution, grade medium, effort *");
}

static void
test_picture (void)
{
  g_autoptr (MgToolRun) run = mg_tool_run ("generate --picture - --grade hard --seed 1", PICTURE);

  assert_verdict ("check -", run->out, "*grade hard*");
  assert_verdict ("solve -", run->out, "*abcab\n*bcaac\n*cabba\n*aabcc\n");
}

static void
test_count (void)
{
  g_autofree char *parent = g_dir_make_tmp ("mosaic-generate-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename (parent, "new", NULL);
  g_autofree char *quoted = g_shell_quote (folder);
  g_autofree char *arguments =
      g_strconcat ("generate --size 5x4 --seed 9 --count 2 --output ", quoted, NULL);

  assert_verdict (arguments, NULL, "");
  for (int seed = 9; seed <= 10; seed++)
    {
      g_autofree char *path = g_strdup_printf ("%s/5x4-medium-%d.mosaic", folder, seed);
      g_autofree char *alone = g_strdup_printf ("generate --size 5x4 --seed %d", seed);
      g_autoptr (MgToolRun) run = mg_tool_run (alone, NULL);
      g_autofree char *contents = NULL;

      g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
      g_assert_cmpstr (contents, ==, run->out);
      g_assert_no_errno (g_remove (path));
    }

  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (g_rmdir (parent));
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *message;
  } cases[] = {
    { "generate --size 3x6", 2, "*from 4x4 to 12x12, not ‘3x6’*" },
    { "generate --size 6", 2, "*not ‘6’*" },
    { "generate --grade tough", 2, "*not ‘tough’*" },
    { "generate --seed -1", 2, "*--seed*not ‘-1’*" },
    { "generate --count 0 --output .", 2, "*--count*not ‘0’*" },
    { "generate --count 2", 2, "*needs --output*" },
    { "generate --size 6x6 --picture one.mosaic", 2, "*--size cannot*" },
    { "generate extra", 2, "*too many*" },
    { "generate --picture absent", 2, "absent: No such file*" },
    { "generate --picture slow.mosaic", 2, "slow.mosaic: *is plain*" },
    { "generate --output one.mosaic", 2, "one.mosaic: Not a directory\n" },
    { "generate --size 12x12 --timeout 0.000001", 3, "*out of time\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgToolRun) run = mg_tool_run (cases[i].arguments, NULL);

      g_test_message ("%s", run->err);
      g_assert_cmpint (run->status, ==, cases[i].status);
      g_assert_cmpstr (run->out, ==, "");
      g_assert_true (g_pattern_match_simple (cases[i].message, run->err));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/generate/defaults", test_defaults);
  g_test_add_func ("/tool/generate/picture", test_picture);
  g_test_add_func ("/tool/generate/count", test_count);
  g_test_add_func ("/tool/generate/refusals", test_refusals);
  return g_test_run ();
}
