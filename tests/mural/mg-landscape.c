/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-landscape.h"

#include <math.h>

#include "mg-color.h"

#define WIDTH 288
#define HEIGHT 216

/* From 0 to 1, with detail at every scale. */
static double
mottle (double x, double y)
{
  double sum = 0;

  for (int i = 1; i <= 6; i++)
    sum += sin (x * 7 * i + 2 * sin (y * 5 * i + i)) * cos (y * 9 * i + i * i) / i;

  return CLAMP (0.5 + 0.4 * sum, 0, 1);
}

static guint32
shade (double x, double y)
{
  if (y > 0.62 + 0.08 * sin (9 * x))
    return mg_color_mix (mg_color_mix (0x1d3a1a, 0x9cb850, mottle (x, y)), 0xa05a30,
                         mottle (y, x) * 0.6);
  if (hypot (x - 0.7, (y - 0.42) * HEIGHT / WIDTH) < 0.08)
    return 0xfff0b0;
  return mg_color_mix (0x3d6fc0, 0xf0b890, CLAMP ((y - 0.32) / 0.4, 0, 1));
}

const MgPhoto *
mg_landscape_get (void)
{
  static guint32 pixels[HEIGHT][WIDTH];
  static const MgPhoto photo = { WIDTH, HEIGHT, sizeof pixels[0], (const guint8 *) pixels };

  if (pixels[0][0] != 0)
    return &photo;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      pixels[y][x] = GUINT32_TO_BE (shade ((double) x / WIDTH, (double) y / HEIGHT) << 8 | 0xff);

  return &photo;
}

static double
get_step (const guint32 *colors, int a, int b)
{
  return sqrt (
      mg_oklab_get_squared_distance (mg_color_to_oklab (colors[a]), mg_color_to_oklab (colors[b])));
}

MgFidelity
mg_fidelity_measure (const MgMuralPlan *plan, const MgPhoto *photo)
{
  MgPhotoRecipe crop = { plan->width, plan->height, .zoom = 1, .place = { 0.5, 0.5 } };
  g_autofree guint32 *wanted = mg_photo_scale (photo, &crop);
  g_autofree guint32 *painted = mg_mural_plan_paint (plan);
  int n_cells = plan->width * plan->height;
  double error = 0, jump = 0;
  int n_crossings = 0;

  for (int i = 0; i < n_cells; i++)
    {
      const int along[] = { i % plan->width, i / plan->width };
      const int before[] = { i - 1, i - plan->width };

      for (int shift = 0; shift < 24; shift += 8)
        error += pow ((double) (wanted[i] >> shift & 0xff) - (painted[i] >> shift & 0xff), 2);
      for (int axis = 0; axis < 2; axis++)
        if (along[axis] > 0 && along[axis] % MG_PANEL_SIDE == 0)
          {
            jump += get_step (painted, before[axis], i) - get_step (wanted, before[axis], i);
            n_crossings++;
          }
    }

  return (MgFidelity){ 10 * log10 (255 * 255 * 3.0 * n_cells / error), jump / n_crossings };
}
