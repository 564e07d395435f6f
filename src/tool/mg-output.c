/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static gboolean has_failed;

void
mg_output_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);

  if (has_failed || (fputs (text, stdout) != EOF && fflush (stdout) != EOF))
    return;

  const char *cause = g_strerror (errno);

  has_failed = TRUE;
  mg_output_message (MG_TOOL_NAME, _ ("cannot write to standard output: %s"), cause);
}

/* json-glib would not do for JSON: it lets through the controls from U+0080 to U+009F. */
static char *
escape (const char *text, gboolean as_json)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *quote = as_json ? "\"" : "";
  GString *escaped = g_string_new (quote);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character))
        g_string_append_printf (escaped, "\\u%04x", character);
      else if (as_json && (character == '"' || character == '\\'))
        g_string_append_printf (escaped, "\\%c", *at);
      else
        g_string_append_unichar (escaped, character);
    }

  return g_string_free (g_string_append (escaped, quote), FALSE);
}

char *
mg_output_escape (const char *text)
{
  return escape (text, FALSE);
}

char *
mg_output_quote_json (const char *text)
{
  return escape (text, TRUE);
}

void
mg_output_message (const char *subject, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list args;

  if (subject != NULL)
    g_string_append_printf (line, "%s: ", subject);

  va_start (args, format);
  g_string_append_vprintf (line, format, args);
  va_end (args);

  g_autofree char *escaped = mg_output_escape (line->str);

  (void) fprintf (stderr, "%s\n", escaped);
}

gboolean
mg_output_has_failed (void)
{
  return has_failed;
}
