/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-vision.h"

#include <math.h>

#define EMPTY_CELL 0xefe9dd
#define MIN_DISTANCE 0.1
#define MIN_LIGHTNESS_GAP 0.08
#define MIN_DISTANCE_FROM_EMPTY 0.07

typedef struct
{
  double at[3];
} Vector;

typedef double Matrix[3][3];

/* In linear RGB: full colour vision, then the three dichromacies in the model of Machado, Oliveira
 * and Fernandes. */
static const Matrix visions[] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.1523, 1.0526, -0.2049 }, { 0.1145, 0.7863, 0.0992 }, { -0.0039, -0.0481, 1.0520 } },
  { { 0.3673, 0.8606, -0.2280 }, { 0.2801, 0.6725, 0.0474 }, { -0.0118, 0.0429, 0.9689 } },
  { { 1.2555, -0.0767, -0.1788 }, { -0.0784, 0.9308, 0.1476 }, { 0.0047, 0.6914, 0.3039 } },
};

static Vector
transform (const Matrix matrix, Vector vector)
{
  Vector result = { 0 };

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      result.at[row] += matrix[row][column] * vector.at[column];

  return result;
}

/* The colour in Oklab, lightness first. */
static Vector
see (const Matrix vision, guint32 rgb)
{
  static const Matrix to_cones = {
    { 0.4122, 0.5363, 0.0514 },
    { 0.2119, 0.6807, 0.1074 },
    { 0.0883, 0.2817, 0.6300 },
  };
  static const Matrix to_oklab = {
    { 0.2105, 0.7936, -0.0041 },
    { 1.9780, -2.4286, 0.4506 },
    { 0.0259, 0.7828, -0.8087 },
  };
  Vector color;

  for (int i = 0; i < 3; i++)
    {
      double value = (rgb >> (16 - 8 * i) & 0xff) / 255.0;

      color.at[i] = value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
    }

  color = transform (vision, color);
  for (int i = 0; i < 3; i++)
    color.at[i] = CLAMP (color.at[i], 0, 1);

  color = transform (to_cones, color);
  for (int i = 0; i < 3; i++)
    color.at[i] = cbrt (color.at[i]);

  return transform (to_oklab, color);
}

double
mg_test_least_distance (guint32 a, guint32 b)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (visions); i++)
    {
      Vector p = see (visions[i], a);
      Vector q = see (visions[i], b);

      least = fmin (least, hypot (p.at[0] - q.at[0], hypot (p.at[1] - q.at[1], p.at[2] - q.at[2])));
    }

  return least;
}

static void
check_gap (guint32 a, guint32 b, const char *measure, double gap, double least)
{
  if (gap < least)
    g_test_fail_printf ("#%06x and #%06x have a %s of %.3f, under %.3f", a, b, measure, gap, least);
}

void
mg_test_check_palette (const MgPalette *palette)
{
  for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
    {
      guint32 a;
      guint32 b;

      if (!mg_palette_lookup (palette, glaze, &a))
        continue;

      check_gap (a, EMPTY_CELL, "distance", mg_test_least_distance (a, EMPTY_CELL),
                 MIN_DISTANCE_FROM_EMPTY);
      for (MgGlaze other = 'a'; other < glaze; other++)
        if (mg_palette_lookup (palette, other, &b))
          {
            double gap = fabs (see (visions[0], a).at[0] - see (visions[0], b).at[0]);

            check_gap (a, b, "distance", mg_test_least_distance (a, b), MIN_DISTANCE);
            check_gap (a, b, "gap in lightness", gap, MIN_LIGHTNESS_GAP);
          }
    }
}
