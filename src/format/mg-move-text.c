/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-move-text.h"

/* How each type of move is written: a letter, if it has one, and then some of its fields. */
static const struct
{
  char letter;
  guint n_fields;
} spellings[] = {
  [MG_MOVE_PLACE] = { '\0', 4 },  [MG_MOVE_TO_TRAY] = { '\0', 2 }, [MG_MOVE_RESTART] = { 'r', 0 },
  [MG_MOVE_NOTE] = { 'n', 4 },    [MG_MOVE_CROSS] = { 'x', 4 },    [MG_MOVE_UNCROSS] = { 'u', 4 },
  [MG_MOVE_SUPPOSE] = { 's', 0 }, [MG_MOVE_KEEP] = { 'k', 0 },     [MG_MOVE_DISCARD] = { 'd', 0 },
};

/* Reads up to four numbers with commas between them, and returns their end, or NULL. */
static const char *
parse_fields (const char *text, guint fields[4], guint *n_fields)
{
  static const guint limits[] = { MG_MAX_PIECES, MG_N_ORIENTATIONS, G_MAXINT8, G_MAXINT8 };

  for (;; text++)
    {
      char *end;

      if (*n_fields == G_N_ELEMENTS (limits) || !g_ascii_isdigit (*text))
        return NULL;

      guint64 number = g_ascii_strtoull (text, &end, 10);

      if (number >= limits[*n_fields])
        return NULL;
      fields[(*n_fields)++] = number;
      text = end;
      if (*text != ',')
        return text;
    }
}

const char *
mg_move_text_parse (const char *text, MgMove *move)
{
  const char *letter = g_ascii_isalpha (*text) ? text++ : "";
  guint fields[4] = { 0 };
  guint n_fields = 0;

  if (g_ascii_isdigit (*text))
    text = parse_fields (text, fields, &n_fields);

  for (guint type = 0; type < G_N_ELEMENTS (spellings); type++)
    if (spellings[type].letter == *letter && spellings[type].n_fields == n_fields)
      {
        *move = (MgMove){ type, fields[0], fields[1], fields[2], fields[3] };
        return text;
      }

  return NULL;
}

void
mg_move_text_append (GString *out, MgMove move)
{
  if (spellings[move.type].letter != '\0')
    g_string_append_c (out, spellings[move.type].letter);
  if (spellings[move.type].n_fields > 0)
    g_string_append_printf (out, "%d,%d", move.piece, move.orientation);
  if (spellings[move.type].n_fields > 2)
    g_string_append_printf (out, ",%d,%d", move.x, move.y);
}
