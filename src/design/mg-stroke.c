/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-stroke.h"

static gboolean
is_on_board (const MgDesign *design, MgCell cell)
{
  return mg_design_contains (design, cell) && design->cells[cell.y][cell.x].glaze != MG_GLAZE_NONE;
}

/* With loose pieces there is no picture but the clues. */
static void
paint (MgDesign *design, MgCell cell, MgGlaze glaze)
{
  design->cells[cell.y][cell.x].glaze = glaze;
  design->cells[cell.y][cell.x].clue |= design->loose;
}

static void
fill (MgDesign *design, MgCell start, MgGlaze glaze)
{
  g_autoptr (GArray) due = g_array_new (FALSE, FALSE, sizeof (MgCell));
  MgGlaze before = design->cells[start.y][start.x].glaze;

  g_array_append_val (due, start);
  for (guint i = 0; before != glaze && i < due->len; i++)
    {
      MgCell at = g_array_index (due, MgCell, i);
      MgCell around[] = {
        { at.x - 1, at.y }, { at.x + 1, at.y }, { at.x, at.y - 1 }, { at.x, at.y + 1 }
      };

      if (!mg_design_contains (design, at) || design->cells[at.y][at.x].glaze != before)
        continue;

      paint (design, at, glaze);
      g_array_append_vals (due, around, G_N_ELEMENTS (around));
    }
}

static void
put_in_piece (MgDesign *design, MgCell cell, guint piece)
{
  design->cells[cell.y][cell.x].piece = piece;
  design->cells[cell.y][cell.x].aligned = FALSE;
}

static guint
ensure_piece (MgDesign *design, MgCell cell)
{
  if (design->cells[cell.y][cell.x].piece == MG_UNCUT)
    put_in_piece (design, cell, ++design->n_pieces);

  return design->cells[cell.y][cell.x].piece;
}

void
mg_design_join (MgDesign *self, MgCell a, MgCell b)
{
  guint kept = ensure_piece (self, a);
  guint merged = ensure_piece (self, b);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].piece == merged && merged != kept)
        put_in_piece (self, (MgCell){ x, y }, kept);

  mg_design_tidy (self);
}

static gboolean
toggle_align (MgDesign *design, MgCell cell)
{
  MgDesignCell before = design->cells[cell.y][cell.x];

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      if (design->cells[y][x].piece == before.piece)
        design->cells[y][x].aligned = !before.aligned;

  mg_design_tidy (design);
  return before.piece == MG_UNCUT || design->cells[cell.y][cell.x].aligned != before.aligned;
}

static void
cut (const MgStroke *self, MgDesign *design, MgCell cell)
{
  gboolean goes_on = self->begun && is_on_board (design, self->last);

  if (self->tool == MG_TOOL_JOIN)
    mg_design_join (design, goes_on ? self->last : cell, cell);
  else
    put_in_piece (design, cell, goes_on ? ensure_piece (design, self->last) : design->n_pieces + 1);
}

/* @cell is in the design, and next to the last unless it is the first. */
static gboolean
apply (MgStroke *self, MgDesign *design, MgCell cell)
{
  MgDesignCell *here = &design->cells[cell.y][cell.x];

  if (self->tool == MG_TOOL_CLUE && !self->begun)
    self->shows_clues = !here->clue;

  if (self->tool == MG_TOOL_BRUSH)
    paint (design, cell, self->glaze);
  else if (self->tool == MG_TOOL_FILL && !self->begun)
    fill (design, cell, self->glaze);
  else if (self->tool == MG_TOOL_ERASE)
    here->glaze = MG_GLAZE_NONE;
  else if (self->tool == MG_TOOL_CLUE)
    here->clue = self->shows_clues;
  else if (self->tool == MG_TOOL_ALIGN && !self->begun)
    return toggle_align (design, cell);
  else if ((self->tool == MG_TOOL_JOIN || self->tool == MG_TOOL_SPLIT) &&
           is_on_board (design, cell))
    cut (self, design, cell);

  mg_design_tidy (design);
  return TRUE;
}

static gboolean
visit (MgStroke *self, MgDesign *design, MgCell cell)
{
  gboolean inside = mg_design_contains (design, cell);
  gboolean allowed = !inside || apply (self, design, cell);

  self->begun = self->begun || inside;
  self->last = cell;

  return allowed;
}

gboolean
mg_stroke_extend (MgStroke *self, MgDesign *design, MgCell cell)
{
  if (!self->begun)
    return visit (self, design, cell);

  MgCell span = { ABS (cell.x - self->last.x), ABS (cell.y - self->last.y) };
  MgCell step = { cell.x < self->last.x ? -1 : 1, cell.y < self->last.y ? -1 : 1 };

  /* A line of cells that share edges: each step goes the way that is further behind. */
  for (MgCell done = { 0, 0 }; done.x < span.x || done.y < span.y;)
    {
      gboolean across = (2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x;

      done.x += across;
      done.y += !across;
      visit (self, design,
             (MgCell){ self->last.x + across * step.x, self->last.y + !across * step.y });
    }

  return TRUE;
}
