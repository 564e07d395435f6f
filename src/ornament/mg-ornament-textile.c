/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-canvas.h"

#include <glib/gi18n.h>

/* Bands that rise and fall across the canvas. */
gboolean
mg_paint_chevrons (MgCanvas *canvas)
{
  int half = (canvas->width - 1) / 2;
  int peak = mg_canvas_roll (canvas, MIN (half, 2), half);
  gboolean flame = peak > 2 && mg_canvas_roll (canvas, 0, 2) == 0;
  int bands[MG_N_BANDS];

  /* Contrasting bands that turn often would look like a chessboard. */
  if (peak < half)
    mg_canvas_pick_shades (canvas, bands);
  else
    mg_canvas_pick_bands (canvas, bands);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int rise = mg_zigzag (mg_from_middle (x, canvas->width), peak);

        canvas->tones[y][x] = bands[(flame ? y / 2 : y) + rise];
      }

  if (flame)
    canvas->title = N_ ("Flame Stitch");
  else
    canvas->title = peak < half ? N_ ("Zigzag") : N_ ("Chevrons");
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}

/* Stripes in both directions, whose tones add up where they cross. */
gboolean
mg_paint_plaid (MgCanvas *canvas)
{
  static const char *const setts[] = { "201", "021", "2010", "02120", "102", "1020" };
  const char *sett = setts[mg_canvas_roll (canvas, 0, G_N_ELEMENTS (setts) - 1)];
  int period = strlen (sett);
  int middle = mg_canvas_roll (canvas, 1, canvas->height / 2 - 1);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->tones[y][x] = (sett[mg_from_middle (x, canvas->width) % period] - '0') +
                            (sett[ABS (y - middle) % period] - '0');

  canvas->title = N_ ("Plaid");
  mg_canvas_maybe_upend (canvas);
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Dark threads run down and light ones across, over and under each other. */
gboolean
mg_paint_weave (MgCanvas *canvas)
{
  gboolean basket = mg_canvas_toss (canvas);
  int span = MIN (canvas->width, canvas->height) > 8 ? mg_canvas_roll (canvas, 2, 3) : 2;
  int phase = mg_canvas_roll (canvas, 0, 2 * span - 1);
  int shade = mg_canvas_toss (canvas);
  int start = mg_canvas_roll (canvas, 0, 3);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int u = mg_from_middle (x, canvas->width);
        int block = (basket ? x / span + y / span + phase : (u + y + phase) / span);
        int warp = ((basket ? x : u) + shade) % 2;
        int weft = 2 + mg_zigzag (start + (basket ? y : y / span), 2);

        canvas->tones[y][x] = block % 2 == 0 ? warp : weft;
      }

  canvas->title = basket ? N_ ("Basket Weave") : N_ ("Herringbone");
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Borders above each other, with a plain line between two. */
gboolean
mg_paint_frieze (MgCanvas *canvas)
{
  /* A row runs from the middle outwards, back again, and so on. */
  static const char *const borders[][4] = {
    { "01" },
    { "100", "110" },
    { "10", "11" },
    { "101", "010" },
    { "100", "010", "001" },
    { "100", "210", "100" },
    { "010", "121", "010" },
    { "110", "210", "110" },
    { "100", "110", "211" },
  };
  int inks[MG_N_TONES];
  int y = 0;

  if (canvas->height < 7)
    return FALSE;

  mg_canvas_pick_inks (canvas, inks);
  for (int n = 0; y < canvas->height; n++)
    {
      const char *const *rows = borders[mg_canvas_roll (canvas, 0, G_N_ELEMENTS (borders) - 1)];
      int n_rows = g_strv_length ((char **) rows);

      if (y + n_rows > canvas->height)
        continue;

      for (int row = 0; row <= n_rows && y < canvas->height; row++, y++)
        for (int x = 0; x < canvas->width; x++)
          {
            int at = mg_zigzag (mg_from_middle (x, canvas->width), strlen (rows[0]) - 1);

            canvas->tones[y][x] =
                inks[row == n_rows ? 0 : 1 + (n % 2 * 2 + rows[row][at] - '0') % 4];
          }
    }

  canvas->title = N_ ("Frieze");
  mg_canvas_maybe_upend (canvas);
  return TRUE;
}

/* Where @position lies in a row of blocks three cells wide, or -1 on the sashing between them. */
static int
place_in_block (int position, int length, int *block)
{
  int pitch = length % 3 == 0 ? 3 : 4;

  *block = position / pitch;
  return position % pitch < 3 ? position % pitch : -1;
}

/* A nine-patch block, set like a chessboard, in tones that change from row to row. */
gboolean
mg_paint_quilt (MgCanvas *canvas)
{
  /* The inks of a block's middle, sides and corners. */
  static const char *const patches[] = { "211", "011", "210" };
  const char *patch = patches[mg_canvas_roll (canvas, 0, canvas->width > 6 ? 2 : 1)];
  int light = mg_canvas_toss (canvas);
  int dark = mg_canvas_toss (canvas);

  if (canvas->width % 3 != 0 && canvas->width % 4 != 3)
    return FALSE;
  if (canvas->height % 3 != 0 && canvas->height % 4 != 3)
    return FALSE;

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int column;
        int row;
        int u = place_in_block (x, canvas->width, &column);
        int v = place_in_block (y, canvas->height, &row);
        int kind = (row + column) % 2;
        int ink = patch[(u != 1) + (v != 1)] - '0';

        /* One kind is light on dark and the other dark on light. */
        if (ink == 2 || u < 0 || v < 0)
          canvas->tones[y][x] = 2;
        else
          canvas->tones[y][x] = (ink == kind ? 0 : 3) + (row + (ink == kind ? dark : light)) % 2;
      }

  canvas->title = N_ ("Quilt");
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* Strips laid round a hearth, light on two sides and dark on the others. */
gboolean
mg_paint_log_cabin (MgCanvas *canvas)
{
  gboolean steps = mg_canvas_toss (canvas);
  int light = mg_canvas_toss (canvas);
  int dark = mg_canvas_toss (canvas);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int across = mg_from_end (x, canvas->width);
        int down = mg_from_end (y, canvas->height);
        int ring = MIN (across, down);
        gboolean upper = 2 * y < canvas->height;
        gboolean lit = down <= across ? upper : 2 * x < canvas->width;

        if (steps)
          lit = down <= across;
        if (ring == (MIN (canvas->width, canvas->height) - 1) / 2)
          canvas->tones[y][x] = 2;
        else if (lit)
          canvas->tones[y][x] = 3 + (ring + light + (steps && upper)) % 2;
        else
          canvas->tones[y][x] = (ring + dark) % 2;
      }

  canvas->title = steps ? N_ ("Courthouse Steps") : N_ ("Log Cabin");
  mg_canvas_maybe_mirror (canvas);
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}

/* A light line winds inwards on a dark ground, and changes its tone on the way. */
gboolean
mg_paint_meander (MgCanvas *canvas)
{
  int legs_a_tone = mg_canvas_roll (canvas, 1, 2);
  int start = mg_canvas_roll (canvas, 0, 3);
  int lengths[2] = { canvas->width, canvas->height - 1 };
  MgCell at = { -1, 0 };
  MgCell heading = { 1, 0 };

  memset (canvas->tones, 0, sizeof canvas->tones);
  for (int leg = 0; lengths[leg % 2] > 0; leg++)
    {
      int length = lengths[leg % 2];

      for (int i = 0; i < length; i++)
        {
          at = (MgCell){ at.x + heading.x, at.y + heading.y };
          canvas->tones[at.y][at.x] = 2 + mg_zigzag (start + leg / legs_a_tone, 2);
        }

      /* After so short a leg the line would touch itself. */
      if (length < 2)
        break;
      lengths[leg % 2] -= leg == 0 ? 1 : 2;
      heading = (MgCell){ -heading.y, heading.x };
    }

  canvas->title = N_ ("Meander");
  mg_canvas_maybe_mirror (canvas);
  mg_canvas_maybe_upend (canvas);
  mg_canvas_maybe_invert (canvas);
  return TRUE;
}
