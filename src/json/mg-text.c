/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-text.h"

#include "mg-level-spec.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_EXCERPT_LENGTH 40

static gboolean
skip_mark (const char **data, gsize *size, const char *mark)
{
  gsize length = strlen (mark);

  if (*size < length || memcmp (*data, mark, length) != 0)
    return FALSE;

  *data += length;
  *size -= length;
  return TRUE;
}

/* The decoders append as much as is sound to @text, and return what stopped them, if anything. */
static const char *
decode_utf8 (GString *text, const char *data, gsize size)
{
  const char *end;
  gboolean valid = g_utf8_validate_len (data, size, &end);

  g_string_append_len (text, data, end - data);
  if (valid)
    return NULL;
  if (memchr (data, '\0', size) != NULL)
    return _ ("this is not a text file, or it was not saved as UTF-8");
  return _ ("this character is in another encoding; save the file as UTF-8");
}

static gunichar
read_unit (const char *data, gboolean big_endian)
{
  const guint8 *bytes = (const guint8 *) data;

  return big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

/* g_utf16_to_utf8() would stop at a NUL without a word, and keeps nothing to locate a fault by. */
static const char *
decode_utf16 (GString *text, const char *data, gsize size, gboolean big_endian)
{
  gsize at = 0;

  while (at + 2 <= size)
    {
      gunichar character = read_unit (data + at, big_endian);

      if (at + 4 <= size)
        character = mg_text_join_surrogates (character, read_unit (data + at + 2, big_endian));
      if (character == 0 || !g_unichar_validate (character))
        break;
      g_string_append_unichar (text, character);
      at += character > G_MAXUINT16 ? 4 : 2;
    }

  return at == size ? NULL : _ ("this is not valid UTF-16; save the file as UTF-8");
}

static const char *
decode (GString *text, const char *data, gsize size)
{
  if (size == 0)
    return NULL;
  if (skip_mark (&data, &size, "\xff\xfe"))
    return decode_utf16 (text, data, size, FALSE);
  if (skip_mark (&data, &size, "\xfe\xff"))
    return decode_utf16 (text, data, size, TRUE);

  skip_mark (&data, &size, "\xef\xbb\xbf");
  return decode_utf8 (text, data, size);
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
