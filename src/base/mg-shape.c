/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-shape.h"

#include <math.h>
#include <string.h>

MgOrientation
mg_orientation_then (MgOrientation first, MgOrientation second)
{
  /* A mirror reverses the sense of the turns made before it. */
  int turns = (second & MG_FLIPPED) ? second - first : second + first;

  return (turns & MG_TURNS_MASK) | ((first ^ second) & MG_FLIPPED);
}

MgOrientation
mg_orientation_invert (MgOrientation self)
{
  return (self & MG_FLIPPED) ? self : (4 - self) & MG_TURNS_MASK;
}

MgCell
mg_orientation_map_cell (MgOrientation self, int width, int height, MgCell cell)
{
  int x = (self & MG_FLIPPED) ? width - 1 - cell.x : cell.x;

  switch (self & MG_TURNS_MASK)
    {
    case MG_TURN_RIGHT:
      return (MgCell){ height - 1 - cell.y, x };
    case MG_TURN_HALF:
      return (MgCell){ width - 1 - x, height - 1 - cell.y };
    case MG_TURN_LEFT:
      return (MgCell){ cell.y, width - 1 - x };
    default:
      return (MgCell){ x, cell.y };
    }
}

MgPoint
mg_orientation_map_point (MgOrientation self, int width, int height, MgPoint point)
{
  double x = (self & MG_FLIPPED) ? width - point.x : point.x;

  switch (self & MG_TURNS_MASK)
    {
    case MG_TURN_RIGHT:
      return (MgPoint){ height - point.y, x };
    case MG_TURN_HALF:
      return (MgPoint){ width - x, height - point.y };
    case MG_TURN_LEFT:
      return (MgPoint){ point.y, width - x };
    default:
      return (MgPoint){ x, point.y };
    }
}

MgShape *
mg_shape_new (int width, int height, const MgGlaze *grid)
{
  g_assert (width >= 0 && width <= MG_MAX_SIDE && height >= 0 && height <= MG_MAX_SIDE);

  gsize area = (gsize) width * height;
  guint n_tiles = 0;

  for (gsize i = 0; i < area; i++)
    n_tiles += grid[i] != MG_GLAZE_NONE;

  /* One block holds the shape, its tiles and its grid. */
  MgShape *self = g_malloc (sizeof *self + n_tiles * sizeof (MgTile) + area + 1);
  MgTile *tile = (MgTile *) (self + 1);
  MgGlaze *glazes = (MgGlaze *) (tile + n_tiles);

  *self = (MgShape){ width, height, n_tiles, tile, glazes };
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, grid++)
      {
        *glazes++ = *grid;
        if (*grid != MG_GLAZE_NONE)
          *tile++ = (MgTile){ x, y, *grid };
      }
  *glazes = '\0';

  return self;
}

MgShape *
mg_shape_copy (const MgShape *self)
{
  return mg_shape_new (self->width, self->height, self->grid);
}

void
mg_shape_free (MgShape *self)
{
  g_free (self);
}

MgShape *
mg_shape_trim (const MgShape *self, MgCell *offset)
{
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];
  MgCell low = { self->width, self->height };
  MgCell high = { 0, 0 };

  for (guint i = 0; i < self->n_tiles; i++)
    {
      const MgTile *tile = &self->tiles[i];

      low = (MgCell){ MIN (low.x, tile->x), MIN (low.y, tile->y) };
      high = (MgCell){ MAX (high.x, tile->x + 1), MAX (high.y, tile->y + 1) };
    }

  int width = MAX (high.x - low.x, 0);
  int height = MAX (high.y - low.y, 0);

  for (int i = 0; i < width * height; i++)
    grid[i] = mg_shape_at (self, low.x + i % width, low.y + i / width);
  if (offset != NULL)
    *offset = low;

  return mg_shape_new (width, height, grid);
}

MgShape *
mg_shape_orient (const MgShape *self, MgOrientation orientation)
{
  MgGlaze grid[MG_MAX_SIDE * MG_MAX_SIDE];
  gboolean sideways = orientation & 1;
  int width = sideways ? self->height : self->width;
  int height = sideways ? self->width : self->height;

  memset (grid, MG_GLAZE_NONE, (gsize) width * height);
  for (guint i = 0; i < self->n_tiles; i++)
    {
      const MgTile *tile = &self->tiles[i];
      MgCell to = mg_orientation_map_cell (orientation, self->width, self->height,
                                           (MgCell){ tile->x, tile->y });

      grid[to.y * width + to.x] = tile->glaze;
    }

  return mg_shape_new (width, height, grid);
}

int
mg_shape_compare (const MgShape *a, const MgShape *b)
{
  if (a->height != b->height)
    return a->height - b->height;
  if (a->width != b->width)
    return a->width - b->width;
  return strcmp (a->grid, b->grid);
}

gboolean
mg_shape_is_connected (const MgShape *self)
{
  static const MgCell steps[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

  if (self->n_tiles == 0)
    return FALSE;

  g_autofree MgCell *reached = g_new (MgCell, self->n_tiles);
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) self->width * self->height);
  guint n_reached = 1;

  reached[0] = (MgCell){ self->tiles[0].x, self->tiles[0].y };
  seen[reached[0].y * self->width + reached[0].x] = TRUE;
  for (guint i = 0; i < n_reached; i++)
    for (guint s = 0; s < G_N_ELEMENTS (steps); s++)
      {
        MgCell next = { reached[i].x + steps[s].x, reached[i].y + steps[s].y };
        int index = next.y * self->width + next.x;

        if (mg_shape_at (self, next.x, next.y) == MG_GLAZE_NONE || seen[index])
          continue;
        seen[index] = TRUE;
        reached[n_reached++] = next;
      }

  return n_reached == self->n_tiles;
}

gboolean
mg_shape_has_glazes (const MgShape *self)
{
  for (guint i = 0; i < self->n_tiles; i++)
    if (mg_glaze_is_letter (self->tiles[i].glaze))
      return TRUE;
  return FALSE;
}

MgCell
mg_shape_nearest_tile (const MgShape *self, MgPoint point)
{
  MgCell nearest = { 0, 0 };
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->n_tiles; i++)
    {
      const MgTile *tile = &self->tiles[i];
      double distance = hypot (tile->x + 0.5 - point.x, tile->y + 0.5 - point.y);

      if (distance < least)
        {
          least = distance;
          nearest = (MgCell){ tile->x, tile->y };
        }
    }

  return nearest;
}
