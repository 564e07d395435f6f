/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share-body.h"

#include <string.h>

#include "mg-level-file.h"

/* The sizes of the groups that numbers are written in. */
#define SMALL 2
#define MEDIUM 4

#define RGB_WIDTH 24
#define SIDE_WIDTH 6
#define ORIENTATION_WIDTH 3
#define ALL_LETTERS ((1U << MG_N_LETTERS) - 1)
#define PLAIN_LETTER (1U << ('x' - 'a'))

/* Up to this many cells, a solution is left out: it would double the code to save a short search.
 */
#define MAX_CELLS_UNSOLVED 144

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

/* The glazes that a level uses. A tile is written as its index among them. */
typedef struct
{
  MgGlaze glazes[1 + MG_N_LETTERS + 1];
  guint n_glazes;
  guint width;
} GlazeTable;

static GlazeTable
tabulate (guint32 letters)
{
  GlazeTable table = { { MG_GLAZE_PLAIN }, 1 };

  for (int i = 0; i < MG_N_LETTERS; i++)
    if (letters & 1U << i)
      table.glazes[table.n_glazes++] = (MgGlaze) ('a' + i);
  while (1U << table.width < table.n_glazes)
    table.width++;

  return table;
}

static guint32
get_letters (const MgShape *shape)
{
  guint32 letters = 0;

  for (guint i = 0; i < shape->n_tiles; i++)
    if (mg_glaze_is_letter (shape->tiles[i].glaze))
      letters |= 1U << (shape->tiles[i].glaze - 'a');

  return letters;
}

static GlazeTable
write_glazes (MgBitWriter *bits, const MgLevel *level)
{
  const MgPalette *palette = &level->spec->palette;
  guint32 letters = get_letters (level->board);

  for (guint i = 0; i < level->n_kinds; i++)
    letters |= get_letters (level->kinds[i].shapes[MG_UPRIGHT]);

  /* Most palettes colour just the letters in use, which makes the second number 0. */
  mg_bits_write (bits, letters, MG_N_LETTERS);
  mg_bits_write_number (bits, palette->given ^ letters, MEDIUM);
  for (int i = 0; i < MG_N_LETTERS; i++)
    if (palette->given & 1U << i)
      mg_bits_write (bits, palette->rgb[i], RGB_WIDTH);

  return tabulate (letters);
}

static GlazeTable
read_glazes (MgBitReader *bits, MgPalette *palette)
{
  guint32 letters = mg_bits_read (bits, MG_N_LETTERS);

  palette->given = mg_bits_read_number (bits, MEDIUM, ALL_LETTERS) ^ letters;
  for (int i = 0; i < MG_N_LETTERS; i++)
    if (palette->given & 1U << i)
      palette->rgb[i] = mg_bits_read (bits, RGB_WIDTH);
  bits->failed |= ((letters | palette->given) & PLAIN_LETTER) != 0;

  return tabulate (letters);
}

/* Puts @margin empty columns and rows before @shape. */
static void
write_shape (MgBitWriter *bits, const GlazeTable *table, const MgShape *shape, MgCell margin)
{
  int width = margin.x + shape->width;
  int height = margin.y + shape->height;
  gboolean has_gaps = (int) shape->n_tiles < width * height;

  mg_bits_write_number (bits, width - 1, SMALL);
  mg_bits_write_number (bits, height - 1, SMALL);
  mg_bits_write (bits, has_gaps, 1);
  for (int i = 0; i < width * height; i++)
    {
      MgGlaze glaze = mg_shape_at (shape, i % width - margin.x, i / width - margin.y);

      if (has_gaps)
        mg_bits_write (bits, glaze != MG_GLAZE_NONE, 1);
      if (glaze != MG_GLAZE_NONE)
        mg_bits_write (bits, strchr (table->glazes, glaze) - table->glazes, table->width);
    }
}

static MgGlaze
read_glaze (MgBitReader *bits, const GlazeTable *table)
{
  guint index = mg_bits_read (bits, table->width);

  bits->failed |= index >= table->n_glazes;
  return table->glazes[bits->failed ? 0 : index];
}

static MgShape *
read_shape (MgBitReader *bits, const GlazeTable *table)
{
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];
  int width = 1 + (int) mg_bits_read_number (bits, SMALL, MG_MAX_SIDE - 1);
  int height = 1 + (int) mg_bits_read_number (bits, SMALL, MG_MAX_SIDE - 1);
  gboolean has_gaps = mg_bits_read (bits, 1) != 0;

  memset (grid, MG_GLAZE_NONE, sizeof grid);
  for (int i = 0; i < width * height; i++)
    if (!has_gaps || mg_bits_read (bits, 1))
      grid[i] = read_glaze (bits, table);

  return mg_shape_new (width, height, grid);
}

/* Kinds are sorted and turned to a standard orientation, so they tell nothing of the solution. */
static void
write_pieces (MgBitWriter *bits, const GlazeTable *table, const MgLevel *level)
{
  mg_bits_write_number (bits, level->n_kinds - 1, MEDIUM);
  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    {
      write_shape (bits, table, kind->shapes[MG_UPRIGHT], (MgCell){ 0, 0 });
      mg_bits_write_number (bits, kind->count - 1, 1);
      mg_bits_write (bits, kind->align - 1, 1);
    }
}

static void
read_pieces (MgBitReader *bits, const GlazeTable *table, MgLevelSpec *spec)
{
  guint n_kinds = 1 + mg_bits_read_number (bits, MEDIUM, MG_MAX_PIECES - 1);

  for (guint i = 0; i < n_kinds; i++)
    {
      g_autoptr (MgShape) shape = read_shape (bits, table);
      guint count = 1 + mg_bits_read_number (bits, 1, MG_MAX_PIECES - 1);

      mg_level_spec_add_piece (spec, shape, count, 1 + mg_bits_read (bits, 1));
    }
}

static void
write_solution (MgBitWriter *bits, const MgLevel *level, MgCell margin)
{
  gboolean wanted = level->solution != NULL && level->board->n_tiles > MAX_CELLS_UNSOLVED;

  mg_bits_write (bits, wanted, 1);
  for (guint kind = 0; wanted && kind < level->n_kinds; kind++)
    for (const MgFit *fit = level->solution->fits;
         fit < level->solution->fits + level->solution->n_fits; fit++)
      if (fit->kind == kind)
        {
          mg_bits_write (bits, fit->x + margin.x, SIDE_WIDTH);
          mg_bits_write (bits, fit->y + margin.y, SIDE_WIDTH);
          mg_bits_write (bits, fit->orientation, ORIENTATION_WIDTH);
        }
}

static void
read_solution (MgBitReader *bits, MgLevelSpec *spec)
{
  if (!mg_bits_read (bits, 1))
    return;

  for (guint piece = 0; piece < spec->pieces->len && !bits->failed; piece++)
    for (guint i = 0; i < g_array_index (spec->pieces, MgSpecPiece, piece).count; i++)
      {
        MgSpecPlacement placement = { piece };

        placement.x = (int) mg_bits_read (bits, SIDE_WIDTH);
        placement.y = (int) mg_bits_read (bits, SIDE_WIDTH);
        placement.orientation = mg_bits_read (bits, ORIENTATION_WIDTH);
        g_array_append_val (spec->solution, placement);
      }
}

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
      mg_bits_write_number (bits, MAX (character, *last) - MIN (character, *last), MEDIUM);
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
  guint distance = mg_bits_read_number (bits, MEDIUM, LAST_CHARACTER);

  *last = is_lower ? *last - distance : *last + distance;
  bits->failed |= *last == 0 || !g_unichar_validate (*last);
  return *last;
}

static void
write_text (MgBitWriter *bits, const char *text)
{
  gunichar last = '0';

  for (int i = 0; text != NULL && *text != '\0' && i < MG_LEVEL_FILE_MAX_TEXT; i++)
    {
      write_character (bits, g_utf8_get_char (text), &last);
      text = g_utf8_next_char (text);
    }
  mg_bits_write (bits, SYMBOL_END, SYMBOL_WIDTH);
}

static char *
read_text (MgBitReader *bits)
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

/* Of the empty rows and columns before the board, only those that move its slots are a rule. */
static MgCell
get_margin (const MgLevel *level)
{
  for (guint i = 0; i < level->n_kinds; i++)
    if (level->kinds[i].align > 1)
      return (MgCell){ level->origin.x % 2, level->origin.y % 2 };

  return (MgCell){ 0, 0 };
}

void
mg_share_body_write (MgBitWriter *bits, const MgLevel *level, MgChallenge challenge)
{
  GlazeTable table = write_glazes (bits, level);
  MgCell margin = get_margin (level);

  write_shape (bits, &table, level->board, margin);
  write_pieces (bits, &table, level);
  mg_bits_write (bits, level->flip, 1);
  write_solution (bits, level, margin);
  write_text (bits, level->spec->title);
  write_text (bits, level->spec->author);
  write_text (bits, level->spec->description);
  mg_bits_write_number (bits, challenge.score, MEDIUM);
  if (challenge.score != 0)
    mg_bits_write_number (bits, challenge.seconds, MEDIUM);
  mg_bits_flush (bits);
}

MgLevelSpec *
mg_share_body_read (MgBitReader *bits, MgChallenge *challenge)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_new ();
  GlazeTable table = read_glazes (bits, &spec->palette);

  spec->board = read_shape (bits, &table);
  read_pieces (bits, &table, spec);
  spec->flip = mg_bits_read (bits, 1) != 0;
  read_solution (bits, spec);
  spec->title = read_text (bits);
  spec->author = read_text (bits);
  spec->description = read_text (bits);
  challenge->score = mg_bits_read_number (bits, MEDIUM, G_MAXUINT32);
  challenge->seconds = challenge->score != 0 ? mg_bits_read_number (bits, MEDIUM, G_MAXUINT32) : 0;

  return !bits->failed && bits->next == bits->end ? g_steal_pointer (&spec) : NULL;
}
