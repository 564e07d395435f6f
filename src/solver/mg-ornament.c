/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament.h"

#include <glib/gi18n.h>

#define MAX_SIDE 12
#define N_GLAZES 4

MgLevelSpec *
mg_ornament_paint (MgRandom *random, int width, int height)
{
  static const MgGlaze glazes[N_GLAZES] = { 'n', 'y', 'r', 's' };
  MgLevelSpec *spec = mg_level_spec_new ();
  MgGlaze grid[MAX_SIDE * MAX_SIDE];
  guint rings[2 * MAX_SIDE] = { 0 };

  for (guint i = 1; i < G_N_ELEMENTS (rings); i++)
    rings[i] = (rings[i - 1] + 1 + mg_random_below (random, N_GLAZES - 1)) % N_GLAZES;

  /* The rings spread from the middle of the top row, so no turn leaves them unchanged. */
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      grid[y * width + x] = glazes[rings[ABS (2 * x - width + 1) / 2 + y]];
  if (grid[0] == grid[width * height - 1])
    grid[0] = grid[width - 1] = grid[1];

  for (guint i = 0; i < N_GLAZES; i++)
    mg_palette_set (&spec->palette, glazes[i],
                    (guint32[]){ 0x1e3262, 0xf5c338, 0xd03f38, 0x7fc3e8 }[i]);
  spec->title = g_strdup (N_("Chevrons"));
  spec->board = mg_shape_new (width, height, grid);

  return spec;
}
