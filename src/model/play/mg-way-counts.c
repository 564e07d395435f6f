/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-way-counts.h"

#include "mg-ways.h"

void
mg_way_counts_add (MgWayCounts *self, MgCell cell)
{
  guint nth = 0;

  while (nth < self->n_counts && !mg_cell_equal (self->counts[nth].cell, cell))
    nth++;

  if (nth == MG_MAX_WAY_COUNTS)
    nth = 0;
  else if (nth == self->n_counts)
    self->n_counts++;

  for (; nth + 1 < self->n_counts; nth++)
    self->counts[nth] = self->counts[nth + 1];
  self->counts[nth] = (MgWayCount){ cell };
}

void
mg_way_counts_update (MgWayCounts *self, const MgPosition *position, const MgPencil *pencil)
{
  for (MgWayCount *count = self->counts; count < self->counts + self->n_counts; count++)
    {
      *count = (MgWayCount){ count->cell, mg_position_is_empty (position, count->cell) };
      if (!count->empty)
        continue;

      g_autoptr (GArray) fits = mg_ways_list (position, (MgSubject){ .cell = count->cell });

      for (guint i = 0; i < fits->len; i++)
        count->n_left += !mg_pencil_is_crossed (pencil, g_array_index (fits, MgFit, i));
    }
}

const MgCell *
mg_way_counts_find_stranded (const MgWayCounts *self)
{
  for (guint i = 0; i < self->n_counts; i++)
    if (self->counts[i].empty && self->counts[i].n_left == 0)
      return &self->counts[i].cell;

  return NULL;
}
