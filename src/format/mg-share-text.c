/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share-text.h"

#include <string.h>

#include "mg-level-file.h"

#define DISTANCE_GROUP 4
#define SYMBOL_WIDTH 5
#define LAST_CHARACTER 0x10ffff

/* A text is spelled in symbols: first these characters, then the three below. */
static const char common_characters[] = "abcdefghijklmnopqrstuvwxyz .,";

enum
{
  SYMBOL_CAPITAL = sizeof common_characters - 1,
  SYMBOL_OTHER,
  SYMBOL_END,
};

/* The letters of one script lie close together, so a character that is not common is written as
 * its distance from the @last such one. */
static void
write_character (MgBitWriter *bits, gunichar character, gunichar *last)
{
  const char *common = character < 0x80 ? strchr (common_characters, (int) character) : NULL;

  if (common != NULL)
    mg_bits_write (bits, common - common_characters, SYMBOL_WIDTH);
  else if (character >= 'A' && character <= 'Z')
    mg_bits_write (bits, SYMBOL_CAPITAL << SYMBOL_WIDTH | (character - 'A'), 2 * SYMBOL_WIDTH);
  else
    {
      mg_bits_write (bits, SYMBOL_OTHER, SYMBOL_WIDTH);
      mg_bits_write (bits, character < *last, 1);
      mg_bits_write_number (bits, MAX (character, *last) - MIN (character, *last), DISTANCE_GROUP);
      *last = character;
    }
}

/* 0 at the end of the text. */
static gunichar
read_character (MgBitReader *bits, gunichar *last)
{
  guint symbol = mg_bits_read (bits, SYMBOL_WIDTH);

  if (symbol == SYMBOL_END)
    return 0;
  if (symbol < SYMBOL_CAPITAL)
    return (guchar) common_characters[symbol];
  if (symbol == SYMBOL_CAPITAL)
    return 'A' + mg_bits_read (bits, SYMBOL_WIDTH);

  gboolean is_lower = mg_bits_read (bits, 1) != 0;
  guint distance = mg_bits_read_number (bits, DISTANCE_GROUP, LAST_CHARACTER);

  *last = is_lower ? *last - distance : *last + distance;
  bits->failed |= *last == 0 || !g_unichar_validate (*last);
  return *last;
}

void
mg_share_text_write (MgBitWriter *bits, const char *text)
{
  gunichar last = '0';

  for (int i = 0; text != NULL && *text != '\0' && i < MG_LEVEL_FILE_MAX_TEXT; i++)
    {
      write_character (bits, g_utf8_get_char (text), &last);
      text = g_utf8_next_char (text);
    }
  mg_bits_write (bits, SYMBOL_END, SYMBOL_WIDTH);
}

char *
mg_share_text_read (MgBitReader *bits)
{
  GString *text = g_string_new (NULL);
  gunichar last = '0';
  gunichar character;

  for (int length = 1; (character = read_character (bits, &last)) != 0 && !bits->failed; length++)
    {
      g_string_append_unichar (text, character);
      bits->failed |= length > MG_LEVEL_FILE_MAX_TEXT;
    }

  return g_string_free (text, text->len == 0);
}
