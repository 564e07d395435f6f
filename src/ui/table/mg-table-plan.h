/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-position.h"

G_BEGIN_DECLS

/* Room for a heading and three lines. */
#define MG_TABLE_HINT_HEIGHT 84

/* Where the parts of the table go: the tray beside the board or below it, whichever gives the
 * larger board, with the status line under the board and the tools under the tray. */
typedef struct
{
  int cell;
  GtkAllocation board;
  GtkAllocation status;
  GtkAllocation tray;
  GtkAllocation tools;
} MgTablePlan;

typedef struct
{
  GtkRequisition room;
  GtkRequisition status; /* these three are minimum sizes */
  GtkRequisition tray;
  GtkRequisition tools;
} MgTableNeeds;

MgTablePlan mg_table_plan (const MgPosition *position, MgTableNeeds needs);

/* Makes the status line @height high at the board's cost alone, so that the tray stays as it is. */
void mg_table_plan_grow_status (MgTablePlan *self, const MgPosition *position, int height);

/* A board whose cells are small gets room to be zoomed in, which may be more than it fills. The
 * first says how much of @height to keep out of the plan for that. The second gives the board all
 * the room between @ceiling and the status line. */
int mg_table_plan_measure_zoom (const MgTablePlan *self, int height);
void mg_table_plan_grow_board (MgTablePlan *self, int ceiling);

/* The turn targets lie over the tools: lower than both the tray and the board, so that no straight
 * way between those crosses them. */
GtkAllocation mg_table_plan_place_targets (const MgTablePlan *self);

G_END_DECLS
