/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <string.h>

#define MAKE_PACK "pack --title Été --output p.mosaic one.mosaic none.mosaic many.mosaic"

static void
test_check (void)
{
  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  mg_tool_assert_run (
      "check p.mosaic", 1,
      "p.mosaic: level 1, ‘one’: one solution*\np.mosaic: level 2, ‘none’: no solution\n"
      "p.mosaic: level 3, ‘many’: more than one solution\n",
      "");
  mg_tool_assert_run (
      "check --json p.mosaic absent.mosaic", 2,
      "{\"file\": \"p.mosaic\", \"index\": 0, *}\n{*\"index\": 1, *}\n{*\"index\": 2, *}\n"
      "{\"file\": \"absent.mosaic\", \"error\": \"No such file or directory\"}\n",
      "absent.mosaic: No such file*");
}

static void
test_unpack_and_pack_again (void)
{
  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  mg_tool_assert_run ("unpack --output . p.mosaic", 0, "", "");
  mg_tool_assert_run ("unpack --output . p.mosaic", 0, "", "");

  g_autoptr (GBytes) first = mg_tool_read_file ("p.mosaic");
  const char *text = g_bytes_get_data (first, NULL);

  mg_tool_assert_run ("pack --title Été --output - 001-one.mosaic 002-none.mosaic 003-many.mosaic",
                      0, text, "");
  mg_tool_assert_run ("pack --title Été --output - p.mosaic", 0, text, "");
}

static void
test_nothing_is_replaced_by_mistake (void)
{
  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  mg_tool_assert_run ("pack --title T --output one.mosaic many.mosaic", 2, "",
                      "*This file is a level*");
  mg_tool_assert_run ("pack --title T --output bad.mosaic many.mosaic", 2, "",
                      "*This file is a level*");
  mg_tool_assert_run ("pack --title T --output p.mosaic one.mosaic bad.mosaic", 2, "",
                      "bad.mosaic: *");
  mg_tool_assert_run ("render --format png --output p.mosaic one.mosaic", 2, "",
                      "*This file is a pack*");

  mg_tool_write_file ("003-many.mosaic", "mine");
  mg_tool_assert_run ("unpack --output . p.mosaic", 2, "", "./003-many.mosaic: another file*");
  mg_tool_assert_run ("check 001-one.mosaic", 2, "", "*No such file*");

  g_autoptr (GBytes) kept = mg_tool_read_file ("003-many.mosaic");

  g_assert_cmpstr (g_bytes_get_data (kept, NULL), ==, "mine");
}

static void
test_refusals (void)
{
  static const char *const commands[] = { "solve", "explain", "count", "encode",
                                          "generate --picture" };
  g_autofree char *long_title = g_strdup_printf ("pack --title %01001d --output - one.mosaic", 0);

  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i], " p.mosaic", NULL);

      mg_tool_assert_run (arguments, 2, "",
                          "p.mosaic: this is a pack of levels, and one level is needed\n");
    }

  mg_tool_assert_run (long_title, 2, "", "*‘title’ has 1001 characters*");
  mg_tool_assert_run ("pack --output - one.mosaic", 2, "", "*--title is missing*");
  mg_tool_assert_run ("unpack --output . one.mosaic", 2, "", "one.mosaic: this is one level*");
  mg_tool_assert_run ("render --paper a5 --output a.pdf p.mosaic", 2, "", "*--paper takes*");
  mg_tool_assert_run ("render --ink-saving --output a.png p.mosaic", 2, "", "*only for a PDF*");
}

static void
test_render (void)
{
  static const guint8 size[] = { 0, 0, 0, 96, 0, 0, 0, 96 };

  mg_tool_assert_run (MAKE_PACK, 0, "", "");
  mg_tool_assert_run ("render --output a.pdf p.mosaic", 0, "",
                      "p.mosaic: level 2, ‘none’: warning: no solution*");
  mg_tool_assert_run ("render --no-answers --ink-saving --paper Letter --output a.pdf p.mosaic", 0,
                      "", "");
  mg_tool_assert_run ("render --thumbnail --size 96 --output a.png p.mosaic", 0, "", "");

  g_autoptr (GBytes) png = mg_tool_read_file ("a.png");
  const char *header =
      (const char *) g_bytes_get_data (png, NULL) + strlen ("\x89PNG\r\n\x1a\n....IHDR");

  g_assert_cmpmem (header, sizeof size, size, sizeof size);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/pack/check", test_check);
  g_test_add_func ("/tool/pack/unpack-and-pack-again", test_unpack_and_pack_again);
  g_test_add_func ("/tool/pack/nothing-is-replaced-by-mistake",
                   test_nothing_is_replaced_by_mistake);
  g_test_add_func ("/tool/pack/refusals", test_refusals);
  g_test_add_func ("/tool/pack/render", test_render);
  return g_test_run ();
}
