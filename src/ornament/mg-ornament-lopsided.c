/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Patterns with no symmetry to give half of a level away. */

#include "mg-ornament-canvas.h"

#include <glib/gi18n.h>

static void
fill (MgCanvas *canvas, MgCell corner, MgCell size, int tone)
{
  for (int y = MAX (corner.y, 0); y < MIN (corner.y + size.y, canvas->height); y++)
    for (int x = MAX (corner.x, 0); x < MIN (corner.x + size.x, canvas->width); x++)
      canvas->tones[y][x] = tone;
}

static MgCell
roll_cell (MgCanvas *canvas, MgCell least, MgCell most)
{
  int x = mg_canvas_roll (canvas, least.x, most.x);

  return (MgCell){ x, mg_canvas_roll (canvas, least.y, most.y) };
}

/* Thin slanting bands that contrast would look like a chessboard. */
static void
pick_bands (MgCanvas *canvas, gboolean are_thin, int bands[MG_N_BANDS])
{
  if (are_thin)
    mg_canvas_pick_shades (canvas, bands);
  else
    mg_canvas_pick_bands (canvas, bands);
}

/* A detail from beside the middle of a larger pattern. */
gboolean
mg_paint_detail (MgCanvas *canvas)
{
  static const MgPainter painters[] = {
    mg_paint_medallion, mg_paint_medallion, mg_paint_star,
    mg_paint_kilim,     mg_paint_arch,      mg_paint_log_cabin
  };
  MgCanvas whole = *canvas;
  MgCell margin = roll_cell (canvas, (MgCell){ 1, 1 }, (MgCell){ 4, 3 });

  whole.width = MIN (canvas->width + margin.x, MG_CANVAS_MAX_SIDE);
  whole.height = MIN (canvas->height + margin.y, MG_CANVAS_MAX_SIDE);
  if (!painters[mg_canvas_roll (canvas, 0, G_N_ELEMENTS (painters) - 1)](&whole))
    return FALSE;

  int top = mg_canvas_roll (canvas, 0, whole.height - canvas->height);

  for (int y = 0; y < canvas->height; y++)
    memcpy (canvas->tones[y], whole.tones[top + y], sizeof canvas->tones[y]);

  canvas->title = whole.title;
  return TRUE;
}

/* Bands that all follow one line, which climbs and falls in long runs. */
gboolean
mg_paint_bargello (MgCanvas *canvas)
{
  int thickness = mg_canvas_roll (canvas, 0, 2) == 0 ? 2 : 1;
  int slope = mg_canvas_toss (canvas) ? 1 : -1;
  int turn = mg_canvas_roll (canvas, 1, canvas->width);
  int rise = MG_CANVAS_MAX_SIDE;
  int bands[MG_N_BANDS];

  canvas->title = turn < canvas->width - 1 ? N_ ("Bargello") : N_ ("Terraces");
  pick_bands (canvas, thickness == 1, bands);
  for (int x = 0; x < canvas->width; x++)
    {
      for (int y = 0; y < canvas->height; y++)
        canvas->tones[y][x] = bands[(y + rise) / thickness];

      if (x == turn)
        {
          slope = -slope;
          turn += mg_canvas_roll (canvas, 2, 5);
        }
      rise += mg_canvas_roll (canvas, 0, 2) > 0 ? slope : 0;
    }

  return TRUE;
}

/* The ink, 0 or 1, at @x, @y of a square quilt block whose last cell is at @last. */
static int
draw_block (int block, int x, int y, int last)
{
  switch (block)
    {
    case 0: /* a triangle */
      return x >= y;
    case 1: /* a small one */
      return x > y;
    case 2: /* nested corners */
      return MIN (x, y) % 2;
    case 3: /* a frame */
      return MIN (x, y) == 0 || MAX (x, y) == last;
    case 4: /* a cross */
      return x == last / 2 || y == last / 2;
    case 5: /* rails */
      return y % 2;
    case 6: /* a hook */
      return y == last || (x == last / 2 && y > 0);
    default: /* a leaf */
      return x == y || (ABS (x - y) == 1 && x + y > last);
    }
}

#define N_BLOCKS 8

/* One block, turned four times round the middle, with blades that differ in tone. */
gboolean
mg_paint_pinwheel (MgCanvas *canvas)
{
  int side = MAX (canvas->width, canvas->height);
  int block = mg_canvas_roll (canvas, 0, N_BLOCKS - 1);
  MgOrientation pose = mg_canvas_roll (canvas, 0, MG_N_ORIENTATIONS - 1);
  int ground = mg_canvas_toss (canvas) ? 0 : MG_LIGHTEST_TONE;
  int half = side / 2;
  guint blades[] = { 1, 2, 3, MG_LIGHTEST_TONE - ground };

  if (canvas->width != canvas->height || side < 6)
    return FALSE;

  mg_random_shuffle (canvas->random, blades, G_N_ELEMENTS (blades));
  fill (canvas, (MgCell){ 0, 0 }, (MgCell){ side, side }, ground);
  for (int i = 0; i < half * half; i++)
    for (guint turns = 0; turns <= MG_TURNS_MASK; turns++)
      {
        MgCell cell = { i % half, i / half };
        MgCell from = mg_orientation_map_cell (pose, half, half, cell);
        MgCell to = mg_orientation_map_cell (turns, side, side, cell);

        if (draw_block (block, from.x, from.y, half - 1))
          canvas->tones[to.y][to.x] = (int) blades[turns];
      }

  canvas->title = N_ ("Pinwheel");
  return TRUE;
}

/* Different blocks side by side, set light and dark like a chessboard. */
gboolean
mg_paint_sampler (MgCanvas *canvas)
{
  int side = canvas->width % 4 == 0 && canvas->height % 4 == 0 ? 4 : 3;

  if (canvas->width % side != 0 || canvas->height % side != 0 || canvas->width == side)
    return FALSE;

  for (int top = 0; top < canvas->height; top += side)
    for (int left = 0; left < canvas->width; left += side)
      {
        int block = mg_canvas_roll (canvas, 0, 4);
        MgOrientation pose = mg_canvas_roll (canvas, 0, MG_TURNS_MASK);
        gboolean is_odd = (top + left) / side % 2;
        int inks[2] = { is_odd ? 1 : 4, is_odd ? 3 : 2 * mg_canvas_toss (canvas) };

        for (int i = 0; i < side * side; i++)
          {
            MgCell from =
                mg_orientation_map_cell (pose, side, side, (MgCell){ i % side, i / side });

            canvas->tones[top + i / side][left + i % side] =
                inks[draw_block (block, from.x, from.y, side - 1)];
          }
      }

  canvas->title = N_ ("Sampler");
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Framed squares that overlap as they step down from a corner. */
gboolean
mg_paint_cascade (MgCanvas *canvas)
{
  int least = MIN (canvas->width, canvas->height) < 9 ? 3 : 4;
  MgCell corner = roll_cell (canvas, (MgCell){ -1, 0 }, (MgCell){ 1, 0 });
  int heart = mg_canvas_toss (canvas) ? 0 : MG_LIGHTEST_TONE;
  int inks[MG_N_TONES];

  mg_canvas_pick_inks (canvas, inks);
  fill (canvas, (MgCell){ 0, 0 }, (MgCell){ canvas->width, canvas->height }, inks[0]);
  for (int n = 0; corner.x < canvas->width - 2 && corner.y < canvas->height - 2; n++)
    {
      int side = mg_canvas_roll (canvas, least, least + 1);
      MgCell step = roll_cell (canvas, (MgCell){ 1, 1 }, (MgCell){ side - 1, side - 1 });

      fill (canvas, corner, (MgCell){ side, side }, inks[1 + n % 3]);
      fill (canvas, (MgCell){ corner.x + 1, corner.y + 1 }, (MgCell){ side - 2, side - 2 },
            inks[heart]);
      corner = (MgCell){ corner.x + step.x, corner.y + step.y };
    }

  canvas->title = N_ ("Cascade");
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}

/* Ribbons of different tones that pass over and under each other. */
gboolean
mg_paint_ribbons (MgCanvas *canvas)
{
  int downs[MG_CANVAS_MAX_SIDE] = { 0 };
  int over = mg_canvas_toss (canvas);
  int shade = mg_canvas_toss (canvas);
  int n_downs = 0;

  fill (canvas, (MgCell){ 0, 0 }, (MgCell){ canvas->width, canvas->height }, 0);
  for (int x = mg_canvas_toss (canvas); x < canvas->width; x += mg_canvas_roll (canvas, 2, 3))
    {
      downs[x] = ++n_downs;
      fill (canvas, (MgCell){ x, 0 }, (MgCell){ 1, canvas->height }, 1 + (n_downs + shade) % 2);
    }

  for (int y = mg_canvas_toss (canvas); y < canvas->height; y += mg_canvas_roll (canvas, 2, 3))
    {
      int tone = mg_canvas_roll (canvas, 3, 4);

      over++;
      for (int x = 0; x < canvas->width; x++)
        if (downs[x] == 0 || (downs[x] + over) % 2 == 0)
          canvas->tones[y][x] = tone;
    }

  canvas->title = N_ ("Ribbons");
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Rings round two points, which meet between them. */
gboolean
mg_paint_ripples (MgCanvas *canvas)
{
  MgCell last = { canvas->width - 1, canvas->height - 1 };
  MgCell first = roll_cell (canvas, (MgCell){ 1, 1 }, (MgCell){ last.x / 2, last.y / 2 });
  MgCell second = roll_cell (canvas, (MgCell){ last.x - 1, last.y / 2 }, last);
  gboolean is_square = mg_canvas_toss (canvas);
  int head_start = mg_canvas_roll (canvas, 0, 2);
  int bands[MG_N_BANDS];

  pick_bands (canvas, !is_square, bands);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        MgCell a = { ABS (x - first.x), ABS (y - first.y) };
        MgCell b = { ABS (x - second.x), ABS (y - second.y) };
        int from_first = is_square ? MAX (a.x, a.y) : a.x + a.y;
        int from_second = is_square ? MAX (b.x, b.y) : b.x + b.y;

        canvas->tones[y][x] = bands[MIN (from_first, from_second + head_start)];
      }

  canvas->title = N_ ("Ripples");
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}
