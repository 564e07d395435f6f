/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"

G_BEGIN_DECLS

typedef enum
{
  MG_TOOL_BRUSH,     /* paints cells, and adds them to the outline */
  MG_TOOL_FILL,      /* paints an area of one glaze */
  MG_TOOL_ERASE,     /* takes cells out of the outline */
  MG_TOOL_JOIN,      /* makes one piece of all the pieces and uncut cells that it crosses */
  MG_TOOL_SPLIT,     /* makes one piece of just the cells that it crosses */
  MG_TOOL_CLUE,      /* shows clues, or hides them if the first was showing */
  MG_TOOL_ALIGN,     /* turns `align: 2` on or off for the piece where it starts */
  MG_TOOL_EDGE,      /* puts a seam or a join on each edge that it crosses, or takes it off */
  MG_TOOL_SIZE,      /* shows or hides a size where it starts */
  MG_TOOL_FIX,       /* fixes or frees the piece where it starts */
  MG_TOOL_SPARE,     /* copies the tiles that it crosses, as a spare piece */
  MG_TOOL_ROW_TALLY, /* shows or hides the tally of its first glaze, in the line where it ends */
  MG_TOOL_COLUMN_TALLY,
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
  MgRule tally;                /* the one that it has toggled, if it has a class */
  guint64 traced[MG_MAX_SIDE]; /* the cells of its spare piece: a bit for each column */
} MgStroke;

/* Uses the tool on @cell, and on each one on the way there from the last. @cell may be off the
 * board. Returns FALSE if a piece cannot be aligned, because its corner is not on a slot, or if a
 * mark needs a piece where there is none. */
gboolean mg_stroke_extend (MgStroke *self, MgDesign *design, MgCell cell);

G_END_DECLS
