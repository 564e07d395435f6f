/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-shelves.h"

#define PADDING 6
#define FINGER_SIZE 44

typedef struct
{
  guint end; /* one past its last spot */
  int width;
  int height;
} Shelf;

static guint
count_spots (const MgPosition *position)
{
  return mg_position_get_level (position)->n_pieces;
}

static int
measure_spot (const MgPosition *position, guint nth, int cell)
{
  guint piece = mg_position_get_dealt (position, nth);
  const MgShape *shape = mg_level_get_kind (mg_position_get_level (position), piece)->shapes[0];

  return MAX (FINGER_SIZE, MAX (shape->width, shape->height) * cell + MAX (6, cell / 2));
}

static Shelf
fill_shelf (const MgPosition *position, guint first, int cell, int width)
{
  Shelf shelf = { .end = first };

  for (; shelf.end < count_spots (position); shelf.end++)
    {
      int side = measure_spot (position, shelf.end, cell);

      if (shelf.end > first && shelf.width + side > width - 2 * PADDING)
        break;
      shelf.width += side;
      shelf.height = MAX (shelf.height, side);
    }

  return shelf;
}

static int
stack_shelves (const MgPosition *position, int cell, int width, int *n_shelves, int *widest)
{
  int height = 2 * PADDING;

  *n_shelves = *widest = 0;
  for (Shelf shelf = { 0 }; shelf.end < count_spots (position); ++*n_shelves)
    {
      shelf = fill_shelf (position, shelf.end, cell, width);
      height += shelf.height;
      *widest = MAX (*widest, shelf.width + 2 * PADDING);
    }

  return height;
}

int
mg_shelves_measure (const MgPosition *position, int cell, int width)
{
  int n_shelves, widest;
  int height = stack_shelves (position, cell, width, &n_shelves, &widest);

  return widest > width && cell > 1 ? G_MAXINT : height;
}

int
mg_shelves_choose_cell (const MgPosition *position, int most, int width, int height)
{
  int cell = MAX (most, MG_SHELVES_LEAST_CELL);

  while (cell > MG_SHELVES_LEAST_CELL && mg_shelves_measure (position, cell, width) > height)
    cell--;
  while (mg_shelves_measure (position, cell, width) == G_MAXINT)
    cell--;

  return cell;
}

/* The narrowest width that needs no more shelves or height, so the last shelf is not left with one
 * piece while the others are crowded. */
static int
balance (const MgPosition *position, int cell, int width, int height)
{
  int n_shelves, n_narrower, widest, narrower;

  stack_shelves (position, cell, width, &n_shelves, &widest);
  while (stack_shelves (position, cell, widest - 1, &n_narrower, &narrower) <= height &&
         n_narrower == n_shelves && narrower < widest)
    widest = narrower;

  return MIN (widest, width);
}

void
mg_shelves_arrange (const MgPosition *position,
                    int cell,
                    int width,
                    int height,
                    GtkAllocation *spots)
{
  int n_shelves, widest;
  int fill_width = balance (position, cell, width, height);
  int needed = stack_shelves (position, cell, fill_width, &n_shelves, &widest);
  int spare_height = MAX (height - needed, 0) / MAX (n_shelves, 1);
  int y = PADDING;

  for (guint nth = 0; nth < count_spots (position);)
    {
      Shelf shelf = fill_shelf (position, nth, cell, fill_width);
      int spare_width = MAX (width - 2 * PADDING - shelf.width, 0) / (int) MAX (shelf.end - nth, 1);

      for (int x = PADDING; nth < shelf.end; x += spots[nth++].width)
        spots[nth] = (GtkAllocation){ x, y, measure_spot (position, nth, cell) + spare_width,
                                      shelf.height + spare_height };
      y += shelf.height + spare_height;
    }
}
