/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pencil.h"

G_BEGIN_DECLS

#define MG_MAX_WAY_COUNTS 12

typedef struct
{
  MgCell cell;
  gboolean empty;
  guint n_left; /* of an empty cell: its ways that are not crossed out */
} MgWayCount;

/* Cells that the player has asked Ways about. They are kept up to date,
 * which spares the player from asking again after each move. */
typedef struct
{
  MgWayCount counts[MG_MAX_WAY_COUNTS];
  guint n_counts;
} MgWayCounts;

/* If there is no room, @cell replaces one that is covered, or else the one with most ways. Its
 * count is valid after the next update. */
void mg_way_counts_add (MgWayCounts *self, MgCell cell);
void mg_way_counts_update (MgWayCounts *self, const MgPosition *position, const MgPencil *pencil);

/* An empty cell with no way left, or NULL. */
const MgCell *mg_way_counts_find_stranded (const MgWayCounts *self);

G_END_DECLS
