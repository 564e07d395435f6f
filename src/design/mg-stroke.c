/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-stroke.h"

#include "mg-design-rules.h"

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
  design->cells[cell.y][cell.x].fixed = FALSE;
}

static guint
ensure_piece (MgDesign *design, MgCell cell)
{
  if (design->cells[cell.y][cell.x].piece == MG_UNCUT)
    put_in_piece (design, cell, ++design->n_pieces);

  return design->cells[cell.y][cell.x].piece;
}

/* Merges the pieces, or uncut cells, at two neighbouring cells of the board. */
static void
join (MgDesign *self, MgCell a, MgCell b)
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
    join (design, goes_on ? self->last : cell, cell);
  else
    put_in_piece (design, cell, goes_on ? ensure_piece (design, self->last) : design->n_pieces + 1);
}

/* A loose piece can be freed, but has no place to be fixed in. */
static gboolean
free_loose_piece (MgDesign *design, MgCell cell)
{
  for (guint i = 0; i < design->spec->pieces->len; i++)
    {
      MgSpecPiece *piece = &g_array_index (design->spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed && mg_shape_covers (piece->shape, piece->at, cell))
        {
          piece->is_fixed = FALSE;
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
toggle_fixed (MgDesign *design, MgCell cell)
{
  MgDesignCell before = design->cells[cell.y][cell.x];

  if (before.piece == MG_UNCUT)
    return design->loose && free_loose_piece (design, cell);

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      if (design->cells[y][x].piece == before.piece)
        design->cells[y][x].fixed = !before.fixed;

  return TRUE;
}

static gboolean
is_traced (const MgStroke *self, MgCell cell)
{
  return (self->traced[cell.y] >> cell.x & 1) != 0;
}

static MgShape *
get_traced (const MgStroke *self, const MgDesign *design)
{
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      grid[y * design->width + x] =
          is_traced (self, (MgCell){ x, y }) ? design->cells[y][x].glaze : MG_GLAZE_NONE;

  return mg_shape_new (design->width, design->height, grid);
}

/* The piece being traced is the last of the spares. It does not grow across a gap. */
static gboolean
trace_spare (MgStroke *self, MgDesign *design, MgCell cell)
{
  guint n_spares = design->spares->pieces->len;
  gboolean grows = self->begun && n_spares > 0 && mg_design_contains (design, self->last) &&
                   is_traced (self, self->last);

  if (design->loose)
    return FALSE;
  if (!is_on_board (design, cell) || (self->begun ? !grows : n_spares == MG_MAX_PIECES))
    return TRUE;

  self->traced[cell.y] |= G_GUINT64_CONSTANT (1) << cell.x;

  g_autoptr (MgShape) shape = get_traced (self, design);

  if (grows)
    mg_design_remove_spare (design, n_spares - 1);
  mg_design_add_spare (design, shape);
  return TRUE;
}

/* The tally moves with the stroke, so that a glaze can be counted in a line that lacks it. */
static void
move_tally (MgStroke *self, MgDesign *design, MgCell cell)
{
  MgAxis axis = self->tool == MG_TOOL_ROW_TALLY ? MG_AXIS_ROW : MG_AXIS_COLUMN;

  if (!self->begun)
    self->glaze = design->cells[cell.y][cell.x].glaze;
  if (self->tally.klass != NULL)
    mg_design_toggle_rule (design, self->tally);

  self->tally = (MgRule){ &mg_rule_tally, .axis = axis,
                          .line = axis == MG_AXIS_ROW ? cell.y : cell.x, .glaze = self->glaze };
  mg_design_toggle_rule (design, self->tally);
}

/* Off the board a mark can only be removed, and that needs no piece. */
static gboolean
mark (MgStroke *self, MgDesign *design, MgCell cell)
{
  gboolean is_off = !is_on_board (design, cell);

  switch (self->tool)
    {
    case MG_TOOL_EDGE:
      return !self->begun ||
             mg_design_toggle_rule (design, (MgRule){ &mg_rule_seam, self->last, cell }) ||
             is_off || !is_on_board (design, self->last);
    case MG_TOOL_SIZE:
      return self->begun || mg_design_toggle_rule (design, (MgRule){ &mg_rule_size, cell }) ||
             is_off;
    case MG_TOOL_FIX:
      return self->begun || toggle_fixed (design, cell) || is_off;
    case MG_TOOL_SPARE:
      return trace_spare (self, design, cell) || self->begun;
    default:
      move_tally (self, design, cell);
      return TRUE;
    }
}

static void
paint_with_tool (const MgStroke *self, MgDesign *design, MgCell cell)
{
  if (!mg_design_contains (design, cell))
    return;

  if (self->tool == MG_TOOL_BRUSH)
    paint (design, cell, self->glaze);
  else if (self->tool == MG_TOOL_FILL && !self->begun)
    fill (design, cell, self->glaze);
  else if (self->tool == MG_TOOL_ERASE)
    design->cells[cell.y][cell.x].glaze = MG_GLAZE_NONE;
}

/* @cell is in the design, and next to the last unless it is the first. */
static gboolean
apply (MgStroke *self, MgDesign *design, MgCell cell)
{
  MgDesignCell *here = &design->cells[cell.y][cell.x];

  if (self->tool >= MG_TOOL_EDGE)
    return mark (self, design, cell);
  if (self->tool == MG_TOOL_ALIGN)
    return self->begun || toggle_align (design, cell);

  if (self->tool == MG_TOOL_CLUE && !self->begun)
    self->shows_clues = !here->clue;

  if (self->tool <= MG_TOOL_ERASE)
    {
      MgCell twin = mg_design_get_twin (design, cell);

      paint_with_tool (self, design, cell);
      paint_with_tool (self, design, twin);
    }
  else if (self->tool == MG_TOOL_CLUE)
    here->clue = self->shows_clues;
  else if (is_on_board (design, cell))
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
  gboolean allowed = TRUE;

  /* A line of cells that share edges: each step goes the way that is further behind. */
  for (MgCell done = { 0, 0 }; done.x < span.x || done.y < span.y;)
    {
      gboolean across = (2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x;

      done.x += across;
      done.y += !across;
      allowed &=
          visit (self, design,
                 (MgCell){ self->last.x + across * step.x, self->last.y + !across * step.y });
    }

  return allowed;
}
