/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-outline.h"

#include "mg-ornament-canvas.h"

MgOrnamentOutline
mg_ornament_outline_pick (MgRandom *random, int width, int height)
{
  int side = MIN (width, height);
  int slight = side / 4;
  int deep = (side - 2) / 2;
  /* On small boards a diamond or a cross would leave too little for a puzzle. */
  const MgOrnamentOutline outlines[] = {
    { .top = slight, .bottom = slight },                  /* clipped corners */
    { .top = side / 3 },                                  /* arch */
    { .bottom = deep },                                   /* shield */
    { .top = deep, .bottom = slight },                    /* drop */
    { .top = slight, .bottom = slight, .holed = TRUE },   /* ring */
    { .top = deep, .bottom = deep },                      /* diamond */
    { .top = slight, .bottom = slight, .notched = TRUE }, /* cross */
  };
  guint n_outlines = side >= 8 ? G_N_ELEMENTS (outlines) : side >= 6 ? 5 : 3;

  if (side < 5 || width * height < 30)
    return (MgOrnamentOutline){ 0 };

  return outlines[mg_random_below (random, n_outlines)];
}

gboolean
mg_ornament_outline_contains (MgOrnamentOutline self, int width, int height, MgCell cell)
{
  int across = mg_from_end (cell.x, width);
  int down = mg_from_end (cell.y, height);
  int cut = 2 * cell.y < height ? self.top : self.bottom;

  if (self.holed && mg_from_middle (cell.x, width) == 0 && mg_from_middle (cell.y, height) == 0)
    return FALSE;

  return (self.notched ? MAX (across, down) : across + down) >= cut;
}
