/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share-body.h"

#include <string.h>

#include "mg-share-text.h"

/* The sizes of the groups that numbers are written in. */
#define SMALL 2
#define PLACE 3
#define MEDIUM 4

#define RGB_WIDTH 24
#define SIDE_WIDTH 6
#define ORIENTATION_WIDTH 3
#define ALL_LETTERS ((1U << MG_N_LETTERS) - 1)
#define PLAIN_LETTER (1U << ('x' - 'a'))

/* Up to this many cells, a solution is left out: it would double the code to save a short search.
 */
#define MAX_CELLS_UNSOLVED 144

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

static guint32
get_rule_letters (const MgRule *rule)
{
  if (rule->klass->fields & MG_RULE_SHAPE)
    return get_letters (rule->shape);
  return mg_glaze_is_letter (rule->glaze) ? 1U << (rule->glaze - 'a') : 0;
}

static GlazeTable
write_glazes (MgBitWriter *bits, const MgLevel *level)
{
  const MgPalette *palette = &level->spec->palette;
  guint32 letters = get_letters (level->board);

  for (guint i = 0; i < level->n_kinds; i++)
    letters |= get_letters (level->kinds[i].shapes[MG_UPRIGHT]);
  for (guint i = 0; i < level->rules->n_rules; i++)
    letters |= get_rule_letters (&level->rules->rules[i]);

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

static void
write_glaze (MgBitWriter *bits, const GlazeTable *table, MgGlaze glaze)
{
  mg_bits_write (bits, strchr (table->glazes, glaze) - table->glazes, table->width);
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
        write_glaze (bits, table, glaze);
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

/* Clues are in the board. */
static gboolean
is_listed (const MgRuleClass *klass, guint version)
{
  return klass->form != MG_RULE_FORM_BOARD && klass->version <= version;
}

/* The two cells of @rule are in reading order, so the other is to the right or below. */
static void
write_rule (MgBitWriter *bits, const GlazeTable *table, MgRule rule)
{
  MgRuleFields fields = rule.klass->fields;

  if (fields & MG_RULE_CELL)
    {
      mg_bits_write_number (bits, rule.cell.x, PLACE);
      mg_bits_write_number (bits, rule.cell.y, PLACE);
    }
  if (fields & MG_RULE_OTHER)
    mg_bits_write (bits, rule.other.y - rule.cell.y, 1);
  if (fields & MG_RULE_AXIS)
    mg_bits_write (bits, rule.axis, 1);
  if (fields & MG_RULE_LINE)
    mg_bits_write_number (bits, rule.line, PLACE);
  if (fields & MG_RULE_NUMBER)
    mg_bits_write_number (bits, rule.number, PLACE);
  if (fields & MG_RULE_GLAZE)
    write_glaze (bits, table, rule.glaze);
  if (fields & MG_RULE_SHAPE)
    write_shape (bits, table, rule.shape, (MgCell){ 0, 0 });
}

static void
read_rule (MgBitReader *bits, const GlazeTable *table, const MgRuleClass *klass, MgLevelSpec *spec)
{
  g_autoptr (MgShape) shape = NULL;
  MgRule rule = { klass };

  if (klass->fields & MG_RULE_CELL)
    {
      rule.cell.x = (int) mg_bits_read_number (bits, PLACE, MG_MAX_SIDE - 1);
      rule.cell.y = (int) mg_bits_read_number (bits, PLACE, MG_MAX_SIDE - 1);
    }
  if (klass->fields & MG_RULE_OTHER)
    {
      int down = (int) mg_bits_read (bits, 1);

      rule.other = (MgCell){ rule.cell.x + 1 - down, rule.cell.y + down };
    }
  if (klass->fields & MG_RULE_AXIS)
    rule.axis = mg_bits_read (bits, 1);
  if (klass->fields & MG_RULE_LINE)
    rule.line = (int) mg_bits_read_number (bits, PLACE, MG_MAX_SIDE - 1);
  if (klass->fields & MG_RULE_NUMBER)
    rule.number = (int) mg_bits_read_number (bits, PLACE, MG_MAX_CELLS);
  if (klass->fields & MG_RULE_GLAZE)
    rule.glaze = read_glaze (bits, table);
  if (klass->fields & MG_RULE_SHAPE)
    rule.shape = shape = read_shape (bits, table);

  mg_level_spec_add_rule (spec, rule);
}

static void
write_rules (MgBitWriter *bits, const GlazeTable *table, const MgRuleSet *rules, MgCell margin)
{
  guint version = mg_rule_set_get_version (rules);

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (is_listed (mg_rule_classes[i], version))
      {
        guint n_rules;
        const MgRule *first = mg_rule_set_get (rules, mg_rule_classes[i], &n_rules);

        mg_bits_write_number (bits, n_rules, SMALL);
        for (guint nth = 0; nth < n_rules; nth++)
          write_rule (bits, table, mg_rule_shift (first[nth], margin));
      }
}

/* No more than a file can hold. */
static guint
get_max_rules (const MgRuleClass *klass)
{
  if (klass->form == MG_RULE_FORM_FLAG || klass->form == MG_RULE_FORM_CHOICE)
    return 1;
  return klass->form == MG_RULE_FORM_PIECE ? MG_MAX_PIECES : MG_MAX_RULES;
}

static void
read_rules (MgBitReader *bits, const GlazeTable *table, guint version, MgLevelSpec *spec)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (is_listed (mg_rule_classes[i], version))
      for (guint n = mg_bits_read_number (bits, SMALL, get_max_rules (mg_rule_classes[i])); n > 0;
           n--)
        read_rule (bits, table, mg_rule_classes[i], spec);
}

static void
write_fits (MgBitWriter *bits, const MgLevel *level, guint kind, MgCell margin)
{
  const MgFit *fits = level->solution->fits;
  const MgFit *end = fits + level->solution->n_fits;
  guint n_left = level->kinds[kind].count;

  for (const MgFit *fit = fits; fit < end; fit++)
    n_left -= fit->kind == kind;
  if (mg_rule_set_get_version (level->rules) > 1)
    mg_bits_write_number (bits, n_left, 1);

  for (const MgFit *fit = fits; fit < end; fit++)
    if (fit->kind == kind)
      {
        mg_bits_write (bits, fit->x + margin.x, SIDE_WIDTH);
        mg_bits_write (bits, fit->y + margin.y, SIDE_WIDTH);
        mg_bits_write (bits, fit->orientation, ORIENTATION_WIDTH);
      }
}

static void
read_fits (MgBitReader *bits, guint version, guint piece, MgLevelSpec *spec)
{
  guint count = g_array_index (spec->pieces, MgSpecPiece, piece).count;
  guint n_left = version > 1 ? mg_bits_read_number (bits, 1, count) : 0;

  for (guint i = n_left; i < count; i++)
    {
      MgSpecPlacement placement = { piece };

      placement.x = (int) mg_bits_read (bits, SIDE_WIDTH);
      placement.y = (int) mg_bits_read (bits, SIDE_WIDTH);
      placement.orientation = mg_bits_read (bits, ORIENTATION_WIDTH);
      g_array_append_val (spec->solution, placement);
    }
}

static void
write_solution (MgBitWriter *bits, const MgLevel *level, MgCell margin)
{
  gboolean wanted = level->solution != NULL && level->board->n_tiles > MAX_CELLS_UNSOLVED;

  mg_bits_write (bits, wanted, 1);
  for (guint kind = 0; wanted && kind < level->n_kinds; kind++)
    write_fits (bits, level, kind, margin);
}

static void
read_solution (MgBitReader *bits, guint version, MgLevelSpec *spec)
{
  if (!mg_bits_read (bits, 1))
    return;

  for (guint piece = 0; piece < spec->pieces->len && !bits->failed; piece++)
    if (!g_array_index (spec->pieces, MgSpecPiece, piece).is_fixed)
      read_fits (bits, version, piece, spec);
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
  write_rules (bits, &table, level->rules, margin);
  write_solution (bits, level, margin);
  mg_share_text_write (bits, level->spec->title);
  mg_share_text_write (bits, level->spec->author);
  mg_share_text_write (bits, level->spec->description);
  mg_bits_write_number (bits, challenge.score, MEDIUM);
  if (challenge.score != 0)
    mg_bits_write_number (bits, challenge.seconds, MEDIUM);
  mg_bits_flush (bits);
}

MgLevelSpec *
mg_share_body_read (MgBitReader *bits, guint version, MgChallenge *challenge)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_new ();
  GlazeTable table = read_glazes (bits, &spec->palette);

  spec->board = read_shape (bits, &table);
  read_pieces (bits, &table, spec);
  spec->flip = mg_bits_read (bits, 1) != 0;
  read_rules (bits, &table, version, spec);
  read_solution (bits, version, spec);
  spec->title = mg_share_text_read (bits);
  spec->author = mg_share_text_read (bits);
  spec->description = mg_share_text_read (bits);
  challenge->score = mg_bits_read_number (bits, MEDIUM, G_MAXUINT32);
  challenge->seconds = challenge->score != 0 ? mg_bits_read_number (bits, MEDIUM, G_MAXUINT32) : 0;

  return !bits->failed && bits->next == bits->end ? g_steal_pointer (&spec) : NULL;
}
