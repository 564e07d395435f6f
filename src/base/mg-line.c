/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-line.h"

#define REPLACEMENT_CHARACTER 0xfffd

static gboolean
is_noncharacter (gunichar character)
{
  return (character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe;
}

char *
mg_line_flatten (const char *text)
{
  GString *flat = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character) || g_unichar_type (character) == G_UNICODE_LINE_SEPARATOR ||
          g_unichar_type (character) == G_UNICODE_PARAGRAPH_SEPARATOR)
        character = ' ';
      else if (is_noncharacter (character))
        character = REPLACEMENT_CHARACTER;
      g_string_append_unichar (flat, character);
    }

  return g_string_free (flat, FALSE);
}

char *
mg_line_shorten (const char *text, guint max_length)
{
  glong length = g_utf8_strlen (text, -1);

  if (length <= max_length)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, max_length / 2);

  return g_strconcat (start, "…", g_utf8_offset_to_pointer (text, length - (max_length - 1) / 2),
                      NULL);
}

char *
mg_line_fit (const char *text, guint max_length)
{
  g_autofree char *flat = mg_line_flatten (text);

  return mg_line_shorten (flat, max_length);
}
