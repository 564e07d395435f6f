/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-way-counts.h"

#include "mg-ways.h"

static guint
get_dullness (const MgWayCount *count)
{
  return count->empty ? count->n_left : G_MAXUINT;
}

void
mg_way_counts_add (MgWayCounts *self, MgCell cell)
{
  MgWayCount *dullest = self->counts;

  for (MgWayCount *count = self->counts; count < self->counts + self->n_counts; count++)
    {
      if (mg_cell_equal (count->cell, cell))
        return;
      if (get_dullness (count) > get_dullness (dullest))
        dullest = count;
    }

  if (self->n_counts < MG_MAX_WAY_COUNTS)
    dullest = &self->counts[self->n_counts++];
  *dullest = (MgWayCount){ cell };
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
