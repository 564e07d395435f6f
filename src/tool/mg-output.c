/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-output.h"

#include "mg-install.h"
#include "mg-output-file.h"
#include "mg-pack-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

static gboolean has_failed;

void
mg_output_write (const char *data, gsize size)
{
  if (has_failed || (fwrite (data, 1, size, stdout) == size && fflush (stdout) != EOF))
    return;

  const char *cause = g_strerror (errno);

  has_failed = TRUE;
  mg_output_message (MG_TOOL_NAME, _ ("cannot write to standard output: %s"), cause);
}

void
mg_output_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);

  mg_output_write (text, strlen (text));
}

gboolean
mg_output_is_standard (const char *path)
{
  return g_str_equal (path, "-") || g_str_equal (path, "/dev/stdout");
}

gboolean
mg_output_check_place (const char *path)
{
  if (mg_output_is_standard (path) || !mg_install_is_temporary (path))
    return TRUE;

  mg_output_message (
      path, "%s",
      _ ("this place is inside the Flatpak sandbox, and is erased at exit; use "
         "‘--output - > FILE’, or give ‘flatpak run’ the option --filesystem=FOLDER"));
  return FALSE;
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

MgExit
mg_output_report_search (const char *path, MgSolutions found)
{
  if (found > MG_SOLUTIONS_NONE)
    return MG_EXIT_DONE;

  mg_output_message (path, "%s",
                     found == MG_SOLUTIONS_NONE ? _ ("no solution") : _ ("out of time"));
  return found == MG_SOLUTIONS_NONE ? MG_EXIT_NO_SOLUTION : MG_EXIT_OUT_OF_TIME;
}

static gboolean
write_pack_text (const char *path, const char *text, GError **error)
{
  if (mg_output_is_standard (path))
    {
      mg_output_write (text, strlen (text));
      return TRUE;
    }

  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return mg_output_file_write_pack (file, contents, error);
}

MgExit
mg_output_write_pack (const char *path, const MgPack *pack)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mg_pack_file_write (pack, &error);

  if (text != NULL && write_pack_text (path, text, &error))
    return MG_EXIT_DONE;

  mg_output_message (path, "%s", error->message);
  return MG_EXIT_ERROR;
}
