/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-line.h"

static void
test_fit (void)
{
  static const struct
  {
    const char *text;
    guint max_length;
    const char *line;
  } cases[] = {
    { "", 5, "" },
    { "ééééé", 5, "ééééé" },
    { "aéîõüz", 5, "aé…üz" },
    { "abcdefg", 6, "abc…fg" },
    { "a\nb\x1b\u2028c\u2029", 9, "a b  c " },
    { "a\u00a0?", 9, "a\u00a0?" },
    { "\xef\xbf\xbf\xef\xb7\x90😀", 9, "\ufffd\ufffd😀" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = mg_line_fit (cases[i].text, cases[i].max_length);

      g_assert_cmpstr (line, ==, cases[i].line);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/line/fit", test_fit);
  return g_test_run ();
}
