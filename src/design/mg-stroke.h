/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"

G_BEGIN_DECLS

typedef enum
{
  MG_TOOL_BRUSH, /* paints cells, and adds them to the outline */
  MG_TOOL_FILL,  /* paints an area of one glaze */
  MG_TOOL_ERASE, /* takes cells out of the outline */
  MG_TOOL_JOIN,  /* makes one piece of all the pieces and uncut cells that it crosses */
  MG_TOOL_SPLIT, /* makes one piece of just the cells that it crosses */
  MG_TOOL_CLUE,  /* shows clues, or hides them if the first was showing */
  MG_TOOL_ALIGN, /* turns `align: 2` on or off for the piece where it starts */
  MG_N_TOOLS,
} MgTool;

/* One use of a tool, which mouse, touch and keyboard all feed with cells. Set the first two fields
 * and leave the rest zero. */
typedef struct
{
  MgTool tool;
  MgGlaze glaze;

  gboolean begun;
  MgCell last;
  gboolean shows_clues;
} MgStroke;

/* Uses the tool on @cell, and on each one on the way there from the last. @cell may be off the
 * board. Returns FALSE if a piece cannot be aligned, because its corner is not on a slot. */
gboolean mg_stroke_extend (MgStroke *self, MgDesign *design, MgCell cell);

/* Merges the pieces, or uncut cells, at two neighbouring cells of the board. */
void mg_design_join (MgDesign *self, MgCell a, MgCell b);

G_END_DECLS
