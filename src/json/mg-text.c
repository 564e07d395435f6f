/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-text.h"

#include "mg-level-spec.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_EXCERPT_LENGTH 40
#define UTF8_MARK "\xef\xbb\xbf"

static gboolean
starts_with (const char *data, gsize size, const char *mark)
{
  return size >= strlen (mark) && memcmp (data, mark, strlen (mark)) == 0;
}

/* Appends the text before the first fault or NUL in @data, and returns whether that was all. */
static gboolean
append_sound (GString *text, const char *data, gsize size)
{
  const char *end;
  gboolean valid = g_utf8_validate_len (data, size, &end);

  g_string_append_len (text, data, end - data);
  return valid;
}

static gboolean
append_utf16 (GString *text, const char *data, gsize size)
{
  gsize n_read = 0;
  gsize length = 0;
  g_autofree char *utf8 =
      g_convert (data, (gssize) size, "UTF-8", "UTF-16", &n_read, &length, NULL);

  /* What comes before a fault gives its line and column. */
  if (utf8 == NULL)
    utf8 = g_convert (data, (gssize) n_read, "UTF-8", "UTF-16", NULL, &length, NULL);

  return utf8 != NULL && append_sound (text, utf8, length) && n_read == size;
}

/* Appends as much as is sound to @text, and returns what stopped it, if anything. */
static const char *
decode (GString *text, const char *data, gsize size)
{
  if (starts_with (data, size, "\xff\xfe") || starts_with (data, size, "\xfe\xff"))
    return append_utf16 (text, data, size) ? NULL
                                           : _ ("this is not valid UTF-16; save the file as UTF-8");

  gsize mark = starts_with (data, size, UTF8_MARK) ? strlen (UTF8_MARK) : 0;

  if (size == 0 || append_sound (text, data + mark, size - mark))
    return NULL;
  if (memchr (data, '\0', size) != NULL)
    return _ ("this is not a text file, or it was not saved as UTF-8");
  return _ ("this character is in another encoding; save the file as UTF-8");
}

static void
unify_line_ends (GString *text)
{
  gsize length = 0;

  for (const char *at = text->str; *at != '\0'; at++)
    if (at[0] != '\r')
      text->str[length++] = at[0];
    else if (at[1] != '\n')
      text->str[length++] = '\n';

  g_string_truncate (text, length);
}

char *
mg_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = g_string_sized_new (size);
  const char *fault = decode (text, data, size);

  unify_line_ends (text);
  if (fault != NULL)
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, fault);
      mg_text_prefix_place (error, text->str, text->str + text->len);
      return NULL;
    }

  return g_string_free (g_steal_pointer (&text), FALSE);
}

gunichar
mg_text_join_surrogates (gunichar first, gunichar second)
{
  if ((first & 0xfc00) != 0xd800 || (second & 0xfc00) != 0xdc00)
    return first;
  return 0x10000 + ((first & 0x3ff) << 10 | (second & 0x3ff));
}

void
mg_text_prefix_place (GError **error, const char *text, const char *at)
{
  guint line = 1;
  guint column = 1;

  for (; text < at; text = g_utf8_next_char (text))
    {
      line += *text == '\n';
      column = *text == '\n' ? 1 : column + 1;
    }

  /* Translators: what is wrong at this place follows. */
  g_prefix_error (error, _ ("line %u, column %u: "), line, column);
}

static gboolean
is_visible (gunichar character)
{
  return character == ' ' || (g_unichar_isgraph (character) && !g_unichar_isspace (character));
}

char *
mg_text_excerpt (const char *text)
{
  GString *excerpt = g_string_new (NULL);

  for (guint i = 0; i < MAX_EXCERPT_LENGTH && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (is_visible (character))
        g_string_append_unichar (excerpt, character);
      else
        g_string_append_printf (excerpt, "<U+%04X>", character);
    }

  if (*text != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}

char *
mg_text_name_character (gunichar character)
{
  char spelled[8] = { 0 };

  if (character == '\t')
    return g_strdup (_ ("a tab"));
  if (!is_visible (character) || g_unichar_ismark (character))
    return g_strdup_printf (_ ("the invisible character U+%04X"), character);

  g_unichar_to_utf8 (character, spelled);
  if (character < 0x80)
    /* Translators: one character, in your language's quotation marks. */
    return g_strdup_printf (_ ("‘%s’"), spelled);
  /* Translators: one character, then its Unicode number. */
  return g_strdup_printf (_ ("‘%s’ (U+%04X)"), spelled, character);
}
