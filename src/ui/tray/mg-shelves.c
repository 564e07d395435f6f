/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-shelves.h"

#define PADDING 4
#define FINGER_SIZE 44

/* Below the first size of tile, the selected piece is shown at the second. */
#define SMALL_CELL 24
#define ENLARGED_CELL 34

typedef struct
{
  guint end; /* one past its last spot */
  int width;
  int height;
} Shelf;

void
mg_shelves_init (MgShelves *self, const MgLevel *level, const MgTrayOrder *order)
{
  self->n_spots = order->n_pieces;
  for (guint nth = 0; nth < self->n_spots; nth++)
    self->spans[nth] = mg_shape_get_span (mg_level_get_kind (level, order->pieces[nth])->shapes[0]);
}

static int
add_gap (int tiles, int cell)
{
  return MAX (FINGER_SIZE, tiles * cell + MAX (5, cell / 3));
}

static int
measure_spot (const MgShelves *self, guint nth, int cell)
{
  return add_gap (self->spans[nth], cell);
}

static Shelf
fill_shelf (const MgShelves *self, guint first, int cell, int width)
{
  Shelf shelf = { .end = first };

  for (; shelf.end < self->n_spots; shelf.end++)
    {
      int side = measure_spot (self, shelf.end, cell);

      if (shelf.end > first && shelf.width + side > width - 2 * PADDING)
        break;
      shelf.width += side;
      shelf.height = MAX (shelf.height, side);
    }

  return shelf;
}

static int
stack_shelves (const MgShelves *self, int cell, int width, int *n_shelves, int *widest)
{
  int height = 2 * PADDING;

  *n_shelves = *widest = 0;
  for (Shelf shelf = { 0 }; shelf.end < self->n_spots; ++*n_shelves)
    {
      shelf = fill_shelf (self, shelf.end, cell, width);
      height += shelf.height;
      *widest = MAX (*widest, shelf.width + 2 * PADDING);
    }

  return height;
}

int
mg_shelves_measure (const MgShelves *self, int cell, int width)
{
  int n_shelves, widest;
  int height = stack_shelves (self, cell, width, &n_shelves, &widest);

  return widest > width && cell > 1 ? G_MAXINT : height;
}

int
mg_shelves_choose_cell (const MgShelves *self, int most, int width, int height)
{
  int cell = MAX (most, MG_SHELVES_SCROLLING_CELL);

  while (cell >= MG_SHELVES_LEAST_CELL && mg_shelves_measure (self, cell, width) > height)
    cell--;
  if (cell < MG_SHELVES_LEAST_CELL)
    cell = MG_SHELVES_SCROLLING_CELL;
  while (mg_shelves_measure (self, cell, width) == G_MAXINT)
    cell--;

  return cell;
}

/* The narrowest width that needs no more shelves or height, so the last shelf is not left with one
 * piece while the others are crowded. */
static int
balance (const MgShelves *self, int cell, int width, int height)
{
  int n_shelves, n_narrower, widest, narrower;

  stack_shelves (self, cell, width, &n_shelves, &widest);
  while (stack_shelves (self, cell, widest - 1, &n_narrower, &narrower) <= height &&
         n_narrower == n_shelves && narrower < widest)
    widest = narrower;

  return MIN (widest, width);
}

void
mg_shelves_arrange (const MgShelves *self, int cell, int width, int height, GtkAllocation *spots)
{
  int n_shelves, widest;
  int fill_width = balance (self, cell, width, height);
  int needed = stack_shelves (self, cell, fill_width, &n_shelves, &widest);
  int spare_height = MAX (height - needed, 0) / MAX (n_shelves, 1);
  int y = PADDING;

  for (guint nth = 0; nth < self->n_spots;)
    {
      Shelf shelf = fill_shelf (self, nth, cell, fill_width);
      int spare_width = MAX (width - 2 * PADDING - shelf.width, 0) / (int) MAX (shelf.end - nth, 1);

      for (int x = PADDING; nth < shelf.end; x += spots[nth++].width)
        spots[nth] = (GtkAllocation){ x, y, measure_spot (self, nth, cell) + spare_width,
                                      shelf.height + spare_height };
      y += shelf.height + spare_height;
    }
}

int
mg_shelves_enlarge_cell (int cell, int span, GtkRequisition view)
{
  int large = MIN (2 * cell, ENLARGED_CELL);

  while (large > cell && add_gap (span, large) > MIN (view.width, view.height) - 2 * PADDING)
    large--;

  return cell < SMALL_CELL && 4 * large >= 5 * cell ? large : cell;
}

static int
centre_within (int size, int start, int length, int least, int room)
{
  return MAX (least + PADDING, MIN (start + (length - size) / 2, least + room - PADDING - size));
}

GtkAllocation
mg_shelves_place_card (const MgShape *shape, int cell, GtkAllocation spot, GtkAllocation bounds)
{
  int width = add_gap (shape->width, cell);
  int height = add_gap (shape->height, cell);

  return (GtkAllocation){ centre_within (width, spot.x, spot.width, bounds.x, bounds.width),
                          centre_within (height, spot.y, spot.height, bounds.y, bounds.height),
                          width, height };
}
