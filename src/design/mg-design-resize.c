/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-design.h"

#include "mg-design-rules.h"

#define MAX_AREA (MG_MAX_SIDE * MG_MAX_SIDE)

static MgGlaze
find_commonest_glaze (const MgDesign *self)
{
  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  guint counts[G_MAXUINT8 + 1] = { 0 };
  guint8 commonest = MG_GLAZE_PLAIN;

  for (guint i = 0; i < picture->n_tiles; i++)
    if (++counts[(guint8) picture->tiles[i].glaze] > counts[commonest])
      commonest = picture->tiles[i].glaze;

  return (MgGlaze) commonest;
}

static MgGlaze
find_fresh_glaze (const MgDesign *self)
{
  return self->loose ? MG_GLAZE_PLAIN : find_commonest_glaze (self);
}

static gboolean
are_joined (const MgDesignCell cells[][MG_MAX_SIDE], MgCell a, MgCell b)
{
  return cells[a.y][a.x].piece != MG_UNCUT && cells[a.y][a.x].piece == cells[b.y][b.x].piece;
}

static gboolean
is_cut_alike (const MgDesign *self, const MgSheet *sheet, MgCell at)
{
  /* A cell is joined to itself if it is in a piece at all. */
  static const MgCell steps[] = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      MgCell next = { at.x + steps[i].x, at.y + steps[i].y };

      if (mg_design_contains (self, next) &&
          are_joined (self->cells, at, next) != are_joined (sheet->cells, at, next))
        return FALSE;
    }

  return TRUE;
}

/* Marks the pieces of @sheet that reach past the board, and have not been cut anew on it. */
static void
find_cropped_pieces (const MgDesign *self, const MgSheet *sheet, guint8 cropped[MAX_AREA + 1])
{
  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      if (!mg_design_contains (self, (MgCell){ x, y }))
        cropped[sheet->cells[y][x].piece] = TRUE;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (!is_cut_alike (self, sheet, (MgCell){ x, y }))
        cropped[sheet->cells[y][x].piece] = FALSE;
  cropped[MG_UNCUT] = FALSE;
}

/* Lays the board, as it is now, over @sheet. */
static void
update_sheet (MgSheet *sheet, const MgDesign *self)
{
  guint8 cropped[MAX_AREA + 1] = { 0 };
  guint16 sheet_numbers[MAX_AREA + 1] = { 0 };
  guint16 board_numbers[MAX_AREA + 1] = { 0 };
  guint16 n_pieces = 0;

  find_cropped_pieces (self, sheet, cropped);
  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      {
        MgDesignCell *cell = &sheet->cells[y][x];
        gboolean on_board = mg_design_contains (self, (MgCell){ x, y });
        guint16 *numbers = sheet_numbers;

        if (on_board && cropped[cell->piece])
          {
            cell->glaze = self->cells[y][x].glaze;
            cell->clue = self->cells[y][x].clue;
          }
        else if (on_board)
          {
            *cell = self->cells[y][x];
            numbers = board_numbers;
          }

        if (cell->piece != MG_UNCUT && numbers[cell->piece] == MG_UNCUT)
          numbers[cell->piece] = ++n_pieces;
        cell->piece = numbers[cell->piece];
      }
}

static gboolean
has_place (const GArray *rules, const MgRule *rule)
{
  for (guint i = 0; i < rules->len; i++)
    if (mg_rule_shares_place (&g_array_index (rules, MgRule, i), rule))
      return TRUE;

  return FALSE;
}

/* A level has one rule at most of a class that is a choice, whichever it chooses. */
static gboolean
is_replaced (const MgDesign *self, const MgRule *rule)
{
  return rule->klass->form == MG_RULE_FORM_CHOICE ? mg_design_get_rule (self, rule->klass) != NULL
                                                  : has_place (self->spec->rules, rule);
}

/* Tidies with the rules that were cropped before, and keeps those that are dropped for later. */
static void
tidy_with_cropped_rules (MgDesign *self)
{
  g_autoptr (GArray) earlier = g_steal_pointer (&self->cropped_rules);

  for (guint i = 0; earlier != NULL && i < earlier->len; i++)
    if (!is_replaced (self, &g_array_index (earlier, MgRule, i)))
      mg_level_spec_add_rule (self->spec, g_array_index (earlier, MgRule, i));

  self->cropped_rules = g_array_copy (self->spec->rules);
  mg_design_tidy (self);
  for (guint i = self->cropped_rules->len; i-- > 0;)
    if (has_place (self->spec->rules, &g_array_index (self->cropped_rules, MgRule, i)))
      g_array_remove_index (self->cropped_rules, i);
}

void
mg_design_resize (MgDesign *self, int width, int height)
{
  g_return_if_fail (MIN (width, height) >= 1 && MAX (width, height) <= MG_MAX_SIDE);

  MgDesignCell fresh = { find_fresh_glaze (self) };
  MgSheet *sheet = self->sheet != NULL
                       ? g_memdup2 (g_bytes_get_data (self->sheet, NULL), sizeof *sheet)
                       : g_new0 (MgSheet, 1);

  update_sheet (sheet, self);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      self->cells[y][x] = sheet->cells[y][x].glaze != 0 ? sheet->cells[y][x] : fresh;

  g_bytes_unref (self->sheet);
  self->sheet = g_bytes_new_take (sheet, sizeof *sheet);
  self->width = width;
  self->height = height;
  tidy_with_cropped_rules (self);
}

const MgSheet *
mg_design_get_sheet (const MgDesign *self)
{
  if (self->sheet == NULL)
    return NULL;

  const MgSheet *sheet = g_bytes_get_data (self->sheet, NULL);
  MgGlaze fresh = find_fresh_glaze (self);

  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      {
        MgDesignCell cell = sheet->cells[y][x];

        if (cell.glaze != 0 && !mg_design_contains (self, (MgCell){ x, y }) &&
            (cell.glaze != fresh || cell.clue || cell.piece != MG_UNCUT))
          return sheet;
      }

  return NULL;
}

static void
clear_cells (MgDesignCell cells[][MG_MAX_SIDE])
{
  for (int y = 0; y < MG_MAX_SIDE; y++)
    for (int x = 0; x < MG_MAX_SIDE; x++)
      cells[y][x] = (MgDesignCell){ cells[y][x].glaze };
}

void
mg_design_clear_cut (MgDesign *self)
{
  /* What has been cropped away keeps its glazes too, and no more. */
  if (self->sheet != NULL)
    {
      MgSheet *sheet = g_bytes_unref_to_data (self->sheet, &(gsize){ 0 });

      clear_cells (sheet->cells);
      self->sheet = g_bytes_new_take (sheet, sizeof *sheet);
    }

  clear_cells (self->cells);
  mg_design_clear_rules (self);
  g_array_set_size (self->spec->pieces, 0);
  self->loose = FALSE;
  self->n_pieces = 0;
}
