/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-canvas.h"

#include <glib/gi18n.h>

/* How many whole cells lie between a point and a cell's middle, @dx and @dy half cells away. */
static int
ring_at (int dx, int dy)
{
  int ring = 0;

  while (4 * (ring + 1) * (ring + 1) <= dx * dx + dy * dy)
    ring++;

  return ring;
}

/* A figure with the symmetry of a square, on a ground that changes its tone halfway down. */
gboolean
mg_paint_medallion (MgCanvas *canvas)
{
  /* A cell's ring is a weighted sum of its distances from the two axes. */
  static const struct
  {
    const char *title;
    int farther;
    int nearer;
    int divisor;
  } forms[] = {
    { N_ ("Medallion"), 1, 1, 1 },
    { N_ ("Rosette"), 2, 1, 2 },
    { N_ ("Compass"), 2, 3, 2 },
    { N_ ("Rose Window"), 3, 2, 3 },
  };
  int form = mg_canvas_roll (canvas, 0, G_N_ELEMENTS (forms) - 1);
  int radius = (MIN (canvas->width, canvas->height) - 1) / 2;
  int rim = MAX (1, radius * forms[form].farther / forms[form].divisor);
  int upper = mg_canvas_toss (canvas);
  int trim = mg_canvas_roll (canvas, 2, 4);
  int rings[MG_N_BANDS] = { mg_canvas_roll (canvas, 3, 4) };

  /* From the rim inwards. */
  for (int i = 1; i <= rim; i++)
    do
      rings[i] = mg_canvas_roll (canvas, 0, MG_LIGHTEST_TONE);
    while (rings[i] == rings[i - 1] || (i == 1 ? rings[i] < 2 : rings[i] == rings[i - 2]));

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int u = mg_from_middle (x, canvas->width);
        int v = mg_from_middle (y, canvas->height);
        int ring = (forms[form].farther * MAX (u, v) + forms[form].nearer * MIN (u, v)) /
                   forms[form].divisor;

        if (ring <= rim)
          canvas->tones[y][x] = rings[rim - ring];
        else if (u + v >= 2 * radius - radius / 3 && trim != rings[0])
          canvas->tones[y][x] = trim;
        else
          canvas->tones[y][x] = 2 * y < canvas->height ? upper : 1 - upper;
      }

  canvas->title = forms[form].title;
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Eight points round a square, on a ground that changes its tone halfway down. */
gboolean
mg_paint_star (MgCanvas *canvas)
{
  int radius = (MIN (canvas->width, canvas->height) - 1) / 2;
  int body = (radius + 1) / 2;
  int upper = mg_canvas_toss (canvas);
  int points = mg_canvas_roll (canvas, 3, 4);
  int inlay = mg_canvas_toss (canvas) ? 2 : 7 - points;
  int heart = inlay == 2 ? 7 - points : 2;
  gboolean cornered = mg_canvas_toss (canvas);

  if (radius < 2)
    return FALSE;

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int u = mg_from_middle (x, canvas->width);
        int v = mg_from_middle (y, canvas->height);
        int *tone = &canvas->tones[y][x];

        if (u + v <= body)
          *tone = (body - u - v) % 2 == 0 ? inlay : heart;
        else if (MIN (u, v) <= body && ABS (u - v) <= body && MAX (u, v) <= radius)
          *tone = points;
        else if (cornered && MIN (u, v) > MAX (body + 1, radius - 1))
          *tone = 2;
        else
          *tone = 2 * y < canvas->height ? upper : 1 - upper;
      }

  canvas->title = N_ ("Star");
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Diamonds within diamonds, round one centre off the middle or round two above each other. */
gboolean
mg_paint_kilim (MgCanvas *canvas)
{
  gboolean pair = canvas->height > 5 && mg_canvas_roll (canvas, 0, 2) == 0;
  int first = pair ? mg_canvas_roll (canvas, 0, canvas->height / 4) : canvas->height / 2 - 1;
  int second = pair ? canvas->height - mg_canvas_roll (canvas, 1, 2) : first;
  int head_start = mg_canvas_roll (canvas, 1, 2);
  int bands[MG_N_BANDS];

  if (pair)
    mg_canvas_pick_shades (canvas, bands);
  else
    mg_canvas_pick_bands (canvas, bands);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int down = MIN (ABS (y - first), ABS (y - second) + head_start);

        canvas->tones[y][x] = bands[mg_from_middle (x, canvas->width) + down];
      }

  canvas->title = pair ? N_ ("Kilim") : N_ ("Diamond");
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}

/* Arches within arches, round or pointed, with steps before them. */
gboolean
mg_paint_arch (MgCanvas *canvas)
{
  gboolean pointed = mg_canvas_toss (canvas);
  int n_steps = mg_canvas_roll (canvas, 0, canvas->height / 5);
  int spring = (MIN (canvas->width, canvas->height - n_steps) + 1) / 2;
  int bands[MG_N_BANDS];

  mg_canvas_pick_bands (canvas, bands);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int u = mg_from_middle (x, canvas->width);
        int rise = MAX (0, spring - 1 - y);
        int step = y - (canvas->height - n_steps);

        if (step >= 0)
          canvas->tones[y][x] = bands[u <= step + 1 ? step + 3 : spring];
        else
          canvas->tones[y][x] = bands[pointed ? u + rise : ring_at (2 * u + 1, 2 * rise + 1)];
      }

  canvas->title = pointed ? N_ ("Gateway") : N_ ("Archway");
  return TRUE;
}

/* Rings that spread from a corner. */
gboolean
mg_paint_fan (MgCanvas *canvas)
{
  int hub = mg_canvas_toss (canvas);
  int bands[MG_N_BANDS];

  if (MIN (canvas->width, canvas->height) < 7)
    return FALSE;

  mg_canvas_pick_shades (canvas, bands);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->tones[y][x] = bands[MAX (hub, ring_at (2 * x + 1, 2 * y + 1))];

  canvas->title = N_ ("Fan");
  mg_canvas_maybe_mirror (canvas);
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}

/* The sun and its glow over the sea, with a path of light on the water. */
gboolean
mg_paint_sunrise (MgCanvas *canvas)
{
  int horizon = canvas->height - (canvas->height + mg_canvas_toss (canvas)) / 3;
  int radius = mg_canvas_roll (canvas, 1 + canvas->width / 7, (canvas->width + 3) / 4);
  int lift = mg_canvas_roll (canvas, 0, MIN (radius + 1, horizon / 3));
  int shift = mg_canvas_roll (canvas, -1, 1) * (canvas->width / 9);
  int halo = mg_canvas_roll (canvas, 2, 3);
  int glint = mg_canvas_roll (canvas, 2, 3);
  int calm = mg_canvas_toss (canvas);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int dx = ABS (2 * (x + shift) - canvas->width + 1);
        int glow = ring_at (dx, 2 * (horizon - lift - y) - 1 - canvas->width % 2) - radius;
        int depth = y - horizon;

        if (depth < 0)
          canvas->tones[y][x] = glow < 0 ? 4 : MAX (1, halo - glow / (1 + (halo == 2)));
        else if (depth % 2 != calm && dx / 2 < MAX (1, radius - depth / 2))
          canvas->tones[y][x] = glint;
        else
          canvas->tones[y][x] = depth % 2;
      }

  canvas->title = lift > 0 ? N_ ("Sunrise") : N_ ("Sunset");
  canvas->mood = MG_MOOD_SUNSET;
  return TRUE;
}

/* Ranges that darken towards the viewer, under the sun. */
gboolean
mg_paint_mountains (MgCanvas *canvas)
{
  int sun = mg_canvas_roll (canvas, 0, canvas->width / 3);
  int sky = mg_canvas_roll (canvas, 3, 4);
  int slope = canvas->width / 2;

  if (canvas->height < 6 || canvas->width < 6)
    return FALSE;

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->tones[y][x] = (x == sun || x == sun + 1) && y < 2 ? 7 - sky : sky;

  for (int range = 0; range < 3; range++)
    {
      int peak = mg_canvas_roll (canvas, 0, canvas->width / 4);
      int top = 1 + range * (canvas->height - 1) / 3 + (range == 1);

      peak = range == 1 ? peak + 1 : canvas->width - 2 - peak;
      for (int x = 0; x < canvas->width; x++)
        for (int y = top + mg_zigzag (ABS (x - peak), slope); y < canvas->height; y++)
          canvas->tones[y][x] = 2 - range;
    }

  canvas->title = N_ ("Mountains");
  canvas->mood = MG_MOOD_SUNSET;
  mg_canvas_maybe_mirror (canvas);
  return TRUE;
}

/* A trunk whose rising branches end in fruit. */
gboolean
mg_paint_tree_of_life (MgCanvas *canvas)
{
  int reach = (canvas->width - 1) / 2;
  int run = mg_canvas_roll (canvas, 1, 2);
  int spacing = mg_canvas_roll (canvas, 3, 2 + canvas->height / 5);
  int offset = mg_canvas_roll (canvas, 0, spacing - 1);
  int fruit = mg_canvas_toss (canvas);
  int soil = canvas->height - 1;

  if (canvas->width < 7 || canvas->height < 7)
    return FALSE;

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int u = mg_from_middle (x, canvas->width);
        int root =
            y + (u + run - 1) / run; /* the row where a branch through this cell leaves the trunk */
        int *tone = &canvas->tones[y][x];

        if (y == soil)
          *tone = u <= 1 ? 0 : 1;
        else if (u == 0)
          *tone = y == 0 ? 2 : 0;
        else if (root >= soil)
          *tone = root == soil ? 4 : 3;
        else if (root % spacing != offset)
          *tone = 4;
        else
          *tone = u == reach || y == 0 ? 2 + fruit * (root / spacing % 2) : 1;
      }

  canvas->title = N_ ("Tree of Life");
  canvas->mood = MG_MOOD_GARDEN;
  return TRUE;
}
