/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-files.h"

#include <string.h>

GBytes *
mg_test_json (const char *text)
{
  return g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
}

char *
mg_test_expand (const char *text, const char *filler, guint times)
{
  g_autoptr (GString) run = g_string_new (NULL);
  g_auto (GStrv) parts = g_strsplit (text, "@", -1);

  for (guint i = 0; i < times; i++)
    g_string_append (run, filler);

  return g_strjoinv (run->str, parts);
}

MgLevel *
mg_test_read (GBytes *contents, GPtrArray *warnings)
{
  g_autoptr (GError) error = NULL;
  MgLevel *level = mg_level_file_read (contents, NULL, warnings, &error);

  g_assert_no_error (error);
  return level;
}
