/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-advice.h"

#include <math.h>

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-photo-loader.h"

#define MAX_SPRITE_SIDE 64
#define BLUR 2.0 /* how far the loader's scaling smears an edge, in pixels */
#define FIRST_CELLS 100
#define FIRST_GLAZES 6
#define DETAIL 4      /* samples along the side of a cell */
#define UNSEEN 0.0004 /* a squared distance in Oklab that the eye passes over */

/* Scaling may round a flat colour either way. */
static gboolean
differ (const guint8 *a, const guint8 *b)
{
  if (a[3] == 0 && b[3] == 0)
    return FALSE;

  return ABS (a[0] - b[0]) > 1 || ABS (a[1] - b[1]) > 1 || ABS (a[2] - b[2]) > 1 ||
         ABS (a[3] - b[3]) > 1;
}

/* Marks each column and row that differs anywhere from the one before it, and the far sides. */
static void
find_edges (const MgPhoto *self, gboolean *columns, gboolean *rows)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        const guint8 *pixel = self->pixels + y * self->stride + x * 4;

        columns[x] = columns[x] || (x > 0 && differ (pixel, pixel - 4));
        rows[y] = rows[y] || (y > 0 && differ (pixel, pixel - self->stride));
      }

  columns[self->width] = rows[self->height] = TRUE;
}

static gboolean
lie_on_grid (const gboolean *edges, int length, double pitch, double slack)
{
  for (int at = 1; at <= length; at++)
    if (edges[at] && fabs (remainder (at, pitch)) > slack)
      return FALSE;

  return TRUE;
}

/* The coarsest grid that every edge lies on. */
static MgGridSize
find_grid (const MgPhoto *self)
{
  g_autofree gboolean *columns = g_new0 (gboolean, self->width + 1);
  g_autofree gboolean *rows = g_new0 (gboolean, self->height + 1);
  int longer = MAX (self->width, self->height);
  double slack = longer == MG_PHOTO_SIDE ? BLUR : 1e-6;

  find_edges (self, columns, rows);
  for (int n = 1; n <= MAX_SPRITE_SIDE; n++)
    {
      double pitch = (double) longer / n;

      if (lie_on_grid (columns, self->width, pitch, slack) &&
          lie_on_grid (rows, self->height, pitch, slack))
        return (MgGridSize){ (int) lround (self->width / pitch),
                             (int) lround (self->height / pitch) };
    }

  return (MgGridSize){ 0 };
}

MgGridSize
mg_photo_find_sprite (const MgPhoto *self)
{
  MgGridSize size = { self->width, self->height };

  if (MAX (size.columns, size.rows) > MG_PHOTO_MAX_CELLS)
    size = find_grid (self);

  return MIN (size.columns, size.rows) >= MG_PHOTO_MIN_CELLS ? size : (MgGridSize){ 0 };
}

static int
count_cells (double side)
{
  return (int) lround (CLAMP (side, MG_PHOTO_MIN_CELLS, MG_PHOTO_MAX_CELLS));
}

MgPhotoRecipe
mg_photo_suggest_recipe (const MgPhoto *self)
{
  MgGridSize sprite = mg_photo_find_sprite (self);
  double cell = sqrt ((double) self->width * self->height / FIRST_CELLS);
  MgPoint middle = { 0.5, 0.5 };

  if (sprite.columns > 0 && MAX (sprite.columns, sprite.rows) <= MG_PHOTO_MAX_CELLS)
    return (MgPhotoRecipe){ sprite.columns, sprite.rows, MG_PHOTO_MAX_GLAZES, 1, middle };

  return (MgPhotoRecipe){ count_cells (self->width / cell), count_cells (self->height / cell),
                          FIRST_GLAZES, 1, middle };
}

MgGridSize
mg_photo_fit_panels (double aspect, int n_panels, int panel_side, MgGridSize sprite)
{
  int longer = n_panels * panel_side;
  int shorter = MAX (1, (int) lround (n_panels * MIN (aspect, 1 / aspect))) * panel_side;
  MgGridSize size = { aspect >= 1 ? longer : shorter, aspect >= 1 ? shorter : longer };

  if (sprite.columns == 0)
    return size;

  int factor = (int) lround ((double) longer / MAX (sprite.columns, sprite.rows));
  MgGridSize exact = { factor * sprite.columns, factor * sprite.rows };

  return 2 * MAX (ABS (exact.columns - size.columns), ABS (exact.rows - size.rows)) <= panel_side
             ? exact
             : size;
}

/* A hole counts as a colour far from all others, so that an outline matters too. */
static MgOklab
perceive (guint32 argb)
{
  MgOklab color = mg_color_to_oklab (argb & 0xffffff);
  double alpha = (argb >> 24) / 255.0;

  return (MgOklab){ alpha * color.lightness + (1 - alpha) / 2, alpha * color.a + (1 - alpha) / 2,
                    alpha * color.b };
}

double
mg_photo_measure_loss (const MgPhoto *self, const MgPhotoRecipe *recipe, const MgLevelSpec *picture)
{
  MgPhotoRecipe fine = *recipe;

  fine.columns *= DETAIL;
  fine.rows *= DETAIL;

  g_autofree guint32 *samples = mg_photo_scale (self, &fine);
  int n = fine.columns * fine.rows;
  MgOklab black = { 0 }, mean = { 0 };
  double error = 0, power = 0;

  for (int i = 0; i < n; i++)
    {
      int cell = i / fine.columns / DETAIL * recipe->columns + i % fine.columns / DETAIL;
      MgGlaze glaze = picture->board->grid[cell];
      MgOklab seen = perceive (samples[i]);
      MgOklab shown = perceive (
          glaze == MG_GLAZE_NONE ? 0 : 0xff000000 | mg_glaze_get_rgb (&picture->palette, glaze));

      error += mg_oklab_get_squared_distance (seen, shown) / n;
      power += mg_oklab_get_squared_distance (seen, black) / n;
      mean = (MgOklab){ mean.lightness + seen.lightness / n, mean.a + seen.a / n,
                        mean.b + seen.b / n };
    }

  return MIN (1, error / MAX (UNSEEN, power - mg_oklab_get_squared_distance (mean, black)));
}
