/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-position.h"

G_BEGIN_DECLS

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

G_END_DECLS
